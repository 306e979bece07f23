"""Where a win was last there. Every position before a winnable one is winnable, so bisection finds it."""

from dataclasses import dataclass

from demilune.coach.allowance import DEEP, ONE_ANSWER, QUICK, Abandoned, Allowance, search_once
from demilune.coach.history import History
from demilune.coach.winning_line import listed_win, winning_line
from demilune.rules.line import Line
from demilune.solver.search import UNKNOWN, Finding

BISECTING = 0.6  # The effort for the positions between the deal and the end.


@dataclass
class Bounds:
    """Counts of moves, found with every card known. The positions between them are undecided."""

    winnable: int  # The greatest known to be winnable, or -1.
    lost: int  # The least proven lost, or one past the end.
    line: Line = ()  # It wins from `winnable`.

    def learn(self, history: History, count: int, finding: Finding) -> None:
        """A verdict holds for its whole stretch, and a win for as far as the player followed it."""
        if finding.verdict == "unwinnable":
            self.lost = history.stretch(count).start
        elif finding.verdict == "winnable":
            self.winnable, self.line = count, finding.line
            while (last := history.stretch(kept := history.followed(count, self.line))[-1]) > count:
                self.line = history.carried(self.line[kept - count :], kept, last)
                self.winnable = count = last


def last_win(history: History, abandoned: Abandoned) -> Bounds:
    """The end is searched as a verdict is, so that the two agree."""
    bounds, allowance = Bounds(-1, len(history.positions)), Allowance(history.rules, BISECTING, abandoned)
    bounds.learn(history, len(history.moves), winning_line(history, ONE_ANSWER, abandoned))
    if bounds.winnable < 0 < bounds.lost:
        bounds.learn(history, 0, as_dealt(history, abandoned))
    for depth in QUICK / 4, QUICK, DEEP:  # The first is cheap, so that it always runs to its end.
        tried: set[int] = set()
        while not allowance.used_up and (count := _next_probe(history, bounds, tried)) is not None:
            tried.add(count)
            bounds.learn(history, count, allowance.search(history.positions[count], depth))
    for win in history.shown_wins:
        if (count := history.followed(0, win.moves)) > bounds.winnable:
            bounds.learn(history, count, Finding("winnable", win.moves[count:]))
    return bounds


def as_dealt(history: History, abandoned: Abandoned) -> Finding:
    finding = search_once(history.rules, history.positions[0], DEEP, abandoned)
    return (
        Finding("winnable", line)
        if finding == UNKNOWN and (line := listed_win(history, abandoned))
        else finding
    )


def _next_probe(history: History, bounds: Bounds, tried: set[int]) -> int | None:
    """The next position to search: before the first that stayed unknown, or else after the last."""
    undecided = [stretch[-1] for stretch in history.stretches if bounds.winnable < stretch[-1] < bounds.lost]
    silent = [at for at, count in enumerate(undecided) if count in tried]
    gap = (undecided[: silent[0]] or undecided[silent[-1] + 1 :]) if silent else undecided
    return gap[len(gap) // 2] if gap else None
