"""The trivial end of a game, which the table offers to play out. Every view asks, so it must be quick."""

from collections.abc import Sequence

from demilune.game import Game
from demilune.position import CARRY, PAIR, Move, Position, Role

MOST_PAIRED = 8  # Cards. With more, choosing the pairs is still the game.
MOST_STEPS = 150  # A finish that takes longer to find is offered a few moves later.


def finish(rules: Game, position: Position) -> list[Move] | None:
    """Moves that win by only sending cards home, or by only pairing once the stock is spent."""
    if rules.won(position) or rules.hides_cards(position):
        return None
    if rules.joiner != PAIR:
        return _Homecoming(rules, position).line()
    stocked = any(position.piles[pile] for pile in rules.piles_of(Role.STOCK))
    return None if stocked or sum(map(len, position.piles)) > MOST_PAIRED else _pair_off(rules, position)


def _pair_off(rules: Game, position: Position) -> list[Move] | None:
    if rules.won(position):
        return []
    for move in rules.legal(position):
        if move.kind == PAIR and (rest := _pair_off(rules, rules.apply(position, move))) is not None:
            return [move, *rest]
    return None


class _Homecoming:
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
