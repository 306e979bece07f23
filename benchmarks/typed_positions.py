"""The slowest answers on random typed positions: `python -m benchmarks.typed_positions COUNT [GAME]...`."""

import resource
import sys
import time
from statistics import median

from demilune.games import GAMES
from demilune.solver.registry import load_kernel
from players.coached import ask
from tests.support.typed import typed_position

QUESTIONS = {
    "hint": ("hint", {}),
    "peek": ("hint", {"peek": True}),
    "verdict": ("verdict", {}),
    "dead end": ("dead-end", {}),
}


def measure(game: str, count: int) -> None:
    load_kernel(game)
    for at, (title, (route, fields)) in enumerate(QUESTIONS.items()):
        times = {}
        # Each question has positions of its own, or it would find another's search kept.
        for seed in range(at * count, (at + 1) * count):
            record, began = typed_position(game, seed), time.process_time()
            ask(route, record, **fields)
            times[seed] = 1000 * (time.process_time() - began)
        worst = max(times, key=times.__getitem__)
        print(f"{game}, {title}: median {median(times.values()):.0f} ms,", end=" ")
        print(f"worst {times[worst]:.0f} ms (seed {worst})", flush=True)


def main(count: str = "100", *games: str) -> None:
    for game in games or GAMES:
        measure(game, int(count))
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB.")


if __name__ == "__main__":
    main(*sys.argv[1:])
