"""CPU time to decide a Criss Cross deal: `python -m benchmarks.criss_cross [DEALS]`."""

import statistics
import sys

from demilune import deal, solve


def main(count: int = 10_000) -> None:
    solutions = {number: solve(deal("criss-cross", number)) for number in range(1, count + 1)}
    times = sorted(1000 * solution.seconds for solution in solutions.values())
    slowest = max(solutions, key=lambda number: solutions[number].seconds)
    print(f"Winnable: {sum(s.verdict == 'winnable' for s in solutions.values()):,} of {count:,}")
    print(f"Median: {statistics.median(times):.1f} ms. Mean: {statistics.mean(times):.1f} ms.")
    print(f"99% within {times[count * 99 // 100]:.0f} ms. Slowest: {times[-1]:.0f} ms (deal {slowest}).")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
