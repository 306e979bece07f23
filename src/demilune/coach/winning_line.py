"""The winning line from a record's end, chosen so that asking again after each move makes progress.

A fresh search after every move could go back and forth. But a search bounded by states always finds the
same line, so the coach searches from a fixed earlier position and keeps to that line while the record does.
It changes lines only after a move that cannot be reversed, or when the player leaves the line.
"""

from demilune.coach.allowance import DEEP, DEEPEST, QUICK, Abandoned, Allowance, search_once
from demilune.coach.following import kept_to
from demilune.coach.history import History
from demilune.coach.registry import coaching_of
from demilune.coach.safe_line import keeps_chances, safest
from demilune.dealing import proving_rules
from demilune.dealing.long_wins import stored_win
from demilune.rules.game import Game
from demilune.rules.line import Line
from demilune.solver.registry import searcher_of
from demilune.solver.search import UNKNOWN, UNWINNABLE, Finding

EARLIER_STRETCHES = 3  # How far to look back for a line that has become hard to find.
LAST_TRIES = 4  # How many positions of the last stretch the careful player starts from, when all else fails.
OVERTIME = 0.25  # The effort that it may spend on earlier positions, once the solver has used up its own.


def opening_states(rules: Game) -> int:
    """What the first search of a deal may spend. A listed deal that needs more has its line stored."""
    return round(DEEP * searcher_of(rules).pace)


def listed_win(history: History, abandoned: Abandoned) -> Line:
    """A win from the opening, if the deal is on a list. It is won under that list's options."""
    number = history.deal
    if number is None or not (rules := proving_rules(history.rules, number)):
        return ()
    return stored_win(rules, number) or search_once(rules, rules.deal(number), DEEP, abandoned).line


def winning_line(history: History, effort: float, abandoned: Abandoned) -> Finding:
    """With every card known. A win that the player was shown comes first, so as not to contradict it."""
    rules = history.rules
    if (status := rules.status(history.now)) != "playing":
        return Finding("winnable") if status == "won" else UNWINNABLE
    allowance = Allowance(rules, effort, abandoned)
    if shown := history.shown_win():
        return _through_stretch(history, allowance, shown.start, shown.moves[shown.start :])
    if (finding := _searched(history, allowance)) != UNKNOWN:
        return finding
    if shown := history.shown_win(shown_later=True):
        return Finding("winnable", shown.moves[len(history.moves) :])
    return UNWINNABLE if coaching_of(rules).dead_end(history) else UNKNOWN


def _searched(history: History, allowance: Allowance) -> Finding:
    end, starts = len(history.moves), [stretch.start for stretch in reversed(history.stretches)]
    # The opening comes first, so that a game played by hints alone keeps to one line throughout.
    deepest = dict.fromkeys([*starts[: 1 + EARLIER_STRETCHES], 0], DEEPEST)
    # An effort of 0 runs only the careful player, so that chances above 0 always come with a win.
    last_tries = dict.fromkeys([*history.stretches[-1][:LAST_TRIES], end], 0)
    for start, effort in (0, DEEP), *deepest.items(), *last_tries.items():
        if start < end and allowance.spent > allowance.effort + OVERTIME:
            continue
        finding = _find(history, allowance, start, effort)
        if finding.verdict == "unwinnable":
            return finding
        if finding.verdict == "winnable" and history.followed(start, finding.line) >= starts[0]:
            return _through_stretch(history, allowance, start, finding.line)
    return UNKNOWN


def _find(history: History, allowance: Allowance, count: int, effort: float) -> Finding:
    position, easiest = history.positions[count], coaching_of(history.rules).easiest_win
    finding = allowance.search(position, effort) if effort else UNKNOWN
    if finding == UNWINNABLE or allowance.abandoned():
        return finding
    line = easiest(allowance, position, finding.line)
    if not line and not count:
        line = easiest(allowance, position, listed_win(history, allowance.abandoned))
    return Finding("winnable", line) if line else UNKNOWN


def _through_stretch(history: History, allowance: Allowance, start: int, line: Line) -> Finding:
    """Bring a line that the record kept to as far as the last stretch to its end."""

    def replan(count: int) -> Line:
        found = allowance.search(history.positions[count], QUICK).line
        return found if keeps_chances(history.until(count), found) else ()

    first = max(start, history.stretches[-1].start)
    safe = safest(history.until(first), line[first - start :])
    return Finding("winnable", kept_to(history, first, safe, replan))
