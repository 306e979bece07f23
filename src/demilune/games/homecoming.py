"""Whether Crescent's cards can all go home with no other move. Every view asks, so it must be quick."""

from collections.abc import Sequence

from demilune.rules.game import Game
from demilune.rules.position import CARRY, Move, Position, Role

MOST_STEPS = 150  # A finish that takes longer to find is offered a few moves later.


class Homecoming:
    """A search of foundation moves. Their order never matters: only which twin goes to which foundation."""

    def __init__(self, rules: Game, position: Position) -> None:
        homes = rules.piles_of(Role.FOUNDATION)
        self.piles = {pile: cards for pile, cards in enumerate(position.piles) if cards and pile not in homes}
        self.needs = {home: rules.needs(position, home) for home in homes}
        self.steps = 0

    def line(self) -> list[Move] | None:
        if not self._hopeful():
            return None
        heights = {pile: len(cards) for pile, cards in self.piles.items()}
        return self._search(heights, dict.fromkeys(self.needs, 0), frozenset())

    def _hopeful(self) -> bool:
        """Whether the piles would clear if one card could serve for its twin too. Few positions pass."""
        piles = [list(cards) for cards in self.piles.values()]
        needs = [list(reversed(cards)) for cards in self.needs.values()]
        shown: set[str] = {cards[-1] for cards in piles}
        taken: set[str] = set()
        moved = True
        while moved:
            moved = False
            for cards in needs:
                while cards and cards[-1] in shown:
                    taken.add(cards.pop())
            for pile in piles:
                while pile and pile[-1] in taken:
                    pile.pop()
                    shown.update(pile[-1:])
                    moved = True
        return not any(piles)

    def _search(
        self, heights: dict[int, int], filled: dict[int, int], barred: frozenset[tuple[int, int]]
    ) -> list[Move] | None:
        """`barred` holds each card's id with the foundation that is to have its twin instead."""
        if not heights:
            return []
        wanted = [
            (cards[at], home) for home, cards in self.needs.items() if (at := filled[home]) < len(cards)
        ]
        homes_of: dict[str, Sequence[int]] = {}
        for face, home in wanted:
            homes_of[face] = (*homes_of.get(face, ()), home)
        for pile, height in heights.items():
            card = self.piles[pile][height - 1]
            for home in homes_of.get(card, ()):
                if (card.id, home) in barred:
                    continue
                self.steps += 1
                if self.steps > MOST_STEPS:
                    return None
                lower = heights | {pile: height - 1}
                if height == 1:
                    del lower[pile]
                rest = self._search(lower, filled | {home: filled[home] + 1}, barred)
                if rest is not None:
                    return [Move(CARRY, pile, home), *rest]
                if sum(card in cards[filled[other] :] for other, cards in self.needs.items()) == 1:
                    return None  # The card had nowhere else to go.
                barred |= {(card.id, home)}
        return None
