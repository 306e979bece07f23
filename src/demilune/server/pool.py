"""The coach's bounded pool: which worker takes which question, and when a question is turned away.

Workers start when they are first needed. The client that has had least of their time lately goes first.
"""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from demilune.engine.routes import Answer
from demilune.rules.message import Message
from demilune.server.shares import Usage
from demilune.solver.batch import cores
from demilune.solver.process import Process

BUSY = 503, {"error": Message("The coach is busy. Ask again in a moment."), "reason": "busy"}
FAILED = 503, {"error": Message("The coach was interrupted. Ask again."), "reason": "failed"}

WORKER = "demilune.engine.routes:answer"
QUEUE_PER_WORKER = 32  # A class may all ask at once.
QUESTION_DEADLINE = 30.0  # Seconds of real time, generous enough for a busy machine.
# A review is many questions in a row. For this long, its worker waits for the next one rather than start on
# that of a client who has had far more: twice as much, and a second on top.
FOLLOW_UP = 0.3
_MARGIN = 0.1  # Seconds, so that a timer that fires early still finds the wait over.
_MOST_BY_DEFAULT = 4


def default_size() -> int:
    """One core is left for moves."""
    return min(max(1, cores() - 1), _MOST_BY_DEFAULT)


@dataclass(eq=False)
class _Job:
    client: str
    route: str
    body: str
    answer: asyncio.Future[Answer] = field(default_factory=asyncio.Future)


class _Worker(Process):
    """It holds its job until it replies or ends, so that a late answer cannot reach another request."""

    job: _Job | None = None
    deadline: asyncio.TimerHandle
    since = 0.0  # When it took its job, or finished it.
    served: str | None = None  # The client of the job that it last finished.


class Pool:
    def __init__(self, size: int | None = None, function: str | None = None) -> None:
        self._size, self._function = size or default_size(), function or WORKER
        self._usage = Usage()
        self._workers: list[_Worker] = []
        self._queue: list[_Job] = []

    async def ask(self, client: str, route: str, body: str) -> Answer:
        """Cancelling this drops the question from the queue, or has its worker abandon it."""
        self._queue.append(job := _Job(client, route, body))
        try:
            self._dispatch()
            if len(self._queue) > QUEUE_PER_WORKER * self._size:
                self._turn_one_away()
            return await asyncio.shield(job.answer)
        finally:
            if job in self._queue:
                self._queue.remove(job)
            for worker in self._workers:
                if worker.job is job:
                    worker.abandon()

    def close(self) -> None:
        """End every worker. Questions in flight are answered as failed."""
        self._fail(self._queue)
        for worker in list(self._workers):
            self._retire(worker)
            worker.end()

    def _turn_one_away(self) -> None:
        """The latest question of the client with the most waiting."""
        waiting = Counter(job.client for job in self._queue)
        self._fail([max(reversed(self._queue), key=lambda job: waiting[job.client])], BUSY)

    def _dispatch(self) -> None:
        used = {job.client: self._usage.of(job.client) for job in self._queue}  # Read once, since it fades.
        try:
            for job in sorted(self._queue, key=lambda job: used[job.client]):
                if worker := self._worker_for(job):
                    self._give(worker, job)
        except OSError:  # The system would start no process.
            self._fail(self._queue)

    def _worker_for(self, job: _Job) -> _Worker | None:
        idle = [worker for worker in self._workers if worker.job is None]
        if not idle and len(self._workers) < self._size:
            heard = partial(self._relay, asyncio.get_running_loop())
            self._workers.append(_Worker(self._function, heard, low_priority=True))
            return self._workers[-1]
        return next((worker for worker in idle if not self._kept_from(worker, job)), None)

    def _kept_from(self, worker: _Worker, job: _Job) -> bool:
        if worker.served is None or time.monotonic() - worker.since >= FOLLOW_UP:
            return False
        return self._usage.of(job.client) > 2 * self._usage.of(worker.served) + 1

    def _give(self, worker: _Worker, job: _Job) -> None:
        self._queue.remove(job)
        worker.job, worker.since = job, time.monotonic()
        worker.deadline = asyncio.get_running_loop().call_later(QUESTION_DEADLINE, self._hear, worker, None)
        worker.ask(job.route, job.body)

    def _relay(self, loop: asyncio.AbstractEventLoop, worker: Any, answer: Answer | None) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            loop.call_soon_threadsafe(self._hear, worker, answer)

    def _hear(self, worker: _Worker, answer: Answer | None) -> None:
        """None stands for a worker that has died or overrun its deadline."""
        if worker not in self._workers:
            return
        if answer and worker.job:
            self._finish(worker, answer)
            asyncio.get_running_loop().call_later(FOLLOW_UP + _MARGIN, self._dispatch)
        else:
            self._retire(worker)
        self._dispatch()

    def _finish(self, worker: _Worker, answer: Answer) -> None:
        if job := worker.job:
            worker.deadline.cancel()
            job.answer.set_result(answer)
            now = time.monotonic()
            self._usage.charge(job.client, now - worker.since)
            worker.job, worker.served, worker.since = None, job.client, now

    def _retire(self, worker: _Worker) -> None:
        self._workers.remove(worker)
        self._finish(worker, FAILED)
        worker.kill()

    def _fail(self, jobs: list[_Job], answer: Answer = FAILED) -> None:
        for job in list(jobs):
            self._queue.remove(job)
            job.answer.set_result(answer)
