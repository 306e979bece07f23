"""Among lines that win, one that keeps the chances. A solver's can lead where no person could go on."""

from itertools import islice

from demilune.coach.chances import chances
from demilune.coach.history import History
from demilune.coach.registry import coaching_of
from demilune.coach.steps import played
from demilune.rules.line import Line

FALL = 0.2  # The most that a hinted move should cost.
RIVALS = 4  # How many other lines are tried.


def keeps_chances(history: History, line: Line) -> bool:
    """Whether the line's first move that cannot be undone leaves the chances about where they are."""
    coaching = coaching_of(history.rules)
    if not (line and coaching.player and coaching.likely_wins) or history.has_secrets:
        return True
    left = _chances_left(history, line)
    return left >= 1 - FALL or left >= chances(coaching.player, history) - FALL


def safest(history: History, line: Line) -> Line:
    likely_wins = coaching_of(history.rules).likely_wins
    if not likely_wins or keeps_chances(history, line):
        return line
    tried = [line]
    for rival in islice(likely_wins(history), RIVALS):
        if keeps_chances(history, rival):
            return rival
        tried.append(rival)
    return max(tried, key=lambda each: _chances_left(history, each))


def _chances_left(history: History, line: Line) -> float:
    player, steps = coaching_of(history.rules).player, played(history.rules, history.now, line)
    assert player
    lasting = next((count for count, step in enumerate(steps, 1) if not step.way_back), len(line))
    return chances(player, history.then(line[:lasting]))
