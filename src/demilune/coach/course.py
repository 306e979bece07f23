"""The winning line from a record's end, chosen so that asking again after each move makes progress.

A fresh search after every move could go back and forth. But a search bounded by states always finds the
same line, so the coach searches from a fixed earlier position and keeps to that line while the record does.
It changes lines only after a move that cannot be reversed, or when the player leaves the line.
"""

from collections.abc import Callable

from demilune.coach.history import History, without_loops
from demilune.solver import search, warm_up
from demilune.solver.finding import UNKNOWN, UNWINNABLE, Budget, Finding

QUICK, DEEP, DEEPEST = 100_000, 450_000, 2_500_000  # States.
EARLIER_STRETCHES = 3  # How far to look back for a line that has become hard to find.
CLOSE_TURNS = 8  # How many departures from the line are each answered by a search.

_MOST_REMEMBERED = 256
_remembered: dict[object, Finding] = {}


class Thinker:
    """Searches of one game's positions, which share one allowance of CPU time."""

    def __init__(self, history: History, seconds: float, abandoned: Callable[[], bool]) -> None:
        warm_up(history.rules.name)
        self.history, self.clock = history, Budget(seconds, abandoned=abandoned)

    @property
    def tired(self) -> bool:
        return not self.clock.spend(0)

    def budget(self, states: int) -> Budget:
        return Budget(self.clock.seconds - self.clock.elapsed, states, self.clock.abandoned)

    def search(self, count: int, states: int) -> Finding:
        """The finding after this many moves."""
        rules, position = self.history.rules, self.history.positions[count]
        key = rules.name, *rules.options.items(), position, states
        if known := _remembered.get(key):
            return known
        verdict, line = search(rules, position, self.budget(states))
        finding = Finding(verdict, without_loops(rules, position, line))
        if not self.tired:  # Only then would the same search end in the same way.
            if len(_remembered) >= _MOST_REMEMBERED:
                _remembered.clear()
            _remembered[key] = finding
        return finding


def course(thinker: Thinker) -> Finding:
    history = thinker.history
    if (status := history.rules.status(history.now)) != "playing":
        return Finding("winnable") if status == "won" else UNWINNABLE
    end, starts = len(history.moves), [stretch.start for stretch in reversed(history.stretches)]
    for states, looks in (DEEP, 1 + EARLIER_STRETCHES), (DEEPEST, 1):
        # The opening comes first, so that a game played by hints alone keeps to one line throughout.
        for start in dict.fromkeys([0, *starts[:looks]]):
            finding = thinker.search(start, states)
            if finding.verdict == "unwinnable":
                return finding
            if finding.verdict == "winnable":
                if start == starts[0]:
                    return _through_stretch(thinker, start, finding)
                if history.followed(start, finding.line) == end:
                    return Finding("winnable", finding.line[end - start :])
            if thinker.tired:
                return UNKNOWN
    return UNKNOWN


def _through_stretch(thinker: Thinker, start: int, finding: Finding) -> Finding:
    """Bring a line from the start of the last stretch to its end, searching anew where the player left it."""
    history, line, turns = thinker.history, finding.line, 0
    end = len(history.moves)
    while (kept := history.followed(start, line)) < end:
        # After long wandering the strides double, which keeps the searches few.
        turn = min(kept + 2 ** max(turns - CLOSE_TURNS, 0), end)
        found = UNKNOWN if thinker.tired else thinker.search(turn, QUICK)
        line = found.line or history.carried(line[kept - start :], kept, turn)
        start, turns = turn, turns + 1
    return Finding("winnable", line[end - start :])
