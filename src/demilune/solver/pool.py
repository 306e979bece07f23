"""Worker processes, and the sharing of records among them."""

import json
import queue
import threading
import weakref
from collections.abc import Generator, Iterable
from contextlib import suppress

from demilune.records.record import Record
from demilune.solver.process import start_worker
from demilune.solver.solution import Limits, Solution, Stop, prepare

_MOST_AHEAD = 10_000  # Solutions that may wait for a slower one before them.
_POLL_SECONDS = 0.1


def in_workers(
    records: Iterable[Record], limits: Limits, jobs: int, stop: Stop
) -> Generator[Solution, None, None]:
    waiting, spent = iter(records), False
    answers: queue.SimpleQueue[tuple[Worker, bytes]] = queue.SimpleQueue()
    workers: list[Worker] = []
    idle: list[Worker] = []
    solved: dict[int, Solution] = {}
    asked = given = 0
    refusal: Exception | None = None
    try:
        while not stop():
            if not spent and (idle or len(workers) < jobs) and asked - given < _MOST_AHEAD:
                try:
                    prepare(record := next(waiting))  # Compiles here, once, so that workers only load.
                except Exception as error:  # It waits its turn, as it would on one core.
                    spent, refusal = True, None if isinstance(error, StopIteration) else error
                    continue
                if not idle:
                    workers.append(Worker(limits, answers))
                    idle.append(workers[-1])
                idle.pop().ask(asked, record)
                asked += 1
            elif given in solved:
                yield solved.pop(given)
                given += 1
            elif given < asked:
                with suppress(queue.Empty):
                    worker, answer = answers.get(timeout=_POLL_SECONDS)
                    solved[worker.place] = worker.read(answer)
                    idle.append(worker)
            elif refusal:
                raise refusal
            else:
                return
    finally:
        for worker in workers:
            worker.end()


class Worker:
    """A process that solves one record at a time. Its answers, then its end, arrive on a shared queue."""

    def __init__(self, limits: Limits, answers: "queue.SimpleQueue[tuple[Worker, bytes]]") -> None:
        self.place = -1  # Of the record that it was last given.
        self.process, self._requests, self._replies = start_worker(
            "demilune.solver.worker", *map(str, limits)
        )
        # This runs once: when called, or before Python exits with the generator still open.
        self.end = weakref.finalize(self, self._end)
        threading.Thread(target=self._listen, args=[answers], daemon=True).start()

    def ask(self, place: int, record: Record) -> None:
        self.place = place
        with suppress(OSError):  # If it has died, the queue will say so.
            self._requests.write(f"{record.to_json()}\n".encode())
            self._requests.flush()

    def read(self, answer: bytes) -> Solution:
        if not answer.endswith(b"\n"):
            status = self.process.wait()
            cause = f"signal {-status}" if status < 0 else f"status {status}"
            raise ChildProcessError(f"A solver process died ({cause}). If memory is short, use fewer jobs")
        verdict, moves, seconds = json.loads(answer)
        return Solution(verdict, tuple(moves), seconds)

    def _end(self) -> None:
        self.process.kill()
        with suppress(OSError):
            self._requests.close()
        self.process.wait()

    def _listen(self, answers: "queue.SimpleQueue[tuple[Worker, bytes]]") -> None:
        with self._replies:
            for answer in self._replies:
                answers.put((self, answer))
        answers.put((self, b""))
