"""One server, which uses one core, under load: `python -m benchmarks.load`. Linux only.

Moves are sent on a fixed schedule and timed from when they were due, so a stall counts against every move
that it delays.
"""

import asyncio
import json
import random
import re
import statistics
import time
from collections import Counter
from dataclasses import replace
from itertools import count, cycle
from pathlib import Path

from demilune import deal
from tests.support.servers import Server
from tests.support.wins import WINS

RATE, SECONDS, CONNECTIONS, ASKERS, PLAYERS = 200, 6, 50, 12, 1000

# Every position of a won game of each kind.
MOVES = [replace(won, moves=won.moves[:n]).to_json() for won in WINS.values() for n in range(len(won.moves))]
random.Random(1).shuffle(MOVES)

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


async def post(connection: Connection, route: str, body: str, client: int) -> int:
    reader, writer = connection
    address = f"10.0.{client // 256 % 256}.{client % 256}"  # Only a label: each is another client.
    writer.write(
        f"POST /api/v1/{route} HTTP/1.1\r\nHost: localhost\r\nAccept-Encoding: gzip\r\n"
        f"X-Forwarded-For: {address}\r\nContent-Length: {len(body)}\r\n\r\n{body}".encode()
    )
    head = (await reader.readuntil(b"\r\n\r\n")).decode()
    await reader.readexactly(int(re.findall(r"content-length: (\d+)", head)[0]))
    return int(head.split()[1])


async def moves(port: int, name: str, total: int, rate: float) -> None:
    began, turns, bodies = time.perf_counter(), iter(range(total)), cycle(MOVES)
    waits: list[float] = []
    statuses: Counter[int] = Counter()

    async def player() -> None:
        connection = await asyncio.open_connection("127.0.0.1", port)
        for turn in turns:
            due = began + turn / rate
            await asyncio.sleep(due - time.perf_counter())
            statuses[await post(connection, "view", next(bodies), turn % PLAYERS)] += 1
            waits.append(1000 * (time.perf_counter() - due))
        connection[1].close()

    await asyncio.gather(*(player() for _ in range(CONNECTIONS)))
    cuts = statistics.quantiles(waits, n=100)
    timing = f", median {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms" if rate == RATE else ""
    print(f"{name}: {total / (time.perf_counter() - began):.0f} moves a second{timing}, {dict(statuses)}")


async def pester(port: int, numbers: "count[int]", statuses: Counter[int]) -> None:
    """Ask about deals with no shuffle, most of which take the coach's whole budget."""
    connection = await asyncio.open_connection("127.0.0.1", port)
    for number in numbers:
        question = json.dumps({"record": deal("crescent", number, shuffles=0).to_dict()})
        statuses[await post(connection, "verdict", question, number)] += 1
        await asyncio.sleep(0.2)


def megabytes(server: Server) -> float:
    return (
        int(re.findall(r"VmRSS:\s*(\d+)", Path(f"/proc/{server.process.pid}/status").read_text())[0]) / 1024
    )


async def measure(server: Server) -> None:
    run = RATE * SECONDS
    await moves(server.port, "flat out", run, float("inf"))
    await moves(server.port, "steady", run, RATE)
    before = megabytes(server)
    await moves(server.port, "ten runs, flat out", 10 * run, float("inf"))
    print(f"memory: {before:.1f} MB, then {megabytes(server):.1f} MB")
    numbers, statuses = count(1), Counter[int]()
    askers = [asyncio.create_task(pester(server.port, numbers, statuses)) for _ in range(ASKERS)]
    await asyncio.sleep(5)  # The worker starts and loads its kernel.
    await moves(server.port, "steady, with the coach saturated", 2 * run, RATE)
    print(f"the coach's answers: {dict(statuses)}")
    for asker in askers:
        asker.cancel()


def main() -> None:
    with Server("--proxy", "127.0.0.1", "--workers", "1") as server:
        asyncio.run(measure(server))


if __name__ == "__main__":
    main()
