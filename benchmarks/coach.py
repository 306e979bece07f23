"""CPU time of the coach's answers, on one core: `python -m benchmarks.coach [DEALS]`."""

import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from demilune import Record, deal, hint, replay
from demilune.records.record import positions
from demilune.solver.registry import load_kernel
from players.coached import ask
from players.crescent import simply_played


def by_hints(record: Record) -> str:
    """Ask, play and ask again, as a script would."""
    while move := hint(record).move:
        record = record.play(move)
    passed = list(positions(record))
    return replay(record).status if len(set(passed)) == len(passed) else "looped"


def measure(title: str, records: list[Record], work: Callable[[Record], object]) -> None:
    times, results = [], Counter[object]()
    for record in records:
        began = time.process_time()
        results[work(record)] += 1
        times.append(1000 * (time.process_time() - began))
    print(f"{title}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms, {dict(results)}")


def main(deals: int = 40) -> None:
    load_kernel("crescent")
    numbers = range(1, deals + 1)
    fresh = [deal("crescent", number, shuffles=3) for number in numbers]
    ended = [simply_played(number, 3) for number in numbers]
    midway = [replace(record, moves=record.moves[: len(record.moves) // 2]) for record in ended]
    criss_cross = [deal("criss-cross", number) for number in numbers]
    measure("First hint, fresh Hard deal", fresh, lambda record: ask("hint", record)["verdict"])
    measure("First hint, halfway through simple play", midway, lambda record: ask("hint", record)["verdict"])
    measure("Peek, Criss Cross", criss_cross, lambda record: ask("hint", record, peek=True)["verdict"])
    measure("Dead end, after simple play", ended, lambda record: ask("dead-end", record)["lost"])
    measure("A whole Hard game by hints", fresh[: deals // 2], by_hints)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
