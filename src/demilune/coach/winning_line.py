"""The winning line from a record's end, chosen so that asking again after each move makes progress.

A fresh search after every move could go back and forth. But a search bounded by states always finds the
same line, so the coach searches from a fixed earlier position and keeps to that line while the record does.
It changes lines only after a move that cannot be reversed, or when the player leaves the line.
"""

from demilune.coach.thinker import DEEP, DEEPEST, QUICK, Thinker
from demilune.rules.position import DEAL
from demilune.solver.search import UNKNOWN, UNWINNABLE, Finding

EARLIER_STRETCHES = 3  # How far to look back for a line that has become hard to find.
CLOSE_TURNS = 8  # How many departures from the line are each answered by a search.


def winning_line(thinker: Thinker) -> Finding:
    history = thinker.history
    if (status := history.rules.status(history.now)) != "playing":
        return Finding("winnable") if status == "won" else UNWINNABLE
    end, starts = len(history.moves), [stretch.start for stretch in reversed(history.stretches)]
    # The opening comes first, so that a game played by hints alone keeps to one line throughout.
    deepest = dict.fromkeys([*starts[: 1 + EARLIER_STRETCHES], 0], DEEPEST)
    for start, effort in (0, DEEP), *deepest.items():
        finding = thinker.search(history.positions[start], effort)
        if finding.verdict == "unwinnable":
            return finding
        if finding.verdict == "winnable":
            if start == starts[0]:
                return _through_stretch(thinker, start, finding)
            if history.followed(start, finding.line) == end:
                return Finding("winnable", finding.line[end - start :])
    return UNKNOWN


def _through_stretch(thinker: Thinker, start: int, finding: Finding) -> Finding:
    """Bring a line from the start of the last stretch to its end, searching anew where the player left it."""
    history, line, turns = thinker.history, finding.line, 0
    end = len(history.moves)
    while (kept := history.followed(start, line)) < end:
        # After long wandering the strides double, which keeps the searches few.
        turn = min(kept + 2 ** max(turns - CLOSE_TURNS, 0), end)
        only_dealt = set(history.moves[kept:turn]) == {DEAL}  # The same line will do, dealt further.
        found = UNKNOWN if only_dealt else thinker.search(history.positions[turn], QUICK)
        line = found.line or history.carried(line[kept - start :], kept, turn)
        start, turns = turn, turns + 1
    return Finding("winnable", line[end - start :])
