"""The CPU time of each kernel's jobs, with the Python around them: `python -m benchmarks.kernels`."""

import time
from collections.abc import Callable

from demilune import deal, solve
from demilune.games import find_game
from demilune.rules.game import Game
from demilune.solver.crescent.planner import planned_wins
from demilune.solver.registry import blind_plan, player_wins, search
from demilune.solver.search import Budget

CRESCENT = find_game("crescent", {"shuffles": 3})
KLONDIKE = find_game("klondike", {"draw": 3})
SPIDER = find_game("spider", {"suits": 4})


def searching(rules: Game, states: int) -> Callable[[int], object]:
    return lambda number: search(rules, rules.deal(number), Budget(states=states))


def planning(rules: Game) -> Callable[[int], object]:
    def plan(number: int) -> object:
        start = rules.deal(number)
        down = (card.id for at in range(len(start.down)) for card in start.piles[at][: start.down[at]])
        return blind_plan(rules, start, frozenset(down))

    return plan


def playing(rules: Game) -> Callable[[int], object]:
    return lambda number: player_wins(rules, rules.deal(number), number)


# Each with how many deals it is timed on.
JOBS: dict[str, tuple[int, Callable[[int], object]]] = {
    "Crescent, one try": (200, searching(CRESCENT, 10_000)),
    "Crescent, 16 careful games": (40, lambda n: planned_wins(CRESCENT, CRESCENT.deal(n), range(16))),
    "Klondike, a short search": (800, searching(KLONDIKE, 13_000)),
    "Klondike, a million states": (4, lambda _: searching(KLONDIKE, 1_000_000)(211)),
    "Klondike, a plan": (80, planning(KLONDIKE)),
    "Klondike, a game": (4000, playing(KLONDIKE)),
    "Spider, a search": (120, searching(SPIDER, 200_000)),
    "Spider, a plan": (4000, planning(SPIDER)),
    "Spider, a game": (400, playing(SPIDER)),
}


def main() -> None:
    for rules in CRESCENT, KLONDIKE, SPIDER:
        solve(deal(rules.name, 1), states=100)  # This loads the kernel.
    for title, (deals, job) in JOBS.items():
        began = time.process_time()
        for number in range(1, deals + 1):
            job(number)
        print(f"{title}: {1000 * (time.process_time() - began) / deals:.2f} ms", flush=True)


if __name__ == "__main__":
    main()
