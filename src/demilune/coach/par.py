"""Par: the fewest shuffles with which the solver or the player has won a deal."""

from typing import NamedTuple

from demilune.coach.allowance import DEEP, DEEPEST, QUICK, Abandoned, Allowance
from demilune.coach.history import History
from demilune.rules.position import SHUFFLE


class Shuffles(NamedTuple):
    used: int
    par: int


def against_par(history: History, abandoned: Abandoned) -> Shuffles | None:
    """Only a win has a par, so asking is never help."""
    if SHUFFLE not in history.rules.actions or not history.rules.won(history.now):
        return None
    allowance, opening = Allowance(history.rules, DEEPEST + QUICK, abandoned), history.positions[0]
    par = used = history.moves.count(SHUFFLE)
    while par and (line := allowance.search(opening._replace(shuffles=min(par - 1, 4)), DEEP).line):
        par = line.count(SHUFFLE)
    return Shuffles(used, par)
