"""Each game's table, for a desktop, a phone on its side and a phone upright.

Spots come in the order of the game's piles. A pile with a caption has 0.3 card widths free beneath it, and
more where cards are small. The page mirrors a table to bring its stock under the playing thumb.
"""

from demilune.rules.arrangement import Arrangement, Box, Spot, arch, row


def _by_suit(places: list[tuple[float, float]], step: float) -> list[Spot]:
    """Crescent's rising foundations, then its falling ones, each beside the other of its suit."""
    return [Spot(x + beside, y) for beside in (0, step) for x, y in places]


def _square(x: float, y: float, step: float, drop: float) -> list[Spot]:
    return [*row(2, x, y, step), *row(2, x, y + drop, step)]


def _bar(width: float, x: float = 0, y: float = 0) -> Box:
    return Box(x, y, width, 0.1)


def _two_rows(drop: float, second: float) -> list[Spot]:
    return [*arch(8, 0, drop, 1.06), *arch(8, second, drop, 1.06)]


_UPRIGHT_CRESCENT = Arrangement(
    8.42,
    11.2,
    [*_two_rows(0.4, 4.6), *_by_suit([(x, 9.4) for x in (0, 2.135, 4.27, 6.405)], 1.015)],
    shortest=8.8,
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

# The page prefers the first, so large print never has smaller cards than the usual upright table.
LARGE_PRINT_CRESCENT = (
    _UPRIGHT_CRESCENT,
    Arrangement(
        11.05, 7.7, [*_two_rows(0.15, 3.85), *_by_suit([(9, y) for y in (0, 1.95, 3.9, 5.85)], 1.05)]
    ),
    Arrangement(
        13.3,
        6.3,
        [*_two_rows(0.05, 3.15), *_by_suit([(x, y) for y in (1.2, 3.2) for x in (8.9, 11.25)], 1.05)],
    ),
)


def _six(x: float, y: float) -> list[Spot]:
    """Criss Cross's four cards, with the stock and the waste under their middle."""
    return [*row(4, x, y, 1.08), Spot(x + 2.16, y + 1.58), Spot(x + 1.08, y + 1.58, "left")]


CRISS_CROSS = (
    Arrangement(4.24, 4.45, _six(0, 1.05), Box(0, 0.32, 4.24, 0.5), _bar(4.24, y=0.15)),
    Arrangement(
        7.7,
        2.6,
        [*row(4, 0, 0.85, 1.08), Spot(6.7, 0.85), Spot(5.62, 0.85, "left")],
        Box(0, 0.2, 7.7, 0.45),
        _bar(7.7),
    ),
    Arrangement(
        4.24,
        5.3,
        [*row(4, 0, 1.2, 1.08), Spot(2.28, 3, scale=1.28), Spot(0.84, 3, "left", 1.28)],
        Box(0, 0.4, 4.24, 0.5),
        _bar(4.24, y=0.2),
    ),
)

# The note has room for all of the stock's cards.
OPEN_CRISS_CROSS = (
    Arrangement(8.3, 3.55, _six(3.86, 0.27), Box(0.2, 0.27, 3.35, 3), _bar(7.9, 0.2)),
    Arrangement(4.24, 5.35, _six(0, 2.05), Box(0, 0.2, 4.24, 1.65), _bar(4.24)),
)

KLONDIKE = (
    Arrangement(
        7.24,
        6.1,
        [*row(7, 0, 1.8, 1.04, "down"), Spot(0, 0), Spot(1.04, 0, "right"), *row(4, 3.12, 0, 1.04)],
    ),
    Arrangement(
        11.6,
        4.6,
        [*row(7, 2.05, 0, 1.04, "down"), Spot(0, 1.8), Spot(0, 0, "right"), *_square(9.54, 0, 1.04, 1.48)],
    ),
)

SPIDER = (
    Arrangement(11.7, 5.1, [*row(10, 1.34, 0, 1.04, "down"), Spot(0.1, 2.2), Spot(0.1, 0)]),
    Arrangement(10.18, 8, [*row(10, 0, 2, 1.02, "down"), Spot(0.51, 0), Spot(8.67, 0)]),
)

# After the columns come the stock, the waste, the foundations and the reserve.
CANFIELD = (
    Arrangement(
        7.24,
        5.6,
        [
            *row(4, 3.12, 1.8, 1.04, "down"),
            Spot(0, 0),
            Spot(1.04, 0, "right"),
            *row(4, 3.12, 0, 1.04),
            Spot(0, 1.8),
        ],
        Box(3.12, 1.43, 4.12, 0.34),
    ),
    Arrangement(
        9.6,
        4.1,
        [
            *row(4, 3.12, 0, 1.04, "down"),
            Spot(0, 0),
            Spot(1.04, 0, "right"),
            *_square(7.56, 0, 1.04, 1.48),
            Spot(0, 1.8),
        ],
        Box(7.56, 2.91, 2.04, 0.34),
    ),
)

NESTOR = (
    Arrangement(8.42, 5.15, [*row(8, 0, 0.25, 1.06, "down"), *row(4, 2.12, 3.45, 1.06)], bar=_bar(8.42)),
    Arrangement(10.9, 3.75, [*row(8, 0, 0.3, 1.06, "down"), *_square(8.84, 0.3, 1.06, 1.75)], bar=_bar(10.9)),
    Arrangement(
        5.5,
        7.15,
        [
            *row(4, 0, 0.25, 1.06, "down"),
            *row(4, 0, 3.71, 1.06, "down"),
            *(Spot(4.5, 0.25 + 1.73 * n) for n in range(4)),
        ],
        bar=_bar(5.5),
    ),
)


def _nine(x: float) -> list[Spot]:
    return [spot for y in (0.25, 1.75, 3.25) for spot in row(3, x, y, 1.08)]


SIMPLE_PAIRS = (
    Arrangement(5.84, 4.65, [*_nine(1.34), Spot(0, 1.75)], bar=_bar(3.16, 1.34)),
    Arrangement(
        8.2,
        3.35,
        [*row(5, 1.44, 0.2, 1.08), *row(4, 2.52, 1.68, 1.08), Spot(1.44, 1.68)],
        bar=_bar(5.32, 1.44),
    ),
    Arrangement(3.16, 6.55, [*_nine(0), Spot(1.08, 4.85)], bar=_bar(3.16)),
    Arrangement(4.5, 4.65, [*_nine(1.34), Spot(0, 1.75)], bar=_bar(3.16, 1.34)),
)
