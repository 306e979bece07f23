"""The winning line from a record's end, chosen so that asking again after each move makes progress.

A fresh search after every move could go back and forth. But a search bounded by states always finds the
same line, so the coach searches from a fixed earlier position and keeps to that line while the record does.
It changes lines only after a move that cannot be reversed, or when the player leaves the line.
"""

from collections.abc import Callable
from itertools import product

from demilune.coach.history import History, Line, without_loops
from demilune.rules.position import DEAL
from demilune.solver import SEARCHERS, search, warm_up
from demilune.solver.search import UNKNOWN, UNWINNABLE, Budget, Finding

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
        if known := _remembered.get(key := self._key(count, states)):
            return known
        verdict, line = search(rules, position, self.budget(states))
        finding = Finding(verdict, without_loops(rules, position, line))
        if line or not self.tired:  # With more time, a search that was cut short might do better.
            if len(_remembered) >= _MOST_REMEMBERED:
                _remembered.clear()
            _remembered[key] = finding
        return finding

    def recall(self) -> Line:
        """The rest of a line that was found earlier, if the player has kept to it ever since."""
        history, end = self.history, len(self.history.moves)
        for stretch, states in product(history.stretches, (QUICK, DEEP, DEEPEST)):
            line = _remembered.get(self._key(stretch.start, states), UNKNOWN).line
            if line and history.followed(stretch.start, line) == end:
                return line[end - stretch.start :]
        return ()

    def _key(self, count: int, states: int) -> object:
        rules = self.history.rules
        return rules.name, *rules.options.items(), self.history.positions[count], states


def course(thinker: Thinker) -> Finding:
    history = thinker.history
    if (status := history.rules.status(history.now)) != "playing":
        return Finding("winnable") if status == "won" else UNWINNABLE
    end, starts = len(history.moves), [stretch.start for stretch in reversed(history.stretches)]
    if history.rules.name not in SEARCHERS and (line := thinker.recall()):
        return Finding("winnable", line)
    for start, states in _probes(history.rules.name, starts):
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


def _probes(game_name: str, starts: list[int]) -> list[tuple[int, int]]:
    """Each count to search from, with its states. `starts` are those of the stretches, the latest first."""
    # The opening comes first, so that a game played by hints alone keeps to one line throughout.
    deep = [(start, DEEP) for start in (0, *starts[: 1 + EARLIER_STRETCHES])]
    # The shared search is slower, and a deep one of a hard opening would leave no time for the present.
    first = [] if game_name in SEARCHERS else [(0, QUICK), (starts[0], DEEP)]
    return list(dict.fromkeys([*first, *deep, (0, DEEPEST), (starts[0], DEEPEST)]))


def _through_stretch(thinker: Thinker, start: int, finding: Finding) -> Finding:
    """Bring a line from the start of the last stretch to its end, searching anew where the player left it."""
    history, line, turns = thinker.history, finding.line, 0
    end = len(history.moves)
    while (kept := history.followed(start, line)) < end:
        # After long wandering the strides double, which keeps the searches few.
        turn = min(kept + 2 ** max(turns - CLOSE_TURNS, 0), end)
        only_dealt = set(history.moves[kept:turn]) == {DEAL}  # The same line will do, dealt further.
        found = UNKNOWN if only_dealt or thinker.tired else thinker.search(turn, QUICK)
        line = found.line or history.carried(line[kept - start :], kept, turn)
        start, turns = turn, turns + 1
    return Finding("winnable", line[end - start :])
