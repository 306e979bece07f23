"""The Crescent win that a person could best follow: one aim at a time, with good chances if they stray."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby

from demilune.coach.allowance import Allowance
from demilune.coach.crescent.player import CAREFUL, careful_game, careful_wins
from demilune.coach.history import History
from demilune.games.crescent import FOUNDATIONS
from demilune.rules.game import Game
from demilune.rules.line import Line, end_of, without_loops
from demilune.rules.position import SHUFFLE, Move, Position
from demilune.solver.crescent.planner import planned_wins, tidied

RIVALS = 3  # How many of the careful player's wins are set against the solver's.
SHARES = (0.15, 0.3, 0.45)  # How far along a line its chances are tried. Later, all lines are much alike.
SEEDS = range(100, 104)  # One game for each, at each of those places.


def easiest_win(allowance: Allowance, position: Position, found: Line) -> Line:
    """The best of the solver's line and the careful player's wins. If the chances are above 0, one exists."""
    wins: list[Line] = []
    for seed in range(CAREFUL.games // 2):
        if len(wins) < RIVALS:
            win, _, work = careful_game(allowance.rules, position, seed)
            allowance.charge(work)
            wins += filter(None, [win])
    return _best(allowance.rules, position, found, tuple(wins))


def likely_wins(history: History) -> Iterator[Line]:
    for _, line in careful_wins(history, range(CAREFUL.games)):
        yield without_loops(history.rules, history.now, _aim_by_aim(line))


@lru_cache(maxsize=64)
def _best(rules: Game, position: Position, found: Line, wins: tuple[Line, ...]) -> Line:
    def chances(line: Line) -> int:
        places = (end_of(rules, position, line[: int(len(line) * share)]) for share in SHARES)
        return sum(len(planned_wins(rules, place, SEEDS)) for place in places)

    rivals = filter(None, [found, *(tidied(rules, position, win) for win in wins)])
    lines = [without_loops(rules, position, _aim_by_aim(line)) for line in rivals]
    return max(lines, key=chances) if lines[1:] else next(iter(lines), ())


def _aim_by_aim(line: Line) -> Line:
    """The same moves, with the card that is nearest to home always fetched first."""
    ordered: list[Move] = []
    for _, between_shuffles in groupby(line, SHUFFLE.__eq__):
        moves, needs, by_pile = list(between_shuffles), [], defaultdict[int, int](int)
        for at, move in enumerate(moves):  # Each move and those that it waits for, as bits.
            needs.append(1 << at | by_pile[move.source] | by_pile[move.target])
            by_pile[move.source] = by_pile[move.target] = needs[-1]
        aims, left = [need for need, move in zip(needs, moves, strict=True) if move.target in FOUNDATIONS], -1
        while left:
            aim = min((need & left for need in aims if need & left), key=int.bit_count, default=left)
            ordered += (move for at, move in enumerate(moves) if aim >> at & 1)
            left &= ~aim
    return tuple(ordered)
