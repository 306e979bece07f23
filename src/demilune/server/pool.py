"""The coach's bounded pool: which worker takes which question, and when a question is turned away.

Workers start when they are first needed. One at a time loads a kernel, so it is compiled only once.
"""

import asyncio
import time
from dataclasses import dataclass, field
from functools import partial

from demilune.server.process import Answer, Process
from demilune.solver.batch import cores
from demilune.solver.registry import has_kernel

WARMING = 503, {"error": "The coach is warming up. Play on, and ask again in a moment.", "reason": "warming"}
BUSY = 503, {"error": "The coach is busy. Ask again in a moment.", "reason": "busy"}
FAILED = 503, {"error": "The coach was interrupted. Ask again.", "reason": "failed"}

WORKER = "demilune.server.worker"
QUEUE_PER_WORKER = 4
# Seconds on the clock, with room for a loaded machine.
QUESTION_DEADLINE = 30.0
LOAD_DEADLINE = 600.0
LOAD_PATIENCE = 4.0  # A cached kernel loads within this. A longer wait is a compile.
_POLL_SECONDS = 0.1
_MOST_BY_DEFAULT = 4


def default_size() -> int:
    """One core is left for moves."""
    return min(max(1, cores() - 1), _MOST_BY_DEFAULT)


@dataclass(eq=False)
class _Job:
    route: str
    game: str
    body: str
    answer: asyncio.Future[Answer] = field(default_factory=asyncio.Future)
    made: float = field(default_factory=time.monotonic)


class _Worker:
    """It holds its job until it replies or ends, so that a late answer cannot reach another request."""

    process: Process
    deadline: asyncio.TimerHandle

    def __init__(self) -> None:
        self.job: _Job | None = None
        self.games: set[str] = set()  # Those that it has loaded.


class Pool:
    def __init__(self, size: int | None = None) -> None:
        self._size = size or default_size()
        self._workers: list[_Worker] = []
        self._queue: list[_Job] = []
        self._to_warm: set[str] = set()

    def warm(self, game: str) -> bool:
        """Whether a worker is ready for this game. If none is, one is made ready."""
        if not self._ready(game):
            self._to_warm.add(game)
            self._dispatch()
        return self._ready(game)

    async def ask(self, route: str, game: str, body: str) -> Answer:
        """Cancelling this drops the question from the queue, or has its worker abandon it."""
        if self._compiling(game):
            return WARMING
        job = _Job(route, game, body)
        self._queue.append(job)
        try:
            self._dispatch()
            if len(self._queue) > QUEUE_PER_WORKER * self._size and job in self._queue:
                return BUSY
            while not job.answer.done():
                if self._compiling(game):
                    return WARMING
                await asyncio.wait([job.answer], timeout=_POLL_SECONDS)
            return job.answer.result()
        finally:
            if job in self._queue:
                self._queue.remove(job)
            for worker in self._workers:
                if worker.job is job:
                    worker.process.abandon()

    def close(self) -> None:
        """End every worker. Questions in flight are answered as failed."""
        self._to_warm.clear()
        self._fail(self._queue)
        for worker in list(self._workers):
            self._retire(worker)
            worker.process.wait()

    def _ready(self, game: str) -> bool:
        return any(game in worker.games for worker in self._workers)

    def _loads(self) -> dict[str, _Job]:
        jobs = (worker.job for worker in self._workers)
        return {job.game: job for job in jobs if job and job.route == "warm"}

    def _compiling(self, game: str) -> bool:
        load = self._loads().get(game)
        if load is None or not has_kernel(game) or self._ready(game):
            return False
        return time.monotonic() - load.made >= LOAD_PATIENCE

    def _dispatch(self) -> None:
        try:
            for job in list(self._queue):
                self._place(job)
            self._to_warm = {game for game in self._to_warm if not self._load(game)}
        except OSError:  # The system would start no process.
            self._to_warm.clear()
            self._fail(self._queue)
        for worker in self._idle():
            if len(self._workers) > self._room() and not any(map(has_kernel, worker.games)):
                self._retire(worker)

    def _place(self, job: _Job) -> None:
        if has_kernel(job.game):
            worker = next((worker for worker in self._idle() if job.game in worker.games), None)
        else:
            worker = self._free_worker(job.game)
        if worker:
            self._queue.remove(job)
            self._give(worker, job, QUESTION_DEADLINE)
        elif has_kernel(job.game):
            self._load(job.game)  # The question goes to whichever worker is ready first.

    def _load(self, game: str) -> bool:
        """Have one more worker load the game, and say whether one is at it."""
        if game not in self._loads() and (worker := self._free_worker(game)):
            self._give(worker, _Job("warm", game, game), LOAD_DEADLINE)
        return game in self._loads()

    def _room(self) -> int:
        """A lone worker gets a stand-in while it loads a kernel, so that other games need not wait."""
        return 2 if self._size == 1 and any(map(has_kernel, self._loads())) else self._size

    def _idle(self) -> list[_Worker]:
        return [worker for worker in self._workers if worker.job is None]

    def _free_worker(self, game: str) -> _Worker | None:
        room = self._size if has_kernel(game) else self._room()
        if not self._idle() and len(self._workers) < room:
            worker = _Worker()
            worker.process = Process(WORKER, partial(self._hear, worker))
            self._workers.append(worker)
        return next(iter(self._idle()), None)

    def _give(self, worker: _Worker, job: _Job, seconds: float) -> None:
        worker.job = job
        worker.deadline = asyncio.get_running_loop().call_later(seconds, self._hear, worker, None)
        worker.process.ask(job.route, job.body)

    def _hear(self, worker: _Worker, answer: Answer | None) -> None:
        """None stands for a worker that has died or overrun its deadline."""
        job = worker.job
        if worker not in self._workers:
            return
        if answer and job:
            worker.games.add(job.game)
            self._finish(worker, answer)
        else:
            self._retire(worker)
            if job and job.route == "warm" and not self._ready(job.game):
                # Or else a load that always fails would be tried for ever.
                self._fail([waiting for waiting in self._queue if waiting.game == job.game])
        self._dispatch()

    def _finish(self, worker: _Worker, answer: Answer) -> None:
        if worker.job:
            worker.deadline.cancel()
            worker.job.answer.set_result(answer)
            worker.job = None

    def _retire(self, worker: _Worker) -> None:
        self._workers.remove(worker)
        self._finish(worker, FAILED)
        worker.process.kill()

    def _fail(self, jobs: list[_Job]) -> None:
        for job in list(jobs):
            self._queue.remove(job)
            job.answer.set_result(FAILED)
