"""Par: the fewest shuffles with which the solver or the player has won a deal."""

from collections.abc import Callable
from typing import NamedTuple

from demilune.coach.history import History
from demilune.coach.thinker import DEEP, DEEPEST, QUICK, Thinker
from demilune.rules.position import SHUFFLE


class Shuffles(NamedTuple):
    used: int
    par: int


def against_par(history: History, abandoned: Callable[[], bool]) -> Shuffles:
    """For a game that is won."""
    thinker, opening = Thinker(history, DEEPEST + QUICK, abandoned), history.positions[0]
    par = used = history.moves.count(SHUFFLE)
    while par and (line := thinker.search(opening._replace(shuffles=min(par - 1, 4)), DEEP).line):
        par = line.count(SHUFFLE)
    return Shuffles(used, par)
