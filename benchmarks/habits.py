"""What each of Crescent's habits is worth on Hard: `python -m benchmarks.habits [COUNT]`.

It plays deals from 10,001 on, which no tuning used.
"""

import sys
from statistics import fmean

from benchmarks.tips import row
from demilune.games import find_game
from players.intervals import gain, share
from players.reader import HABITS, Manner, having, played_by

FIRST_DEAL = 10_001
HARD = find_game("crescent", {"shuffles": 3})


def wins(manner: Manner, count: int) -> list[bool]:
    return [HARD.won(played_by(manner, HARD, FIRST_DEAL + at)[0]) for at in range(count)]


def main(count: int = 2000) -> None:
    every, habits = wins(having(HABITS), count), [*HABITS]
    row("Every habit", share(every))
    row("No habit", share(wins(having([]), count)))
    row("Every habit, reading two moves", share(wins(having(HABITS)._replace(reach=2), count)))
    row("habit", "won with it and those before", "won with all but it", "its worth, in points")
    for at, habit in enumerate(habits, 1):
        so_far, others = (wins(having(some), count) for some in (habits[:at], HABITS.keys() - {habit}))
        row(f"`{habit}`", f"{fmean(so_far):.1%}", f"{fmean(others):.1%}", gain(every, others, 100))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
