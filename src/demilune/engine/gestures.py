"""Moves as the table makes them: which card is taken, where it is dropped, and what a tap does."""

from collections import defaultdict

from demilune.engine import shapes
from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.message import Message, term
from demilune.rules.notation import write_move
from demilune.rules.position import CARRY, PAIR, SHUFFLE, Move, Position, Role


def describe_move(rules: Game, position: Position, move: Move) -> shapes.Move:
    return {
        "move": _written(rules, move),
        "label": str(_label(rules, position, move)),
        "grips": [{"card": card.id, "to": rules.piles[to].name} for card, _, to in _grips(position, move)],
        "landings": [
            (card.id, None if pile is None else rules.piles[pile].name)
            for card, pile in _landings(rules, position, move)
        ],
    }


def runs(rules: Game, position: Position, legal: list[Move]) -> list[Move]:
    """Where cards move singly, each carry that can be made again and again, as one move of that size."""
    found = []
    for move in legal if rules.joiner == CARRY and not rules.moves_runs else ():
        after = position
        for size in range(2, rules.liftable(position, move.source) + 1 if move.kind == CARRY else 0):
            if rules.objection(after := rules.apply(after, move), move):
                break
            found.append(move._replace(size=size))
    return found


def _written(rules: Game, move: Move) -> str:
    """The move as the record keeps it. That of a run may be several, with spaces between."""
    if rules.moves_runs:
        return write_move(rules, move)
    return " ".join([write_move(rules, move._replace(size=1))] * move.size)


def _grips(position: Position, move: Move) -> list[tuple[Card, int, int]]:
    """Each card that can be picked up to make this move, with its pile and the pile to drop it on."""
    if move.source < 0:
        return []
    ends = [(move.source, move.target), (move.target, move.source)][: 2 if move.kind == PAIR else 1]
    return [(position.piles[source][-move.size], source, target) for source, target in ends]


def taps(rules: Game, position: Position, legal: list[Move]) -> dict[str, str]:
    """For each card with an obvious move, that move."""
    choices = defaultdict(list)
    for move in legal:
        for card, source, _ in _grips(position, move):
            choices[card.id, source].append(move)
    obvious = {card: rules.obvious(position, pile, moves) for (card, pile), moves in choices.items()}
    return {str(card): _written(rules, move) for card, move in obvious.items() if move}


def _label(rules: Game, position: Position, move: Move) -> Message:
    if move.source < 0:
        return term("verb", "shuffle") if move == SHUFFLE else rules.deal_name
    card = position.piles[move.source][-move.size if rules.moves_runs else -1]
    source, target, beneath = rules.piles[move.source], rules.piles[move.target], position.piles[move.target]
    slots = {"card": card.spoken, "source": source.label, "target": target.label}
    if move.kind == PAIR:
        return Message("pair {card}, {source}, with {partner}, {target}", partner=beneath[-1].spoken, **slots)
    if beneath and target.role == Role.TABLEAU:
        return Message("{card} from {source} to {host} on {target}", host=beneath[-1].spoken, **slots)
    return Message("{card} from {source} to {target}", **slots)


def _landings(rules: Game, position: Position, move: Move) -> list[tuple[Card, int | None]]:
    if move.kind == CARRY:
        cards = position.piles[move.source][-move.size :]
        return [(card, move.target) for card in (cards if rules.moves_runs else reversed(cards))]
    if move.kind == PAIR:
        return [(card, None) for card, _, _ in _grips(position, move)]
    after = rules.apply(position, move)
    if move == SHUFFLE:
        tops = [(cards[-1], pile) for pile, cards in enumerate(after.piles) if cards]
        return [(card, pile) for card, pile in tops if card is not position.piles[pile][-1]]
    was = _places(position)
    return [(card, pile) for pile, cards in enumerate(after.piles) for card in cards if was[card.id] != pile]


def _places(position: Position) -> dict[int, int]:
    return {card.id: pile for pile, cards in enumerate(position.piles) for card in cards}


def last_move(rules: Game, before: Position, move: Move, after: Position) -> shapes.LastMove:
    described, now = describe_move(rules, before, move), _places(after)
    played = [card for card, _ in described["landings"]]
    followed = [
        card for card, pile in _places(before).items() if now.get(card) != pile and card not in played
    ]
    return {**described, "steps": [played, followed]}
