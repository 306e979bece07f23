"""Crescent's rules of thumb."""

from collections.abc import Iterator
from itertools import takewhile

from demilune.coach.history import History, reversible
from demilune.coach.simple import Advice
from demilune.coach.simple.purposes import purpose
from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.position import CARRY, Move, Position, Role

DEEPEST_DIG = 3  # How many cards are worth lifting off one that can go home.


def advice(history: History) -> Iterator[Advice]:
    """Send a card home, or dig for one, or uncover one, or shuffle, or else empty a pile."""
    rules, position = history.rules, history.now
    homes, legal = rules.piles_of(Role.FOUNDATION), rules.legal(position)
    carries = [move for move in legal if move.kind == CARRY and move.source not in homes]
    for move in carries:
        if move.target in homes:
            yield move, purpose(rules, position, move)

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
