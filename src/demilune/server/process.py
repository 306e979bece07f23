"""The server's end of one worker. Threads tend its pipes, which works in every event loop on every system."""

import asyncio
import json
import queue
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import IO

from demilune.records.record import Json
from demilune.solver.process import start_worker

Answer = tuple[int, Json]


class Process:
    """Calls `heard` in the event loop with each answer, and with None once the process has ended."""

    def __init__(self, module: str, heard: Callable[[Answer | None], None]) -> None:
        self._process, requests, replies = start_worker(module, low_priority=True)
        self._loop, self._heard = asyncio.get_running_loop(), heard
        self._outbox: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        threading.Thread(target=self._write, args=[requests], daemon=True).start()
        threading.Thread(target=self._read, args=[replies], daemon=True).start()

    def ask(self, route: str, body: str) -> None:
        self._outbox.put(json.dumps([route, body]).encode() + b"\n")

    def abandon(self) -> None:
        self._outbox.put(b"\n")

    def kill(self) -> None:
        self._process.kill()

    def wait(self) -> None:
        self._process.wait()

    def _write(self, requests: IO[bytes]) -> None:
        with suppress(OSError), requests:  # If it has died, the reader will say so.
            while line := self._outbox.get():
                requests.write(line)
                requests.flush()

    def _read(self, replies: IO[bytes]) -> None:
        with suppress(OSError, ValueError), replies:  # A line that breaks off is no answer.
            for line in replies:
                status, content = json.loads(line)
                self._tell((status, content))
        self._outbox.put(None)
        self.kill()
        self.wait()
        self._tell(None)

    def _tell(self, answer: Answer | None) -> None:
        with suppress(RuntimeError):  # The loop has closed.
            self._loop.call_soon_threadsafe(self._heard, answer)
