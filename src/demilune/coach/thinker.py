"""The searches behind one answer. They are bounded by states, so every process gives the same answer."""

from collections import OrderedDict
from collections.abc import Callable

from demilune.coach.history import History
from demilune.rules.game import Game
from demilune.rules.line import without_loops
from demilune.rules.position import Position
from demilune.solver.registry import search, searcher_of
from demilune.solver.search import UNKNOWN, Budget, Finding

# Efforts, in the seconds that a search takes at its usual pace.
QUICK, DEEP, DEEPEST = 0.1, 0.35, 0.75

_MOST_KEPT = 256
_kept: OrderedDict[object, tuple[Finding, int]] = OrderedDict()  # Each with the states that it took.


class Thinker:
    def __init__(self, history: History, effort: float, abandoned: Callable[[], bool]) -> None:
        self.history, self.effort, self.abandoned = history, effort, abandoned
        self.spent, self._pace = 0.0, searcher_of(history.rules.name).pace

    @property
    def tired(self) -> bool:
        return self.spent >= self.effort or self.abandoned()

    def search(self, position: Position, effort: float) -> Finding:
        """A finding that was kept costs the effort that it first did, so keeping it changes no answer."""
        if self.tired:
            return UNKNOWN
        states = round(self._pace * min(effort, self.effort - self.spent))
        finding, used = kept_search(self.history.rules, position, states, self.abandoned)
        self.charge(used)
        return finding

    def charge(self, states: int) -> None:
        self.spent += states / self._pace


def kept_search(
    rules: Game, position: Position, states: int, abandoned: Callable[[], bool]
) -> tuple[Finding, int]:
    """A finding, and the states that it first took."""
    key = type(rules), *rules.options.items(), position, states
    if key not in _kept:
        budget = Budget(states=states, abandoned=abandoned)
        verdict, line = search(rules, position, budget)
        if abandoned():
            return UNKNOWN, 0
        if len(_kept) >= _MOST_KEPT:
            _kept.popitem(last=False)
        _kept[key] = Finding(verdict, without_loops(rules, position, line)), budget.used
    return _kept[key]
