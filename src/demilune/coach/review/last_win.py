"""Where a win was last there. Every position before a winnable one is winnable, so bisection finds it."""

from collections.abc import Callable
from dataclasses import dataclass

from demilune.coach.history import History
from demilune.coach.thinker import DEEP, QUICK, Thinker
from demilune.coach.winning_line import listed_win, winning_line
from demilune.rules.line import Line
from demilune.solver.search import UNKNOWN, Finding


@dataclass
class Bounds:
    """Counts of moves, found with every card known. The positions between them are undecided."""

    winnable: int  # The greatest known to be winnable, or -1.
    lost: int  # The least proven lost, or one past the end.
    line: Line = ()  # It wins from `winnable`.

    def learn(self, history: History, count: int, finding: Finding) -> None:
        """One position speaks for its whole stretch, and a line for as long as the player kept to it."""
        if finding.verdict == "unwinnable":
            self.lost = _stretch(history, count).start
        elif finding.verdict == "winnable":
            self.winnable, self.line = count, finding.line
            while (last := _stretch(history, kept := history.followed(count, self.line))[-1]) > count:
                self.line = history.carried(self.line[kept - count :], kept, last)
                self.winnable = count = last


def last_win(history: History, effort: float, abandoned: Callable[[], bool]) -> Bounds:
    """The end is searched as a verdict is, so that the two agree. The rest gets as much effort again."""
    bounds = Bounds(-1, len(history.positions))
    bounds.learn(history, len(history.moves), winning_line(Thinker(history, effort, abandoned)))
    thinker = Thinker(history, effort, abandoned)
    if bounds.winnable < 0 < bounds.lost:
        opening = thinker.search(history.positions[0], DEEP)
        if opening == UNKNOWN and (line := listed_win(history, abandoned)):
            opening = Finding("winnable", line)
        bounds.learn(history, 0, opening)
    for depth in QUICK, DEEP:
        tried: set[int] = set()
        while not thinker.tired and (count := _next_probe(history, bounds, tried)) is not None:
            tried.add(count)
            bounds.learn(history, count, thinker.search(history.positions[count], depth))
    return bounds


def _next_probe(history: History, bounds: Bounds, tried: set[int]) -> int | None:
    """Wins are sought before the first position that gave no answer, and then proofs after the last."""
    undecided = [stretch[-1] for stretch in history.stretches if bounds.winnable < stretch[-1] < bounds.lost]
    silent = [at for at, count in enumerate(undecided) if count in tried]
    gap = (undecided[: silent[0]] or undecided[silent[-1] + 1 :]) if silent else undecided
    return gap[len(gap) // 2] if gap else None


def _stretch(history: History, count: int) -> range:
    return next(stretch for stretch in history.stretches if count in stretch)
