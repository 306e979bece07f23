"""One search for any game, over its own rules."""

from collections import Counter
from collections.abc import Hashable, Iterable
from heapq import heappop, heappush
from math import log2

from demilune.rules.game import Game
from demilune.rules.line import Line, Step
from demilune.rules.position import Position, Role
from demilune.solver.plain.trimming import trimmed
from demilune.solver.search import UNKNOWN, UNWINNABLE, Budget, Finding

MOST_STATES = 250_000  # Beyond this the answer is unknown, which bounds the memory.
STATE_COST = 20  # In a budget's states, so that one budget takes about as long here as in a compiled kernel.
CROWDING = 0.3  # Added as more positions share one distance, so that the search moves on.

_FAR = {Role.FOUNDATION: 0, Role.WASTE: 1, Role.STOCK: 1}

Trail = tuple["Trail", Line] | None


class Search:
    """It tries every legal move. A subclass says what is promising, and what may be left out."""

    exact = False  # Whether it is so small that no limit should cut it short.

    def __init__(self, rules: Game) -> None:
        self.rules = rules

    @classmethod
    def run(cls, rules: Game, position: Position, budget: Budget) -> Finding:
        return _best_first(cls(rules), position, budget)

    def steps(self, position: Position) -> Iterable[Step]:
        """Where the search may go next. If the position can be won, so can one of these."""
        return (((move,), self.rules.apply(position, move)) for move in self.rules.legal(position))

    def essence(self, position: Position) -> Hashable:
        """Equal only for positions that are both winnable or both lost."""
        return position

    def distance(self, position: Position) -> float:
        """A guess at how far off a win is. A card counts for less as it nears a foundation."""
        return sum(
            _FAR.get(pile.role, 2) * len(cards)
            for pile, cards in zip(self.rules.piles, position.piles, strict=True)
        )


def _best_first(search: Search, position: Position, budget: Budget) -> Finding:
    """Distances only order the work, so running out of positions proves a loss."""
    rules, seen = search.rules, {search.essence(position)}
    queue: list[tuple[float, int, Position, Trail]] = [(0, 0, position, None)]
    crowds: Counter[int] = Counter()
    while queue:
        spent = not budget.spend(0) or len(seen) > MOST_STATES
        if spent and (not search.exact or budget.abandoned()):
            return UNKNOWN
        _, _, before, trail = heappop(queue)
        for moves, after in search.steps(before):
            if (essence := search.essence(after)) in seen:
                continue
            seen.add(essence)
            budget.used += STATE_COST
            if rules.won(after):
                return Finding("winnable", trimmed(rules, position, _line((trail, moves)), budget))
            distance = search.distance(after)
            crowds[int(distance)] += 1
            cost = distance + CROWDING * log2(crowds[int(distance)])
            heappush(queue, (cost, -len(seen), after, (trail, moves)))
    return UNWINNABLE


def _line(trail: Trail) -> Line:
    line: Line = ()
    while trail:
        trail, moves = trail
        line = moves + line
    return line
