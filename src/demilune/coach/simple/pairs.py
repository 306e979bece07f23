"""Rules of thumb for the games in which cards leave in pairs."""

from collections.abc import Iterator

from demilune.coach.history import History
from demilune.coach.simple import Advice
from demilune.rules.game import Game
from demilune.rules.position import PAIR, Move, Position, Role


def sound_pairing(rules: Game, position: Position) -> list[Move]:
    """The legal moves, the best first. Always pair: the waste's card first, and otherwise from the left."""
    wastes = rules.piles_of(Role.WASTE)
    return sorted(rules.legal(position), key=lambda move: (move.kind != PAIR, move.target not in wastes))


def advice(history: History) -> Iterator[Advice]:
    rules, position = history.rules, history.now
    for move in sound_pairing(rules, position):
        if move.kind != PAIR:
            yield move, "moves on through the stock, as nothing pairs"
            continue
        first, second = position.piles[move.source][-1].printed, position.piles[move.target][-1].printed
        if rules.piles[move.target].role == Role.WASTE:
            yield move, f"takes the {second} off the waste"
        else:
            yield move, f"clears the {first} and the {second}"
