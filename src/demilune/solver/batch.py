"""Many records solved in order, on several cores."""

import os
import sys
from collections.abc import Generator, Iterable, Sized

from demilune.records.record import Record
from demilune.solver.solution import Limits, Solution, Stop, read_count, read_limits, solve_within


def solve_many(
    records: Iterable[Record],
    *,
    seconds: float | None = None,
    states: int | None = None,
    jobs: int | None = None,
    stop: Stop | None = None,
) -> Generator[Solution, None, None]:
    """Each record's solution, in order, until `stop()` is true. Closing the generator ends its workers."""
    limits, stop = read_limits(seconds, states), stop or (lambda: False)
    jobs = cores() if jobs is None else min(read_count("jobs", jobs), cores())
    if jobs == 1 or (isinstance(records, Sized) and len(records) < 2):
        return _in_turn(records, limits, stop)
    from demilune.solver.pool import in_workers  # Not every Python has processes.

    return in_workers(records, limits, jobs, stop)


def cores() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return 1 if sys.platform in ("emscripten", "wasi") else os.cpu_count() or 1


def _in_turn(records: Iterable[Record], limits: Limits, stop: Stop) -> Generator[Solution, None, None]:
    stopped = False

    def has_stopped() -> bool:
        nonlocal stopped
        stopped = stopped or stop()
        return stopped

    for record in records:
        if has_stopped():
            return
        solution = solve_within(record, limits, has_stopped)
        if stopped:  # A search that was cut short must not pass for an unknown.
            return
        yield solution
