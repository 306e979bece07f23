"""Klondike: seven columns that hide most of their cards, and a stock drawn one or three at a time."""

from collections.abc import Sequence

from demilune.games.arrangements import KLONDIKE
from demilune.games.redealing import SHARED_PILES, RedealingGame
from demilune.rules.cards import KING, Card
from demilune.rules.options import Option
from demilune.rules.position import Move, Position, numbered


class Klondike(RedealingGame):
    name = "klondike"
    title = "Klondike"
    offered = (Option("draw", "Cards drawn at a time", 3, (1, 3), {1: "Draw one", 3: "Draw three"}, "card"),)
    columns, stock, waste, foundations = range(7), 7, 8, range(9, 13)
    buried = range(7)
    piles = (*numbered(7, "column"), *SHARED_PILES)
    arrangements = KLONDIKE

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
