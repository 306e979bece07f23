"""Keeps the coach to its plan for as long as the player does, since fresh plans could undo each other."""

from collections.abc import Callable

from demilune.coach.history import History
from demilune.rules.line import Line
from demilune.rules.position import DEAL

CLOSE_TURNS = 8  # How many departures from the plan are each answered by a new one.


def kept_to(history: History, start: int, line: Line, replan: Callable[[int], Line]) -> Line:
    """What is left of a line from `start`, or of those that took its place where it ended or was left."""
    turns, end = 0, len(history.moves)
    while (kept := history.followed(start, line)) < end or start < end == start + len(line):
        rest, undoable = line[kept - start :], history.stretch(kept)[-1]
        dealt = next((at for at in range(kept, undoable) if history.moves[at] != DEAL), undoable)
        if line and not rest:
            start, line = kept, replan(kept)
        elif line and dealt > kept:  # The same line will do, dealt further.
            start, line = dealt, history.carried(rest, kept, dealt)
        else:
            # If the player keeps leaving the plan, skip ahead in doubling steps to limit the searches.
            start, turns = min(kept + 2 ** max(turns - CLOSE_TURNS, 0), end), turns + 1
            line = replan(start) or (history.carried(rest, kept, start) if rest and start <= undoable else ())
    return line[end - start :]


def kept_since_news(history: History, fresh: Callable[[History], Line]) -> Line:
    """For a plan that lasts until a new card shows."""
    start = history.last_new_card
    return kept_to(history, start, fresh(history.until(start)), lambda count: fresh(history.until(count)))
