"""One search for any game, over its own rules. The game says what is promising and what may be left out."""

from collections import Counter
from heapq import heappop, heappush
from math import log2

from demilune.rules.game import Game
from demilune.rules.position import Move, Position
from demilune.solver.plain.trimming import trimmed
from demilune.solver.search import UNKNOWN, UNWINNABLE, Budget, Finding

MOST_STATES = 250_000  # Beyond this the answer is unknown, which bounds the memory.
STATE_COST = 20  # In a budget's states, so that one budget takes about as long here as in a compiled kernel.
CROWDING = 0.3  # What each doubling of equally distant positions adds, which drains plateaus.
TOLL = 0.05  # What each further move in a step adds, so that the shorter of two like steps goes first.

Trail = tuple["Trail", tuple[Move, ...]] | None


def search(rules: Game, position: Position, budget: Budget) -> Finding:
    """Scores only order the work, so a search that runs out of positions is a proof."""
    seen = {rules.essence(position)}
    queues: dict[int, list[tuple[float, int, Position, Trail]]] = {0: [(0, 0, position, None)]}
    crowds: Counter[tuple[int, int]] = Counter()
    while busy := [queue for queue in queues.values() if queue]:
        spent = not budget.spend(0) or len(seen) > MOST_STATES
        if spent and (not rules.always_exact or budget.abandoned()):
            return UNKNOWN
        for queue in busy:
            _, _, before, trail = heappop(queue)
            for moves, after in rules.steps(before):
                if (essence := rules.essence(after)) in seen:
                    continue
                seen.add(essence)
                budget.used += STATE_COST
                if rules.won(after):
                    return Finding(
                        "winnable", trimmed(rules, position, _line((trail, moves)), lambda: _in_time(budget))
                    )
                stage, distance = rules.stage(after), rules.distance(after)
                crowds[stage, int(distance)] += 1
                cost = distance + CROWDING * log2(crowds[stage, int(distance)]) + TOLL * (len(moves) - 1)
                heappush(queues.setdefault(stage, []), (cost, -len(seen), after, (trail, moves)))
    return UNWINNABLE


def _in_time(budget: Budget) -> bool:
    return budget.elapsed < budget.seconds and not budget.abandoned()


def _line(trail: Trail) -> tuple[Move, ...]:
    line: tuple[Move, ...] = ()
    while trail:
        trail, moves = trail
        line = moves + line
    return line
