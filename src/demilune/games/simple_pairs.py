"""Simple Pairs: nine cards in a square, paired off and refilled from the stock."""

from collections.abc import Iterator, Sequence

from demilune.games.arrangements import SIMPLE_PAIRS
from demilune.games.pairing import PairingGame
from demilune.rules.message import Message
from demilune.rules.position import STOCK_PILE, Move, Position, numbered_piles

TABLE, STOCK = range(9), 9


class SimplePairs(PairingGame):
    name = "simple-pairs"
    title = "Simple Pairs"
    singles = TABLE
    stock = STOCK
    piles = (*numbered_piles(9), STOCK_PILE)
    arrangements = SIMPLE_PAIRS

    def lay_out(self, cards: list[str]) -> Sequence[Sequence[str]]:
        table = [[cards.pop()] for _ in TABLE]
        return [*table, cards]

    def candidates(self, position: Position) -> Iterator[Move]:
        return (move for move in super().candidates(position) if move.target != STOCK)

    def objection(self, position: Position, move: Move) -> Message | None:
        if STOCK in (move.source, move.target):
            return Message("The stock only refills the table. Its cards do not pair.")
        return super().objection(position, move)

    def face_down(self, position: Position, pile: int) -> int:
        return len(position.piles[STOCK]) if pile == STOCK else 0
