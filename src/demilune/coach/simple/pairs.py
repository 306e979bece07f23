"""Rules of thumb for the games in which cards leave in pairs."""

from collections.abc import Iterator

from demilune.coach.history import History
from demilune.coach.simple import Advice
from demilune.coach.simple.purposes import pair_purpose
from demilune.rules.game import Game
from demilune.rules.position import PAIR, Move, Position, Role


def sound_pairing(rules: Game, position: Position) -> list[Move]:
    """The legal moves, the best first. Always pair: the waste's card first, and otherwise from the left."""
    wastes = rules.piles_of(Role.WASTE)
    return sorted(rules.legal(position), key=lambda move: (move.kind != PAIR, move.target not in wastes))


def advice(history: History) -> Iterator[Advice]:
    rules, position = history.rules, history.now
    for move in sound_pairing(rules, position):
        if move.kind == PAIR:
            yield move, pair_purpose(rules, position, move)
        else:
            yield move, "looks for a partner in the stock, as nothing pairs"
