"""Canfield's fair hint: the way to a new card that leaves most wins, over many deals of the unseen cards."""

from collections import Counter
from itertools import groupby
from math import ceil

from demilune.games.redealing import RedealingGame
from demilune.rules.line import Line
from demilune.rules.position import DEAL, Cards, Position
from demilune.solver.kernel import Kernel, rows, run_job
from demilune.solver.redealing.encoding import (
    CARD,
    END,
    GAP,
    KERNEL,
    STATE_SIZE,
    State,
    encode,
    set_of,
    state_in,
    variant_of,
)
from demilune.solver.redealing.real_moves import real_line
from demilune.solver.redealing.samples import count_wins, samples_of

Plan = tuple[int, ...]

ROUNDS, ROUND = 6, 32  # Rounds, and samples in each. Each round drops the worse half of the plans.
FINALISTS, DROP_BEHIND = 3, 10  # The best three stay in, unless one falls ten wins behind the leader.
TRIAL = 48  # Samples on which a move is tried before the stock has been seen.


def canfield_plan(rules: RedealingGame, position: Position, hidden: Cards) -> Line:
    if not set(hidden).isdisjoint(position.piles[rules.stock]):
        return _before_the_stock_is_seen(rules, position, hidden)
    return real_line(rules, position, _best_plan(rules, position, hidden))


def _best_plan(rules: RedealingGame, position: Position, hidden: Cards) -> Plan:
    left, wins = _plans(rules, position, hidden), Counter[Plan]()
    for first in range(0, ROUNDS * ROUND, ROUND):
        if len(left) <= 1:
            break
        samples = samples_of(position, hidden, range(first, first + ROUND))
        wins.update(dict(zip(left, count_wins(rules, samples, left), strict=True)))
        left = sorted(left, key=lambda line: (-wins[line], len(line)))[: max(FINALISTS, len(left) // 2)]
        left = [line for line in left if wins[line] >= wins[left[0]] - DROP_BEHIND]
    return left[0] if left else ()


def _plans(rules: RedealingGame, position: Position, hidden: Cards) -> list[Plan]:
    sample = encode(rules, position)
    with Kernel(KERNEL) as kernel:
        moves = kernel.run("plans", variant_of(rules), sample, set_of(hidden, rules.base(position)))
    return [tuple(line) for closing, line in groupby(moves, END.__eq__) if not closing]


def _before_the_stock_is_seen(rules: RedealingGame, position: Position, hidden: Cards) -> Line:
    """A move that costs no wins, or else a look through the stock, which is free."""
    sample = encode(rules, position)
    root = state_in(sample)
    # A card that the next pass will bring up again can wait, since to take it would change the draws.
    waste = position.piles[rules.waste]
    top = waste[-1:] if len(waste) % rules.draw else ()
    sample[-STATE_SIZE:] = root._replace(stock=set_of(top, rules.base(position)))
    choices = rows(run_job(KERNEL, "successors", variant_of(rules), sample, True), 1 + STATE_SIZE)
    if onward := [move for move, *_ in choices if not _can_be_undone(root, move)]:
        lines = [[], *([move] for move in onward)]
        unmoved, *moved = count_wins(rules, samples_of(position, hidden, range(TRIAL)), lines)
        wins, best = max(zip(moved, onward, strict=True))
        if wins >= unmoved:
            return real_line(rules, position, [best])
    return (DEAL,) * ceil(len(position.piles[rules.stock]) / rules.draw)


def _can_be_undone(state: State, move: int) -> bool:
    """Whether it splits a run. Outside a plan, hints could then go in circles."""
    built = state.table & ~state.heads if move & GAP else 0
    return bool(built >> (move & CARD) & 1)
