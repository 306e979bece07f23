"""How much of the server's time each client has had lately, and the turns that clients take at moves."""

import asyncio
import math
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import TypeVar
from weakref import WeakValueDictionary

from starlette.concurrency import run_in_threadpool

Result = TypeVar("Result")

MEMORY = 10.0  # Seconds, in which a charge fades to about a third.
SHARE = 0.2  # Of the event loop. It is enough for some 150 players behind one address.


class Usage:
    """Seconds of work for each client, fading. Past `most_clients`, the quietest is forgotten."""

    def __init__(self, clock: Callable[[], float] = time.monotonic, most_clients: int = 10_000) -> None:
        self._clock, self._most_clients = clock, most_clients
        self._charged: OrderedDict[str, tuple[float, float]] = OrderedDict()  # How much, and as of when.

    def of(self, client: str) -> float:
        now = self._clock()
        seconds, then = self._charged.get(client, (0, now))
        return seconds * math.exp((then - now) / MEMORY)

    def charge(self, client: str, seconds: float) -> None:
        self._charged[client] = self.of(client) + seconds, self._clock()
        self._charged.move_to_end(client)
        if len(self._charged) > self._most_clients:
            self._charged.popitem(last=False)

    def pause(self, client: str) -> float:
        """Seconds until the client is within its share. One that has the server to itself never waits."""
        last_other = next(
            (then for other, (_, then) in reversed(self._charged.items()) if other != client), None
        )
        if last_other is None or self._clock() - last_other > MEMORY:
            return 0
        return MEMORY * math.log(max(self.of(client) / (SHARE * MEMORY), 1))


class Turns:
    """Work in the server's own process. Clients take turns, however many connections each has."""

    def __init__(self, usage: Usage | None = None, cpu: Callable[[], float] = time.thread_time) -> None:
        self._usage, self._cpu = usage or Usage(), cpu
        self._lines: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def take(self, client: str, work: Callable[[], Result], *, in_thread: bool = False) -> Result:
        """The work cannot await, and is timed in its own thread, so its client pays for nobody else's."""
        cost = 0.0

        def timed() -> Result:
            nonlocal cost
            began = self._cpu()
            try:
                return work()
            finally:
                cost = self._cpu() - began

        async with self._lines.setdefault(client, asyncio.Lock()):
            await asyncio.sleep(self._usage.pause(client))  # Even no pause lets the others in.
            try:
                return await run_in_threadpool(timed) if in_thread else timed()
            finally:
                self._usage.charge(client, cost)
