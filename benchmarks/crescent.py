"""The Crescent solver beside the C++ baseline, by CPU time: `python -m benchmarks.crescent [--mid-game]`."""

import argparse
import random
import resource
import statistics
import subprocess
import tempfile
from collections import Counter
from dataclasses import replace
from pathlib import Path

from demilune import Record, Solution, deal, solve
from demilune.records.record import final_position
from players.crescent import simply_played

DEALS = range(1, 1001)  # Training and tuning use deals above a million.


def baseline(records: list[Record], seconds: float) -> list[Solution]:
    lines = []
    for piles, shuffles, *_ in map(final_position, records):
        tops, rest = (pile[-1] for pile in piles[16:]), (" ".join(["/", *pile]) for pile in piles[:16])
        lines.append(" ".join([str(shuffles), *tops, *rest]) + "\n")
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "baseline")
        subprocess.run(["g++", "-O2", "-o", program, Path(__file__).with_name("baseline.cpp")], check=True)
        answers = subprocess.check_output([program, str(seconds)], input="".join(lines), text=True)
    words = map(str.split, answers.splitlines())
    return [Solution(verdict, tuple(line), float(spent)) for verdict, spent, _, *line in words]  # type: ignore[arg-type]


def ours(records: list[Record], seconds: float) -> list[Solution]:
    return [solve(record, seconds=seconds) for record in records]


def mid_game(number: int) -> Record:
    """A Hard deal, stopped at a seeded random point of the simple player's game."""
    played = simply_played(number, shuffles=3)
    return replace(played, moves=played.moves[: random.Random(number).randrange(1, len(played.moves))])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mid-game", action="store_true", help="100 positions, in place of 1,000 deals")
    fresh = not parser.parse_args().mid_game
    records = [deal("crescent", n, shuffles=3) for n in DEALS] if fresh else [*map(mid_game, DEALS[:100])]
    print(f"shuffles left: {dict(Counter(final_position(record).shuffles for record in records))}")
    for solver in ours, baseline:
        solutions = solver(records, 1)
        lines = [len(solution.moves) for solution in solutions if solution.verdict == "winnable"]
        print(f"{solver.__name__}, 1 s: {dict(Counter(solution.verdict for solution in solutions))}")
        print(f"  {sum(s.seconds for s in solutions):.1f} s of CPU, median line {statistics.median(lines)}")
        if fresh:
            left = [record for record, s in zip(records, solutions, strict=True) if s.verdict != "winnable"]
            later = sum(solution.verdict == "winnable" for solution in solver(left, 10))
            print(f"  won within 10 s: {len(lines) + later} of {len(records)}", flush=True)
    if fresh:
        solve(deal("crescent", 1, shuffles=1), seconds=10)
        print(f"our peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
