"""A Crescent ending, arranged with only the piles that it uses, so that its few cards can be large."""

from collections.abc import Sequence
from math import ceil

from demilune.rules.arrangement import CARD_HEIGHT, Arrangement, Spot

_STEP = 1.08  # From one pile to the next.
_SUIT_STEP = 2.25  # From a suit's two foundations to the next suit's.
_FOUNDATION_HEIGHT = 1.85  # With its caption.
_STRIP = 0.33  # What shows of a covered card.


def close_ups(
    count: int, piles: Sequence[int], suits: Sequence[tuple[int, int]], longest: int
) -> list[Arrangement]:
    """Every likely shape, for the page to choose from.

    Of `count` piles, only `piles` and the pairs of foundations in `suits` get a place. `longest` is the
    most cards in any of `piles`.
    """
    # A pile has room to grow by a card. A very long one is squeezed, rather than every card made smaller.
    depth = CARD_HEIGHT + _STRIP * min(max(longest, 4), 6) + 0.15
    shapes = []
    for pile_rows, suit_rows, beside in (1, 1, False), (1, 2, False), (2, 1, False), (1, 2, True):
        tableau, wide = _rows(len(piles), pile_rows, _STEP, depth, 1)
        homes, homes_wide = _rows(len(suits), suit_rows, _SUIT_STEP, _FOUNDATION_HEIGHT, 2.04)
        tall, homes_tall = tableau[-1][1] + depth, homes[-1][1] + _FOUNDATION_HEIGHT
        if beside:
            width, height = wide + 0.5 + homes_wide, max(tall, homes_tall)
            left, homes_left, homes_top = 0.0, wide + 0.5, 0.0
        else:
            width, height = max(wide, homes_wide), tall + homes_tall
            left, homes_left, homes_top = (width - wide) / 2, (width - homes_wide) / 2, tall
        spots = {pile: Spot(left + x, y, "down") for pile, (x, y) in zip(piles, tableau, strict=True)}
        for (rising, falling), (x, y) in zip(suits, homes, strict=True):
            spots[rising] = Spot(homes_left + x, homes_top + y)
            spots[falling] = Spot(homes_left + x + 1.04, homes_top + y)
        shapes.append(Arrangement(width, height, [spots.get(pile) for pile in range(count)]))
    return shapes


def _rows(
    count: int, rows: int, step: float, drop: float, each: float
) -> tuple[list[tuple[float, float]], float]:
    """The corners of things that are `each` wide, in centred rows, and the width of the longest row."""
    across = ceil(count / rows)
    corners = []
    for at in range(count):
        line, place = divmod(at, across)
        missing = across - min(across, count - line * across)
        corners.append(((place + missing / 2) * step, line * drop))
    return corners, (across - 1) * step + each
