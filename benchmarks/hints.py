"""How often plain hints alone win, and how fast: `python -m benchmarks.hints klondike --deals 1 100`."""

import argparse
import statistics
import time
from dataclasses import replace

from demilune import Record, Survey, replay
from demilune.cli.inputs import new_record
from demilune.records.record import Json
from demilune.solver.registry import load_kernel
from players.coached import ask, by_hints, simple


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("-o", dest="settings", action="append", metavar="NAME=VALUE")
    parser.add_argument("--deals", type=int, nargs=2, metavar=("FIRST", "LAST"), default=(1, 20))
    parser.add_argument("--simple", action="store_true", help="use only the rules of thumb")
    asked = parser.parse_args()
    start, times = new_record(asked.game, None, asked.settings), list[float]()
    if not asked.simple:
        load_kernel(start.game)

    def timed(record: Record) -> Json:
        began = time.process_time()
        answer = simple(record) if asked.simple else ask("hint", record)
        times.append(1000 * (time.process_time() - began))
        return answer

    numbers = range(asked.deals[0], asked.deals[1] + 1)
    won = sum(replay(by_hints(replace(start, deal=n), timed)).status == "won" for n in numbers)
    low, high = Survey(won, len(numbers) - won).interval
    print(f"{start.game} {start.options}: won {won} of {len(numbers)}, {won / len(numbers):.1%}")
    print(f"95% interval: {low:.1%} to {high:.1%}")
    print(f"{len(times):,} hints: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms")


if __name__ == "__main__":
    main()
