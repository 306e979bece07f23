"""Positions and moves: the values on which every game's rules work."""

from enum import StrEnum
from typing import NamedTuple

from demilune.rules.cards import Card

Cards = tuple[Card, ...]  # From bottom to top.


class Role(StrEnum):
    TABLEAU = "tableau"
    FOUNDATION = "foundation"
    STOCK = "stock"
    WASTE = "waste"
    RESERVE = "reserve"


class Pile(NamedTuple):
    """A place for cards."""

    name: str
    role: Role
    label: str  # As it is spoken.
    caption: str = ""  # Printed on the table.

    def __str__(self) -> str:
        return self.name


def numbered(count: int, label: str = "pile", prefix: str = "p", role: Role = Role.TABLEAU) -> list[Pile]:
    return [Pile(f"{prefix}{n}", role, f"{label} {n}") for n in range(1, count + 1)]


class Position(NamedTuple):
    """Where every card lies. Piles are in the order of the game's `piles`."""

    piles: tuple[Cards, ...]
    shuffles: int = 0
    down: tuple[int, ...] = ()  # How many cards lie face down in each of the first piles.
    redeals: int = 0  # How many more times the waste may be turned over, if there is a limit.

    def carry(self, source: int, target: int, count: int = 1) -> "Position":
        """A face-down card that this uncovers turns over."""
        piles = list(self.piles)
        piles[target] += piles[source][-count:]
        piles[source] = piles[source][:-count]
        down = self.down
        if source < len(down) and 0 < len(piles[source]) == down[source]:
            down = (*down[:source], down[source] - 1, *down[source + 1 :])
        return Position(tuple(piles), self.shuffles, down, self.redeals)


CARRY, PAIR = "-", "+"


class Move(NamedTuple):
    """`kind` is CARRY, PAIR, or the word for a move that names no pile."""

    kind: str
    source: int = -1
    target: int = -1
    size: int = 1  # How many cards are carried.


DEAL, SHUFFLE = Move("deal"), Move("shuffle")
