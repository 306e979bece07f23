"""Klondike: seven columns that hide most of their cards, and a stock drawn one or three at a time."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain, repeat

from demilune.games.redealing import SHARED_PILES
from demilune.solver.plain.redealing import SearchableRedealingGame, Weights
from demilune.rules.arrangement import Arrangement, Spot, row
from demilune.rules.cards import KING, Card
from demilune.rules.options import Option
from demilune.rules.position import Cards, Move, Position, numbered


class Klondike(SearchableRedealingGame):
    name = "klondike"
    title = "Klondike"
    offered = (Option("draw", "Cards drawn at a time", 3, (1, 3), {1: "Draw one", 3: "Draw three"}, "card"),)
    columns, stock, waste, foundations = range(7), 7, 8, range(9, 13)
    buried = range(7)
    weights = Weights(knot=1, hidden=1.5, undealt=0.5, unevenness=0.25, away=0.4)
    piles = (*numbered(7, "column"), *SHARED_PILES)
    arrangements = (
        Arrangement(
            7.45,
            7.4,
            [*row(7, 0, 1.8, 1.075, "down"), Spot(0, 0), Spot(1.075, 0, "right"), *row(4, 3.225, 0, 1.075)],
        ),
        Arrangement(
            12.2,
            5.4,
            [
                *row(7, 2.15, 0, 1.1, "down"),
                *(Spot(0, 0), Spot(0, 1.85, "right")),
                *(*row(2, 10.1, 0), *row(2, 10.1, 1.55)),
            ],
        ),
    )

    def lay_out(self, cards: list[str]) -> Sequence[Sequence[str]]:
        columns: list[list[str]] = [[] for _ in self.columns]
        for first in self.columns:
            for column in columns[first:]:
                column.append(cards.pop())
        return [*columns, cards, [], [], [], [], []]

    def builds(self, card: Card, on: Card) -> bool:
        return on.rank == card.rank + 1 and on.red != card.red

    def gap_objection(self, card: Card) -> str | None:
        return None if card.rank == KING else "Only a King fills a gap."

    def safe(self, position: Position, move: Move) -> bool:
        # Taking a card from a waste drawn in threes changes which cards come up.
        if move.target not in self.foundations or (move.source == self.waste and self.draw > 1):
            return False
        card = position.piles[move.source][-1]
        other_colour, own_colour = self.ahead(position, card)
        # Whatever could be built on it can go home instead, and so can whatever could be built on that.
        return card.rank <= 1 or (other_colour <= 1 and own_colour <= 2)

    def column_essences(self, position: Position) -> Iterable[str]:
        # It never matters which of two like cards a run lies on: once either is bare, the run can cross over.
        return map(_to_head_of_run, position.piles[: self.stock], chain(position.down, repeat(0)))


@lru_cache(maxsize=50_000)
def _to_head_of_run(cards: Cards, down: int) -> str:
    """The column without the cards that are built on the head of its run."""
    run = Klondike({}).liftable(Position((cards,), down=(down,)), 0)
    return "".join(cards[: len(cards) - run + 1])
