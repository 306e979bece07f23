"""Crescent's dead ends, one suit at a time, since four suits' idle moves multiply beyond any search.

Piles are cut into *layers* of one suit. Each suit plays alone on its own layers, and gains a buried layer
as soon as the one above could be cleared. That only makes the game easier, so its dead ends are real.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import groupby

from demilune.games.crescent import FALLING, PILES, RISING
from demilune.rules.cards import ACE, KING, SUITS
from demilune.rules.game import Game
from demilune.rules.position import Position
from demilune.solver.search import Budget

Layers = tuple[tuple[int, ...], ...]  # Ranks.
State = tuple[int, int, Layers]  # The ranks on the rising and the falling foundation, and the layers.


class _Suit:
    """The search of one suit's moves, with the most cards home first."""

    def __init__(self, rising: int, falling: int) -> None:
        self.start: State = rising, falling, ()
        self.covering: dict[int, int] = {}  # For each layer not yet cleared, its pile.
        self.seen: set[State] = set()
        self.waiting: list[tuple[int, int, State]] = []

    def gain(self, pile: int, layer: tuple[int, ...]) -> None:
        rising, falling, layers = self.start
        self.covering[len(layers)] = pile
        self.start = rising, falling, (*layers, layer)
        self.seen, self.waiting = {self.start}, [(0, 0, self.start)]

    def advance(self, transfers: bool) -> list[int] | None:
        """Look at one more state. Gives the piles whose layer it has cleared, or None if it is progress."""
        behind, _, state = heappop(self.waiting)
        if behind < 0:
            return None
        for after in _moves(state, transfers):
            if after not in self.seen:
                self.seen.add(after)
                behind = self.start[0] - after[0] + after[1] - self.start[1]
                heappush(self.waiting, (behind, len(self.seen), after))
        return [self.covering.pop(at) for at in list(self.covering) if not state[2][at]]


def exhausted(rules: Game, position: Position, budget: Budget) -> bool:
    piles, transfers = position.piles, bool(rules.options["transfers"])
    suits = {suit: _Suit(piles[RISING[suit]][-1].rank, piles[FALLING[suit]][-1].rank) for suit in SUITS}
    buried = [
        [(suit, tuple(card.rank for card in cards)) for suit, cards in groupby(piles[pile], lambda c: c.suit)]
        for pile in PILES
    ]

    def uncover(pile: int) -> None:
        if buried[pile]:
            suit, layer = buried[pile].pop()
            suits[suit].gain(pile, layer)

    for pile in PILES:
        uncover(pile)
    while busy := [suit for suit in suits.values() if suit.waiting]:
        if not budget.spend(len(busy)):
            return False
        for suit in busy:
            if (cleared := suit.advance(transfers)) is None:
                return False
            for pile in cleared:
                uncover(pile)
    return True


def _moves(state: State, transfers: bool) -> Iterator[State]:
    rising, falling, layers = state
    for at, layer in enumerate(layers):
        if layer:
            rank, rest = layer[-1], (*layers[:at], layer[:-1], *layers[at + 1 :])
            if rank == rising + 1:
                yield rank, falling, rest
            if rank == falling - 1:
                yield rising, rank, rest
            yield from ((rising, falling, built) for built in _builds(rank, rest))
    if rising > ACE:
        yield from ((rising - 1, falling, built) for built in _builds(rising, layers))
    if falling < KING:
        yield from ((rising, falling + 1, built) for built in _builds(falling, layers))
    if transfers and rising == falling - 1:
        if rising > ACE:
            yield rising - 1, rising, layers
        if falling < KING:
            yield falling, falling + 1, layers


def _builds(rank: int, layers: Layers) -> Iterator[Layers]:
    for at, layer in enumerate(layers):
        if layer and abs(layer[-1] - rank) in (1, KING - ACE):
            yield *layers[:at], (*layer, rank), *layers[at + 1 :]
