"""One search for any game, over its own rules."""

from collections import Counter
from collections.abc import Hashable, Iterable
from functools import cache
from heapq import heappop, heappush
from itertools import accumulate
from math import inf, log2

from demilune.rules.game import Game
from demilune.rules.line import Line, Step
from demilune.rules.position import Cards, Position, Role
from demilune.solver.plain.trimming import trimmed
from demilune.solver.search import UNKNOWN, UNWINNABLE, Budget, Finding

MOST_STATES = 250_000  # Beyond this the answer is unknown, which bounds the memory.
STATE_COST = 20  # In a budget's states, so that one budget takes about as long here as in a compiled kernel.
CROWDING = 0.3  # Added as more positions share one distance, so that the search moves on.
IN_THE_WAY = 2  # Added for a card that lies above one which a foundation needs sooner.

_FAR = {Role.FOUNDATION: 0, Role.WASTE: 1, Role.STOCK: 1}

Trail = tuple["Trail", Line] | None


class Search:
    """It tries every legal move. A subclass says what is promising, and what may be left out."""

    exact = False  # Whether it is so small that no limit should cut it short.

    def __init__(self, rules: Game, start: Position) -> None:
        self.rules, turns = rules, _turns(rules, start)
        self._heaps = [at for at, pile in enumerate(rules.piles) if turns and pile.role not in _FAR]
        self._in_the_way = cache(lambda cards: _in_the_way(cards, turns))

    @classmethod
    def run(cls, rules: Game, position: Position, budget: Budget) -> Finding:
        return _best_first(cls(rules, position), position, budget)

    def steps(self, position: Position) -> Iterable[Step]:
        """Where the search may go next. If the position can be won, so can one of these."""
        return (((move,), self.rules.apply(position, move)) for move in self.rules.legal(position))

    def essence(self, position: Position) -> Hashable:
        """Equal only for positions that are both winnable or both lost."""
        return position

    def distance(self, position: Position) -> float:
        """A guess at how far off a win is. A card counts for less as it nears a foundation."""
        in_the_way = sum(self._in_the_way(position.piles[heap]) for heap in self._heaps)
        return IN_THE_WAY * in_the_way + sum(
            _FAR.get(pile.role, 2) * len(cards)
            for pile, cards in zip(self.rules.piles, position.piles, strict=True)
        )


def _turns(rules: Game, start: Position) -> dict[str, int]:
    """The least height at which a foundation could take each card that one needs."""
    turns: dict[str, int] = {}
    for home in rules.piles_of(Role.FOUNDATION):
        for turn, card in enumerate(rules.needs(start, home), len(start.piles[home])):
            turns[card] = min(turn, turns.get(card, turn))
    return turns


def _in_the_way(cards: Cards, turns: dict[str, int]) -> int:
    """How many of a pile's cards lie above one whose turn comes sooner."""
    order = [turns.get(card, inf) for card in cards]
    return sum(turn > soonest for turn, soonest in zip(order, accumulate(order, min), strict=True))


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
