"""The simple hint: rules of thumb that see no face-down card and never go round in circles."""

from collections.abc import Iterator
from itertools import takewhile

from demilune.coach.history import History, places, reversible
from demilune.coach.simple.columns import Advice, column_advice
from demilune.coach.simple.lookahead import stuck
from demilune.engine.view import Json
from demilune.games.building import BuildingGame
from demilune.records.record import Record
from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.notation import write_move
from demilune.rules.position import CARRY, DEAL, PAIR, Move, Position, Role

DEEPEST_DIG = 3  # How many cards are worth lifting off one that can go home.


def simple_hint(record: Record) -> Json:
    return advise(History(record))


def advise(history: History) -> Json:
    rules, status = history.rules, history.rules.status(history.now)
    hint: Json = {"move": None, "why": "", "peeked": False, "verdict": "unknown", "line": []}
    if status == "won":
        return hint | {"why": "The game is won.", "verdict": "winnable"}
    if status == "lost":
        return hint | {"why": "No move is left.", "verdict": "unwinnable"}
    visited = set(map(places, history.positions))
    if isinstance(rules, BuildingGame):
        advice = column_advice(rules, history, visited)
    else:
        advice = _pairing(rules, history.now) if rules.joiner == PAIR else _building(history)
    for move, why in advice:
        # The stock may go round again, for a card that the player passed over.
        if move == DEAL or places(rules.apply(history.now, move)) not in visited:
            return hint | {"move": write_move(rules, move), "why": why}
    if isinstance(rules, BuildingGame) and stuck(history):
        return hint | {"why": "The moves that are left get you no further.", "verdict": "unwinnable"}
    return hint | {"why": "No simple move makes progress."}


def sound_pairing(rules: Game, position: Position) -> list[Move]:
    """The legal moves, the best first. Always pair: the waste's card first, and otherwise from the left."""
    wastes = rules.piles_of(Role.WASTE)
    return sorted(rules.legal(position), key=lambda move: (move.kind != PAIR, move.target not in wastes))


def _pairing(rules: Game, position: Position) -> Iterator[Advice]:
    for move in sound_pairing(rules, position):
        if move.kind != PAIR:
            yield move, "moves on through the stock, as nothing pairs"
            continue
        first, second = position.piles[move.source][-1].printed, position.piles[move.target][-1].printed
        if rules.piles[move.target].role == Role.WASTE:
            yield move, f"takes the {second} off the waste"
        else:
            yield move, f"clears the {first} and the {second}"


def _building(history: History) -> Iterator[Advice]:
    """Send a card home, or dig for one, or uncover one, or shuffle, or else empty a pile."""
    rules, position = history.rules, history.now
    homes, legal = rules.piles_of(Role.FOUNDATION), rules.legal(position)
    carries = [move for move in legal if move.kind == CARRY and move.source not in homes]
    for move in carries:
        if move.target in homes:
            yield move, f"sends the {_lifted(position, move).printed} home"

    wanted = {card for home in homes for card in rules.needs(position, home)[:1]}
    built = _built_lately(history)
    builds = [move for move in carries if move.target not in homes]
    fresh = [move for move in builds if _lifted(position, move).id not in built]
    for depth in range(1, DEEPEST_DIG + 1):
        for move in fresh:
            beneath = _beneath(rules, position, move)
            if len(beneath) >= depth and (card := beneath[-depth]) in wanted:
                yield (
                    move,
                    f"{'frees' if depth == 1 else 'digs towards'} the {card.printed} for its foundation",
                )

    emptying = [move for move in builds if len(position.piles[move.source]) == move.size]
    for move in builds:
        if beneath := _beneath(rules, position, move):
            if not reversible(rules, position, move):
                yield move, f"uncovers the {beneath[-1].printed}"
        elif move in fresh and move not in emptying:
            yield move, f"turns up a card in {rules.piles[move.source].label}"
    for move in legal:
        if move.source < 0:
            yield move, "brings up the bottom card of each pile"
    for move in emptying:
        if not reversible(rules, position, move):
            yield move, f"empties {rules.piles[move.source].label}"


def _lifted(position: Position, move: Move) -> Card:
    return position.piles[move.source][-move.size]


def _beneath(rules: Game, position: Position, move: Move) -> tuple[Card, ...]:
    """The face-up cards that a move leaves in its pile."""
    return position.piles[move.source][rules.face_down(position, move.source) : -move.size]


def _built_lately(history: History) -> set[int]:
    """The ids of the cards moved since the last shuffle or deal. To move them again would be to rock."""
    latest_first = zip(reversed(history.positions[:-1]), reversed(history.moves), strict=True)
    return {_lifted(*step).id for step in takewhile(lambda step: step[1].kind == CARRY, latest_first)}
