"""How much searching one answer may do. It is counted in states, so every process gives the same answer."""

from collections import OrderedDict
from collections.abc import Callable

from demilune.rules.game import Game
from demilune.rules.line import without_loops
from demilune.rules.position import Position
from demilune.solver.registry import search, searcher_of
from demilune.solver.search import UNKNOWN, Budget, Finding

# Efforts, in the seconds that a search takes at its usual pace.
QUICK, DEEP, DEEPEST = 0.1, 0.35, 0.75
ONE_ANSWER = DEEP + DEEPEST

_MOST_KEPT = 256
_kept: OrderedDict[object, tuple[Finding, int]] = OrderedDict()  # Each with the states that it took.

Abandoned = Callable[[], bool]


class Allowance:
    def __init__(self, rules: Game, effort: float, abandoned: Abandoned = lambda: False) -> None:
        self.rules, self.effort, self.abandoned = rules, effort, abandoned
        self.spent, self._pace = 0.0, searcher_of(rules).pace

    @property
    def used_up(self) -> bool:
        return self.spent >= self.effort or self.abandoned()

    def search(self, position: Position, effort: float) -> Finding:
        """A cached finding is charged its original effort, so the cache never changes an answer."""
        if self.used_up:
            return UNKNOWN
        states = round(self._pace * min(effort, self.effort - self.spent))
        if (key := (self.rules, position, states)) not in _kept:
            budget = Budget(states=states, abandoned=self.abandoned)
            verdict, line = search(self.rules, position, budget)
            if self.abandoned():
                return UNKNOWN
            if len(_kept) >= _MOST_KEPT:
                _kept.popitem(last=False)
            _kept[key] = Finding(verdict, without_loops(self.rules, position, line)), budget.used
        finding, used = _kept[key]
        self.charge(used)
        return finding

    def charge(self, states: int) -> None:
        self.spent += states / self._pace


def search_once(
    rules: Game, position: Position, effort: float, abandoned: Abandoned = lambda: False
) -> Finding:
    return Allowance(rules, effort, abandoned).search(position, effort)
