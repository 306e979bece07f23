"""How often each client may ask for something. It is kept only in memory."""

import ipaddress
import math
import time
from collections import OrderedDict
from collections.abc import Callable

from starlette.requests import Request


class RateLimiter:
    """Gives each client `burst` turns at once, and one more every `interval` seconds.

    Past `most_clients`, the one that has been quiet longest is forgotten. Use it from one thread only.
    """

    def __init__(
        self,
        burst: int,
        interval: float,
        most_clients: int = 10_000,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self._burst, self._interval, self._most_clients, self._clock = burst, interval, most_clients, clock
        self._rested: OrderedDict[str, float] = OrderedDict()  # When each will have all its turns again.

    def take(self, client: str) -> int:
        """Take a turn and return 0, or else return the seconds until there is one."""
        now = self._clock()
        owed = max(self._rested.pop(client, now) - now, 0)
        wait = max(math.ceil(owed - (self._burst - 1) * self._interval - 1e-6), 0)  # 1e-6 absorbs rounding.
        self._rested[client] = now + owed + (0 if wait else self._interval)
        if len(self._rested) > self._most_clients:
            self._rested.popitem(last=False)
        return wait

    def give_back(self, client: str) -> None:
        """Return a turn that came to nothing."""
        if client in self._rested:
            self._rested[client] -= self._interval


def client_of(request: Request) -> str:
    return client_at(request.client.host if request.client else "")


def client_at(host: str) -> str:
    """Who is asking: an IPv4 address, or the block of IPv6 addresses that one household gets."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return host[:64]
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))
