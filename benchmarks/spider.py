"""Spider's solver and its fair plans: `python -m benchmarks.spider solve|plans|chances SUITS DEALS`."""

import resource
import sys
import time
from statistics import median

from demilune import deal, solve
from demilune.games import find_game
from demilune.rules.line import end_of
from demilune.solver.registry import load_kernel
from demilune.solver.spider.search import plan, wins
from players.intervals import share


def report_solving(suits: int, numbers: range) -> None:
    solutions = [solve(deal("spider", number, suits=suits), seconds=20) for number in numbers]
    for limit in 0.1, 2, 20:
        print(f"Won in {limit} s: {share([bool(s.moves) and s.seconds <= limit for s in solutions])}")
    print(f"Median: {1000 * median(s.seconds for s in solutions):.0f} ms,", end=" ")
    print(f"{median(len(s.moves) for s in solutions if s.moves):.0f} moves.")
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB.")


def report_plans(suits: int, numbers: range) -> None:
    rules, won, times, lengths = find_game("spider", {"suits": suits}), [], [], []
    for number in numbers:
        position, length = rules.deal(number), 0
        while True:
            began = time.process_time()
            line = plan(rules, position, frozenset())
            times.append(1000 * (time.process_time() - began))
            if not line:
                break
            position, length = end_of(rules, position, line), length + len(line)
        won.append(rules.won(position))
        lengths += [length] * won[-1]
    print(f"Won: {share(won)}, in {median(lengths or [0]):.0f} moves at the median.")
    print(f"A plan: median {median(times):.1f} ms, worst {max(times):.0f} ms.")


def report_chances(suits: int, numbers: range) -> None:
    rules, began = find_game("spider", {"suits": suits}), time.process_time()
    won = [wins(rules, rules.deal(number), number) for number in numbers]
    print(f"Won: {share(won)}, in {1000 * (time.process_time() - began) / len(numbers):.1f} ms a game.")


def main(task: str, suits: str, deals: str) -> None:
    load_kernel("spider")
    report = {"solve": report_solving, "plans": report_plans, "chances": report_chances}[task]
    report(int(suits), range(1, int(deals) + 1))


if __name__ == "__main__":
    main(*sys.argv[1:])
