"""Each game's table, for a desktop, a phone on its side and a phone upright.

Spots come in the order of the game's piles. A pile with a caption has 0.3 card widths free beneath it, and
more where cards are small. The stock is on the left here: the page mirrors the table for a right thumb.
"""

from demilune.rules.arrangement import Arrangement, Box, Spot, arch, row


def _by_suit(places: list[tuple[float, float]], step: float) -> list[Spot]:
    """Crescent's rising foundations, then its falling ones, each beside the other of its suit."""
    return [Spot(x + beside, y) for beside in (0, step) for x, y in places]


def _square(x: float, y: float, step: float, drop: float) -> list[Spot]:
    return [*row(2, x, y, step), *row(2, x, y + drop, step)]


def _two_rows(drop: float, second: float) -> list[Spot]:
    return [*arch(8, 0, drop, 1.06), *arch(8, second, drop, 1.06)]


_UPRIGHT_CRESCENT = Arrangement(
    8.42, 11.2, [*_two_rows(0.4, 4.6), *_by_suit([(x, 9.4) for x in (0, 2.135, 4.27, 6.405)], 1.015)]
)

CRESCENT = (
    Arrangement(
        16.9, 8.6, [*arch(16, 0, 3.8, 1.06), *_by_suit([(x, 6.8) for x in (3.6, 6.15, 8.7, 11.25)], 1.05)]
    ),
    Arrangement(
        16.6, 6.2, [*arch(16, 0, 1.3, 1.04), *_by_suit([(x, 4.44) for x in (3.68, 6.08, 8.48, 10.88)], 1.04)]
    ),
    _UPRIGHT_CRESCENT,
)

LARGE_PRINT_CRESCENT = (
    Arrangement(
        11.05, 7.7, [*_two_rows(0.15, 3.85), *_by_suit([(9, y) for y in (0, 1.95, 3.9, 5.85)], 1.05)]
    ),
    Arrangement(
        13.3,
        6.3,
        [*_two_rows(0.05, 3.15), *_by_suit([(x, y) for y in (1.2, 3.2) for x in (8.9, 11.25)], 1.05)],
    ),
    _UPRIGHT_CRESCENT,
)

# After the four cards come the stock, the waste and the pairs made. On a phone the waste wraps into rows.
CRISS_CROSS = (
    Arrangement(
        7.5,
        4.6,
        [*row(4, 1.57, 0.15, 1.12), Spot(0, 0.15), Spot(6.5, 0.15, "down"), Spot(3.25, 2.65)],
        Box(1.57, 1.75, 4.36, 0.7),
    ),
    Arrangement(
        9.2,
        3.95,
        [*row(4, 2.42, 0, 1.12), Spot(0.6, 0), Spot(4.1, 1.72, "centred"), Spot(7.6, 0)],
        Box(0.6, 3.45, 8, 0.43),
    ),
    Arrangement(
        4.3,
        5.9,
        [*row(4, 0, 0, 1.1), Spot(0, 4.15), Spot(1.65, 1.6, "centred"), Spot(3.3, 4.15)],
        Box(1.15, 4.15, 2, 1.4),
    ),
)

# The note has room for all of the stock's cards.
OPEN_CRISS_CROSS = (
    Arrangement(
        7.5,
        4.6,
        [*row(4, 1.57, 0.15, 1.12), Spot(0, 0.15), Spot(6.5, 0.15, "down"), Spot(0, 2.4)],
        Box(1.57, 1.8, 4.36, 2.3),
    ),
    Arrangement(
        4.9,
        7.1,
        [*row(4, 0.3, 0, 1.1), Spot(0, 5.4), Spot(1.95, 1.55, "centred"), Spot(0, 3.7)],
        Box(1.2, 3.9, 3.7, 3.1),
    ),
)

# Upright, the stock and the foundations lie below the columns, where a thumb reaches.
KLONDIKE = (
    Arrangement(
        7.24,
        8.3,
        [*row(7, 0, 0, 1.04, "down"), Spot(0, 6.5), Spot(1.04, 6.5, "right"), *row(4, 3.12, 6.5, 1.04)],
    ),
    Arrangement(
        7.24,
        6.1,
        [*row(7, 0, 1.72, 1.04, "down"), Spot(0, 0), Spot(1.04, 0, "right"), *row(4, 3.12, 0, 1.04)],
    ),
    Arrangement(
        11.6,
        4.6,
        [*row(7, 2.05, 0, 1.04, "down"), Spot(0, 2), Spot(0, 0, "right"), *_square(9.54, 0, 1.04, 1.48)],
    ),
)

SPIDER = (
    Arrangement(11.7, 5.1, [*row(10, 1.34, 0, 1.04, "down"), Spot(0.1, 2.6), Spot(0.1, 0)]),
    Arrangement(10.18, 11.5, [*row(10, 0, 0, 1.02, "down"), Spot(0.51, 9.55), Spot(8.67, 9.55)]),
)

CANFIELD = (
    Arrangement(
        6.94,
        5.6,
        [
            *row(4, 2.82, 1.72, 1.04, "down"),
            *(Spot(0, 0), Spot(1.04, 0, "right")),
            *row(4, 2.82, 0, 1.04),
            Spot(1.04, 1.9),
        ],
        Box(0.24, 3.7, 2.5, 0.6),
    ),
    Arrangement(
        9.7,
        3.9,
        [
            *row(4, 3.1, 0, 1.08, "down"),
            *(Spot(0, 0), Spot(1.08, 0, "right")),
            *_square(7.65, 0, 1.05, 1.48),
            Spot(1.85, 1.9),
        ],
        Box(7.65, 3.05, 2.05, 0.6),
    ),
    Arrangement(
        5.34,
        7.5,
        [
            *row(4, 1.22, 1.52, 1.04, "down"),
            *(Spot(0, 5.75), Spot(1.22, 5.75, "right")),
            *row(4, 1.22, 0, 1.04),
            Spot(0, 1.52),
        ],
        Box(0, 0.2, 1.1, 1),
    ),
)

NESTOR = (
    Arrangement(8.42, 4.85, [*row(8, 0, 0, 1.06, "down"), *row(4, 1.06, 3.15, 1.06), Spot(6.36, 3.15)]),
    Arrangement(
        5.5,
        7.7,
        [
            *row(4, 0.51, 0, 1.16, "down"),
            *row(4, 0.51, 2.98, 1.16, "down"),
            *row(4, 0, 5.98, 1.04),
            Spot(4.4, 5.98),
        ],
    ),
)

SIMPLE_PAIRS = (
    Arrangement(
        6.2, 4.4, [*(spot for y in (0, 1.5, 3) for spot in row(3, 1.5, y)), Spot(0, 1.5), Spot(5.2, 1.5)]
    ),
    Arrangement(8.4, 2.9, [*row(5, 1.5, 0), *row(4, 2.05, 1.5), Spot(0, 0.6), Spot(7.4, 0.6)]),
    Arrangement(
        3.6, 6.3, [*(spot for y in (0, 1.5, 3) for spot in row(3, 0.2, y)), Spot(0.5, 4.6), Spot(2.1, 4.6)]
    ),
)
