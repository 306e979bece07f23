"""Each game's table, for a desktop, a phone on its side and a phone upright.

Spots come in the order of the game's piles. A pile with a caption has 0.3 card widths free beneath it.
"""

from demilune.rules.arrangement import Arrangement, Box, Spot, arch, row


def _by_suit(lefts: tuple[float, ...], y: float, step: float) -> list[Spot]:
    """Crescent's rising foundations, then its falling ones, each beside the other of its suit."""
    return [Spot(x + beside, y) for beside in (0, step) for x in lefts]


def _square(x: float, y: float, step: float, drop: float) -> list[Spot]:
    return [*row(2, x, y, step), *row(2, x, y + drop, step)]


CRESCENT = (
    Arrangement(
        16.9,
        9.1,
        [*arch(16, 0, 3.8, 1.06), *_by_suit((3.6, 6.15, 8.7, 11.25), 6.9, 1.05)],
        Box(5.45, 8.7, 6, 0.4),
    ),
    Arrangement(
        16.6,
        6.2,
        [*arch(16, 0, 1.3, 1.04), *_by_suit((2.8, 5.12, 9.44, 11.76), 4.44, 1.04)],
        Box(7.26, 4.44, 2.08, 1.4),
    ),
    Arrangement(
        8.42,
        11.2,
        [*arch(8, 0, 0.4, 1.06), *arch(8, 4.4, 0.4, 1.06), *_by_suit((0, 2.135, 4.27, 6.405), 9.06, 1.015)],
        Box(0, 10.84, 8.42, 0.36),
    ),
)

# The waste has the table's width, and wraps into rows.
CRISS_CROSS = (
    Arrangement(
        7.3,
        4.45,
        [*row(4, 1.35, 0, 1.2), Spot(0, 1.6), Spot(1.35, 1.6, "right")],
        Box(0.65, 3.95, 6, 0.5),
    ),
    Arrangement(
        9.2,
        3.2,
        [*row(4, 0, 0, 1.15), Spot(0, 1.55), Spot(1.15, 1.55, "right")],
        Box(4.8, 0.1, 4.4, 1.2),
    ),
    Arrangement(
        4.3,
        5.7,
        [*row(4, 0, 0, 1.1), Spot(0, 1.6), Spot(0, 3.3, "right")],
        Box(1.15, 1.7, 3.15, 1.2),
    ),
)

# The note is beside the stock, and has room for all of its cards.
OPEN_CRISS_CROSS = (
    Arrangement(
        8.4,
        5.3,
        [*row(4, 1.9, 0, 1.2), Spot(0, 1.72), Spot(0, 3.6, "right")],
        Box(1.25, 1.5, 7.15, 1.9),
    ),
    Arrangement(
        10.4,
        4.1,
        [*row(4, 0, 0.1, 1.06), Spot(4.45, 0.1), Spot(0, 1.9, "right")],
        Box(5.57, 0, 4.83, 1.8),
    ),
    Arrangement(
        4.7,
        6.85,
        [*row(4, 0.2, 0, 1.1), Spot(0, 1.75), Spot(0, 4.05, "right")],
        Box(1.1, 1.5, 3.6, 2.45),
    ),
)

KLONDIKE = (
    Arrangement(
        7.24,
        6.1,
        [*row(7, 0, 1.72, 1.04, "down"), Spot(0, 0), Spot(1.04, 0, "right"), *row(4, 3.12, 0, 1.04)],
        Box(3.12, 1.42, 4.12, 0.28),
    ),
    Arrangement(
        11.5,
        4.6,
        [*row(7, 1.95, 0, 1.05, "down"), Spot(0, 0), Spot(0, 1.8, "right"), *_square(9.45, 0, 1.05, 1.48)],
        Box(9.45, 3.05, 2.05, 0.8),
    ),
)

SPIDER = (
    Arrangement(
        11.7,
        5.1,
        [*row(10, 1.34, 0, 1.04, "down"), Spot(0.1, 0), Spot(0.1, 1.9)],
        Box(0, 3.8, 1.2, 1.2),
    ),
    Arrangement(
        10.18,
        11,
        [*row(10, 0, 1.95, 1.02, "down"), Spot(0.51, 0), Spot(8.67, 0)],
        Box(2.4, 0.2, 5.38, 1),
    ),
)

CANFIELD = (
    Arrangement(
        6.94,
        5.6,
        [
            *row(4, 2.82, 1.72, 1.04, "down"),
            *(Spot(0, 0), Spot(1.04, 0, "right")),
            *row(4, 2.82, 0, 1.04),
            Spot(1.04, 1.72),
        ],
        Box(0.1, 3.5, 2.6, 0.6),
    ),
    Arrangement(
        9.7,
        3.9,
        [
            *row(4, 3.1, 0, 1.08, "down"),
            *(Spot(0, 0), Spot(1.08, 0, "right")),
            *_square(7.65, 0, 1.05, 1.48),
            Spot(1.85, 1.8),
        ],
        Box(7.65, 3.05, 2.05, 0.6),
    ),
    Arrangement(
        5.24,
        7.2,
        [
            *row(4, 1.12, 3.1, 1.04, "down"),
            *(Spot(0, 0), Spot(1.12, 0, "right")),
            *_square(3.2, 0, 1.04, 1.46),
            Spot(0, 3.1),
        ],
        Box(0, 1.95, 3, 0.7),
    ),
)

NESTOR = (
    Arrangement(8.42, 5.1, [*row(8, 0, 0, 1.06, "down"), *row(4, 2.12, 3.4, 1.06)], Box(6.4, 3.7, 2, 0.8)),
    Arrangement(
        10.9, 3.7, [*row(8, 0, 0, 1.08, "down"), *_square(8.82, 0, 1.08, 1.8)], Box(0, 3.35, 8.56, 0.35)
    ),
    Arrangement(
        5.5,
        7.2,
        [*row(4, 0, 0, 1.08, "down"), *row(4, 0, 3.4, 1.08, "down"), *(Spot(4.5, 1.7 * i) for i in range(4))],
        Box(0, 6.85, 5.5, 0.35),
    ),
)

SIMPLE_PAIRS = (
    Arrangement(
        4.55,
        4.4,
        [*(spot for y in (0, 1.5, 3) for spot in row(3, 1.35, y)), Spot(0, 1.5)],
        Box(0, 3.3, 1.2, 1),
    ),
    Arrangement(7, 2.9, [*row(5, 1.6, 0), *row(4, 2.15, 1.5), Spot(0, 0.3)], Box(0, 2.2, 1.9, 0.7)),
)
