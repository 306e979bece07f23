"""The chances against what the hints then won, in bands: `python -m benchmarks.chances [GAME ...]`."""

import sys
from collections import defaultdict
from dataclasses import replace
from statistics import fmean

from demilune import Record, deal
from demilune.coach.chances import figure_of
from players.hinted import trial

FIRST = 200_000  # The fit was made from other deals.
BANDS, FEWEST = 4, 30  # A band is shown only if it has positions from so many games.
LEVELS: list[tuple[str, dict[str, int], int]] = [
    *(("klondike", {"draw": 1, "passes": n}, games) for n, games in ((0, 300), (3, 700), (2, 300), (1, 300))),
    *(("klondike", {"draw": 3, "passes": n}, games) for n, games in ((0, 700), (3, 300), (2, 300), (1, 300))),
    ("canfield", {"strict": False}, 800),
    ("canfield", {"strict": True}, 300),
    *(("spider", {"suits": suits}, games) for suits, games in ((1, 600), (2, 600), (4, 200))),
    *(("crescent", {"hidden": True, "shuffles": shuffles}, 80) for shuffles in (3, 6, 9)),
    ("criss-cross", {}, 1500),
]


def row(start: Record, games: int) -> str:
    """In each band: the mean figure, how often the hints went on to win, and in how many games."""
    bands: defaultdict[int, list[tuple[float, bool, int]]] = defaultdict(list)
    for number in range(FIRST, FIRST + games):
        positions, won = trial(replace(start, deal=number))
        for chances, exact, _ in map(figure_of, positions):
            if chances is not None and not exact:
                bands[min(int(chances * BANDS), BANDS - 1)].append((chances, won, number))
    cells = []
    for band in range(BANDS):
        said, wins, numbers = zip(*bands[band], strict=True) if bands[band] else ((), (), ())
        count = len({*numbers})
        cells.append(f"{fmean(said):.0%}, {fmean(wins):.0%} ({count})" if count >= FEWEST else "")
    return " | ".join(cells)


if __name__ == "__main__":
    for game, options, games in LEVELS:
        if game in (sys.argv[1:] or [game]):
            print(f"| {game} {options} | {games} | {row(deal(game, 1, **options), games)} |", flush=True)
