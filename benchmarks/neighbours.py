"""A player beside a greedy client, and ten players reviewing at once: `python -m benchmarks.neighbours`.

Linux only. The greedy client runs in a process of its own, and asks again as soon as it is answered.
"""

import json
import random
import resource
import socket
import statistics
import time
from collections import Counter
from collections.abc import Iterator, MutableSequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace
from http.client import HTTPConnection
from itertools import count, cycle
from multiprocessing import Manager, Process
from threading import Thread
from typing import Any

from benchmarks.load import MOVES
from demilune import Record, deal, replay
from demilune.server.shares import MEMORY
from tests.support.servers import Server
from tests.support.wins import WINS

TIMED_MOVES, HINTS, REVIEWERS = 200, 10, 10
IDLE, OPEN_FILES = 1100, 1024

_NOTES = {f"n{number}": 0 for number in range(19_000)}
_LONGEST = replace(deal("klondike", 1), moves=("deal",) * 10_000)
_UNLISTED = range(10**9, 10**9 + 1000)  # The coach knows the wins of low deal numbers already.
_SPIDERS = [json.dumps({"record": deal("spider", number, suits=4).to_dict()}) for number in _UNLISTED]
# Each has a route, the bodies that it sends, and its connections.
GREEDY = {
    "four-suit Spider verdicts": ("verdict", _SPIDERS, 5),
    "views of 10,000 moves": ("view", [_LONGEST.to_json()], 4),
    "views of 900 moves, which stay on the loop": (
        "view",
        [replace(_LONGEST, moves=("deal",) * 900).to_json()],
        4,
    ),
    "19,000 unknown fields": ("view", [json.dumps({"game": "crescent", "deal": 1} | _NOTES)], 4),
    "256 KB of {}": ("view", ["{}" * 131_072], 4),
}
_addresses = (
    f"10.0.0.{number}" for number in count(1)
)  # Only labels, which the server takes from its proxy.


class Client(HTTPConnection):
    def __init__(self, port: int, address: str) -> None:
        super().__init__("127.0.0.1", port)
        self.address = address

    def ask(self, route: str, body: str) -> tuple[int, bytes]:
        self.request("POST", f"/api/v1/{route}", body, {"X-Forwarded-For": self.address})
        response = self.getresponse()
        return response.status, response.read()


def hog(port: int, address: str, name: str, statuses: MutableSequence[int]) -> None:
    route, bodies, connections = GREEDY[name]
    turns = cycle(bodies)

    def loop() -> None:
        client = Client(port, address)
        for body in turns:
            statuses.append(client.ask(route, body)[0])

    for _ in range(connections):
        Thread(target=loop).start()


@contextmanager
def beside(port: int, name: str) -> Iterator[None]:
    with Manager() as manager:
        statuses = manager.list()
        process = Process(target=hog, args=[port, next(_addresses), name, statuses])
        process.start()
        try:
            time.sleep(MEMORY)  # It spends what a client may have at once.
            yield
        finally:
            process.kill()
            process.join()
        print(f"    the greedy client's answers: {dict(Counter(statuses[:]))}")


def timed(client: Client, route: str, body: str, pause: float) -> tuple[int, float]:
    time.sleep(pause * random.uniform(0.5, 1.5))  # Uneven, so as not to fall into step with the other client.
    began = time.perf_counter()
    return client.ask(route, body)[0], time.perf_counter() - began


def play(port: int, name: str) -> None:
    won = WINS["crescent"]
    questions = [
        json.dumps({"record": replace(won, moves=won.moves[:-n]).to_dict()}) for n in range(1, HINTS + 1)
    ]
    with closing(Client(port, next(_addresses))) as client:
        moves = [timed(client, "view", body, 0.03) for body in MOVES[:TIMED_MOVES]]
        hints = [timed(client, "hint", question, 1) for question in questions]
    assert {status for status, _ in moves} == {200}
    cuts = statistics.quantiles([1000 * wait for _, wait in moves], n=100)
    statuses, slowest = dict(Counter(status for status, _ in hints)), max(wait for _, wait in hints)
    print(f"{name}: median move {cuts[49]:.1f} ms, p95 {cuts[94]:.1f} ms", end="; ")
    print(f"hints {statuses}, slowest {slowest:.2f} s", flush=True)


def review(port: int, address: str, record: Record) -> float:
    """Seconds for the whole review. Any refusal ends the benchmark."""
    began, step = time.perf_counter(), dict[str, Any](summary=None, chances=None)
    with closing(Client(port, address)) as client:
        while not step["summary"]:
            status, body = client.ask(
                "review", json.dumps({"record": record.to_dict(), "chances": step["chances"]})
            )
            assert status == 200, body
            step = json.loads(body)
    return time.perf_counter() - began


def reviews(port: int, name: str, addresses: list[str], games: Iterator[Record]) -> None:
    with ThreadPoolExecutor(len(addresses)) as threads:
        waits = list(threads.map(review, [port] * len(addresses), addresses, games))
    print(f"{name}: median {statistics.median(waits):.1f} s, slowest {max(waits):.1f} s", flush=True)


def careless_games() -> Iterator[Record]:
    """Forty random moves of one Crescent deal after another. No two share an answer that the coach keeps."""
    for number in count(1):
        record, chance = deal("crescent", number), random.Random(number)
        while len(record.moves) < 40 and (legal := replay(record).legal):
            record = record.play(chance.choice(legal))
        yield record


def measure(server: Server) -> None:
    port, games = server.port, careless_games()
    play(port, "alone")
    for name in GREEDY:
        with beside(port, name):
            play(port, f"beside {name}")
    with ExitStack() as stack:
        for _ in range(IDLE):
            stack.enter_context(socket.create_connection(("127.0.0.1", port)))
        play(port, f"beside {IDLE:,} idle connections")
    reviews(port, "one review, alone", [next(_addresses)], games)
    with beside(port, "four-suit Spider verdicts"):
        reviews(port, "one review, beside four-suit Spider verdicts", [next(_addresses)], games)
    reviews(port, "ten reviews at once", [next(_addresses) for _ in range(REVIEWERS)], games)
    reviews(port, "ten reviews from one address", [next(_addresses)] * REVIEWERS, games)


def main() -> None:
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES, most))  # The server inherits it.
    with Server("--proxy", "127.0.0.1", "--workers", "1") as server:
        resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
        measure(server)


if __name__ == "__main__":
    main()
