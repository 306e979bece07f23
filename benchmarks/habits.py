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
    every = having(HABITS)
    row("player", "won (95% interval)", "change, in points")
    row("Every habit", share(best := wins(every, count)), "")
    others = {f"Without `{habit}`": having(HABITS.keys() - {habit}) for habit in HABITS} | {
        "Without `run-order` and `knots`": having(HABITS.keys() - {"run-order", "knots"}),
        "The first five habits": having([*HABITS][:5]),
        "No habit": having([]),
        "Every habit, reading two moves": every._replace(reach=2),
    }
    for name, manner in others.items():
        row(name, f"{fmean(won := wins(manner, count)):.1%}", gain(won, best, 100))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
