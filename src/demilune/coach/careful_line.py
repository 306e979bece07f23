"""The Crescent win that a person could best follow: a careful player's, with one aim at a time."""

from functools import lru_cache
from itertools import groupby

from demilune.coach.chances import odds
from demilune.coach.review.causes import needed_for
from demilune.games.crescent import FOUNDATIONS
from demilune.rules.game import Game
from demilune.rules.line import Line, without_loops
from demilune.rules.position import SHUFFLE, Position


def careful_line(rules: Game, position: Position) -> Line:
    """Empty if the careful player never wins from here."""
    if not (wins := odds(rules, position).wins):
        return ()
    from demilune.solver.crescent.planner import tidied  # Only now, since it loads Numba.

    line = tidied(rules, position, min(wins, key=_left_at_shuffles))
    return without_loops(rules, position, _aim_by_aim(line))


def _left_at_shuffles(line: Line) -> int:
    """The cards still out at each shuffle, added up. The fewer, the more a player who strays has in hand."""
    left = total = 0
    for move in reversed(line):
        left += (move.target in FOUNDATIONS) - (move.source in FOUNDATIONS)
        total += left * (move == SHUFFLE)
    return total


@lru_cache(maxsize=64)
def _aim_by_aim(line: Line) -> Line:
    """The same moves, with the card that is nearest to home always fetched first."""
    ordered: Line = ()
    for _, between_shuffles in groupby(line, SHUFFLE.__eq__):
        left = list(between_shuffles)
        while homing := [at for at, move in enumerate(left) if move.target in FOUNDATIONS]:
            aim = min((needed_for(tuple(left), at) for at in homing), key=len)
            ordered += aim
            for move in aim:
                left.remove(move)
        ordered += tuple(left)
    return ordered
