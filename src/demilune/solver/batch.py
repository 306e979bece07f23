"""Many records solved in order, on several cores."""

import os
import sys
from collections.abc import Generator, Iterable, Sized
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from demilune.records.record import Record
from demilune.solver.solution import Limits, Solution, Stop, prepare, read_count, read_limits, solve_within

_WORKER = f"{__name__}:_solve_in_worker"
_DIED = "A solver process died ({}). If memory is short, use fewer jobs"
_MOST_AHEAD = 10_000  # Solutions that may wait for a slower one before them.
_POLL_SECONDS = 0.1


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
    return _in_workers(records, limits, jobs, stop)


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


def _in_workers(
    records: Iterable[Record], limits: Limits, jobs: int, stop: Stop
) -> Generator[Solution, None, None]:
    from demilune.solver.process import Process  # Not every Python has processes.

    waiting, spent = iter(records), False
    answers = SimpleQueue[tuple[Any, ...]]()
    idle: list[Process] = []
    busy: dict[Process, int] = {}  # With the place of the record that each is solving.
    solved: dict[int, Solution] = {}
    asked = given = 0
    refusal: Exception | None = None
    try:
        while not stop():
            if not spent and len(busy) < jobs and asked - given < _MOST_AHEAD:
                try:
                    prepare(record := next(waiting))  # A bad record is refused here, with its own error.
                except Exception as error:  # It is raised after the earlier solutions, as on one core.
                    spent, refusal = True, None if isinstance(error, StopIteration) else error
                    continue
                worker = idle.pop() if idle else Process(_WORKER, lambda *heard: answers.put(heard))
                busy[worker] = asked
                worker.ask(record.to_dict(), limits)
                asked += 1
            elif given in solved:
                yield solved.pop(given)
                given += 1
            elif given < asked:
                with suppress(Empty):
                    worker, answer = answers.get(timeout=_POLL_SECONDS)
                    if answer is None:
                        raise ChildProcessError(_DIED.format(worker.cause_of_death))
                    verdict, moves, seconds = answer
                    solved[busy.pop(worker)] = Solution(verdict, tuple(moves), seconds)
                    idle.append(worker)
            elif refusal:
                raise refusal
            else:
                return
    finally:
        for worker in *idle, *busy:
            worker.end()


def _solve_in_worker(record: object, limits: list[float], abandoned: Stop) -> Solution:
    return solve_within(Record.from_dict(record), Limits(*limits), abandoned)
