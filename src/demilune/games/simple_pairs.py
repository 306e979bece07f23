"""Simple Pairs: nine cards in a square, paired off and refilled from the stock."""

from collections.abc import Iterator, Sequence

from demilune.games.pairing import PairingGame
from demilune.rules.arrangement import Arrangement, Spot, row
from demilune.rules.position import Move, Pile, Position, Role, numbered

TABLE, STOCK = range(9), 9


class SimplePairs(PairingGame):
    name = "simple-pairs"
    title = "Simple Pairs"
    singles = TABLE
    stock = STOCK
    piles = (*numbered(9), Pile("stock", Role.STOCK, "stock"))
    arrangements = (
        Arrangement(4.55, 4.4, [*(spot for y in (0, 1.5, 3) for spot in row(3, 1.35, y)), Spot(0, 1.5)]),
        Arrangement(7, 2.9, [*row(5, 1.6, 0), *row(4, 2.15, 1.5), Spot(0, 0.65)]),
    )

    def lay_out(self, cards: list[str]) -> Sequence[Sequence[str]]:
        table = [[cards.pop()] for _ in TABLE]
        return [*table, cards]

    def candidates(self, position: Position) -> Iterator[Move]:
        return (move for move in super().candidates(position) if move.target != STOCK)

    def objection(self, position: Position, move: Move) -> str | None:
        if STOCK in (move.source, move.target):
            return "The stock only refills the table. Its cards do not pair."
        return super().objection(position, move)

    def face_down(self, position: Position, pile: int) -> int:
        return len(position.piles[STOCK]) if pile == STOCK else 0
