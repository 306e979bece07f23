"""Klondike: seven columns that hide most of their cards, and a stock drawn one or three at a time."""

from collections.abc import Sequence

from demilune.games.arrangements import KLONDIKE
from demilune.games.redealing import SHARED_PILES, RedealingGame
from demilune.rules.answers import Answers, Caption
from demilune.rules.cards import KING, Card
from demilune.rules.message import Message, counted, term
from demilune.rules.options import FirstDeal, Option, Variant
from demilune.rules.position import DEAL, Move, Position, numbered_columns


class Klondike(RedealingGame):
    name = "klondike"
    title = "Klondike"
    offered = (
        Option(
            "draw",
            Message("Cards drawn at a time"),
            3,
            (1, 3),
            {1: Message("Draw one"), 3: Message("Draw three")},
            lambda count: counted("{count} card", "{count} cards", count),
        ),
        Option(
            "passes",
            Message("Passes through the stock"),
            0,
            (1, 2, 3, 0),
            eases=1,
            zero=Message("No limit"),
            left=Message("Passes left, counting this one"),
        ),
    )
    variants = (
        Variant(term("rules", "Standard"), Message("any number of passes"), {"passes": 0}),
        Variant(term("rules", "Vegas one"), Message("draw one, one pass"), {"draw": 1, "passes": 1}),
        Variant(term("rules", "Vegas three"), Message("draw three, three passes"), {"draw": 3, "passes": 3}),
    )
    first_deal = FirstDeal({"draw": 1}, "fair")
    columns, stock, waste, foundations = range(7), 7, 8, range(9, 13)
    buried = range(7)
    piles = (*numbered_columns(7), *SHARED_PILES)
    arrangements = KLONDIKE

    def lay_out(self, cards: list[str]) -> Sequence[Sequence[str]]:
        columns: list[list[str]] = [[] for _ in self.columns]
        for first in self.columns:
            for column in columns[first:]:
                column.append(cards.pop())
        return [*columns, cards, [], [], [], [], []]

    def builds(self, card: Card, on: Card) -> bool:
        return on.rank == card.rank + 1 and on.red != card.red

    def gap_objection(self, card: Card) -> Message | None:
        return None if card.rank == KING else Message("Only a King fills a gap.")

    def safe(self, position: Position, move: Move) -> bool:
        # Taking a card from a waste drawn in threes changes which cards come up.
        if move.target not in self.foundations or (move.source == self.waste and self.draw > 1):
            return False
        card = position.piles[move.source][-1]
        other_colour, own_colour = self.ahead(position, card)
        # Whatever could be built on it can go home instead, and so can whatever could be built on that.
        return card.rank <= 1 or (other_colour <= 1 and own_colour <= 2)

    def answers(self, position: Position) -> Answers:
        if not self.passes:
            return Answers()
        left = position.redeals + bool(position.piles[self.stock])
        printed = counted("{count} pass", "{count} passes", left)
        spoken = counted("{count} pass left", "{count} passes left", left)
        # The stock's own caption is its count of cards.
        return Answers(captions={self.stock: Caption("", spoken), self.waste: Caption(printed, "")})

    def scores(self, passed: Sequence[Position], moves: Sequence[Move]) -> dict[str, int]:
        if self.passes == self.draw:
            return {"vegas": self.winnings(passed[-1])}
        points = turnovers = 0
        for before, move, after in zip(passed, moves, passed[1:], strict=False):
            if move != DEAL:
                points += 5 * (sum(before.down) - sum(after.down)) + self._worth(move)
            elif not before.piles[self.stock]:
                turnovers += 1
                points -= 100 if self.draw == 1 else 20 * (turnovers >= 3)
            points = max(points, 0)
        return {"standard": points}

    def _worth(self, move: Move) -> int:
        if move.source in self.foundations:
            return -15
        return 10 if move.target in self.foundations else 5 * (move.source == self.waste)
