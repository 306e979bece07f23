"""How often plain hints alone win, and how fast: `python -m benchmarks.hints klondike --deals 1 100`."""

import argparse
import statistics
import time
from collections.abc import Callable
from dataclasses import replace

from benchmarks.coach import ask
from demilune import Record, Survey, replay
from demilune.cli.inputs import new_record
from demilune.coach.hints import Plan, advice_for, simple_plan
from demilune.coach.history import History
from demilune.engine.answers import as_json
from demilune.records.record import Json
from demilune.rules.notation import write_move
from demilune.solver.registry import load_kernel

LONGEST = 2000  # Moves.


def simple(record: Record) -> Json:
    """The hint that the rules of thumb alone would give."""
    history = History.of(record)
    return dict(as_json(history.rules, advice_for(history, Plan(simple_plan(history)))))


def plainly_played(record: Record) -> Record:
    """The game after following the rules of thumb until they have no move."""
    history = History.of(record)
    while len(history.moves) <= LONGEST and (plan := simple_plan(history)):
        history = history.then(plan)
    return replace(record, moves=tuple(write_move(history.rules, move) for move in history.moves))


def by_hints(record: Record, hint: Callable[[Record], Json] = lambda record: ask("hint", record)) -> Record:
    """The game after following hints until there is none. A run of deals is one hint, as on the page."""
    while (answer := hint(record))["move"]:
        times = answer["deals"]["times"] if answer["deals"] else 1
        record = replace(record, moves=(*record.moves, *[answer["move"]] * times))
        if len(record.moves) > LONGEST:
            raise RuntimeError(f"The hints do not end: {record.to_json()}")
    return record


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
