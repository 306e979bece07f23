"""Where piles lie on the table, measured in card widths from the top left.

The page picks the arrangement that suits its window, spreads it to fill the window, and lets each fan
run as far as the next pile.
"""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

CARD_HEIGHT = 1.4
# A "left" fan keeps its top card on the spot, and the cards beneath it trail to the left.
Fan = Literal["none", "down", "right", "left"]


class Spot(NamedTuple):
    x: float
    y: float
    fan: Fan = "none"
    scale: float = 1  # How much wider than the others its cards are.


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float


class Arrangement(NamedTuple):
    width: float
    height: float
    spots: Sequence[Spot | None]  # One for each pile, or None for a pile that is left out.
    note: Box | None = None  # Free felt, for a standing line about the game.
    bar: Box | None = None  # In a game of pairs, a step for each pair.
    shortest: float | None = None  # The height to which its rows close up, rather than have tiny cards.


def row(count: int, x: float, y: float, step: float = 1.1, fan: Fan = "none") -> list[Spot]:
    return [Spot(x + i * step, y, fan) for i in range(count)]


def arch(count: int, y: float, drop: float, step: float) -> list[Spot]:
    """Piles on the arc of a circle, whose ends lie `drop` below its crown."""
    half = (count - 1) * step / 2
    radius = (half**2 + drop**2) / (2 * drop)
    return [
        Spot(i * step, y + radius - math.sqrt(radius**2 - (i * step - half) ** 2), "down")
        for i in range(count)
    ]
