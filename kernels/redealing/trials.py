"""Chooses between Klondike's likeliest plans, by planning on from each with every card that it might show."""

import numpy as np

from demilune.solver.kernel_layout import WON
from demilune.solver.redealing.encoding import CARD_SETS, ROWS, WHOLE, State, Variant
from kernels.compiling import Array, compiled, inlined
from kernels.memory import reserve
from kernels.redealing.card_sets import lowest, size
from kernels.redealing.depth_first import dive, new_path
from kernels.redealing.planner import (
    COST,
    WORTH,
    Breadth,
    Desk,
    find_plans,
    new_desk,
    ranking,
    stake,
    still_unseen,
    take_best,
)
from kernels.redealing.state import load
from kernels.redealing.worth import SURE

SMALL_DESK = 1024
_WIDE, _NARROW = Breadth(200, 0.5), Breadth(40, 0.1)
_FINALISTS, _CLOSE = 4, 0.15  # A plan is tried if it is behind by no more than this share of the stake.
_FIRST_LOOK = 0.2  # How much the plan's own worth still counts, beside what followed it.
_ENDING = 700  # States, for the search once no card is left to guess.
_CONSOLATION = SURE // 10  # For a loss with every card in play, so that a hopeless game is still played well.


@compiled
def best_row(variant: Variant, deal: Array, root: State, unseen: int, desk: Desk) -> int:
    """The row of the desk's tree at which the best plan ends, or 0. It stirs the deal's unseen cards."""
    plans, tree = find_plans(variant, deal, root, unseen, desk, _WIDE), desk.tree
    rows, count, least = reserve(_FINALISTS, np.int64), 0, 0.0
    while count < min(plans, _FINALISTS):
        score, rows[count] = take_best(desk.plans, plans - count)
        if not count:
            least = score - _CLOSE * stake(tree[rows[0], WORTH])
        if score < least:
            break
        count += 1
    if count <= 1:
        return rows[0] if count else 0
    small, path, scores = new_desk(desk.weights, SMALL_DESK), new_path(), reserve(count, np.int64)
    scores.fill(0)
    for _ in range(size(unseen)):
        for at in range(count):
            scores[at] += _planned_on(variant, deal, load(tree[rows[at]]), unseen, small, path)
        _rotate(deal, tree, rows[:count], unseen)
    for at in range(count):
        worth = _FIRST_LOOK * tree[rows[at], WORTH] + (1 - _FIRST_LOOK) * scores[at] / size(unseen)
        scores[at] = ranking(int(worth) - tree[rows[at], COST], rows[at])
    return take_best(scores, count)[1]


@inlined
def next_plan(variant: Variant, deal: Array, state: State, unseen: int, desk: Desk, breadth: Breadth) -> int:
    """The row at which the likeliest plan ends. It is 0 if there is none, or if no card is left to guess."""
    plans = find_plans(variant, deal, state, unseen, desk, breadth) if size(unseen) > 1 else 0
    return take_best(desk.plans, plans)[1] if plans else 0


@compiled
def ending(variant: Variant, deal: Array, state: State, unseen: int, desk: Desk, path: Array) -> int:
    """The worth of a state that has no next plan."""
    if size(unseen) <= 1:
        desk.seen.fill(0)
        if dive(variant, deal, state, desk.seen, path, _ENDING, 0)[0] == WON:
            return SURE
    return _CONSOLATION * size(state.home | state.table) // WHOLE


@inlined
def _planned_on(variant: Variant, deal: Array, state: State, unseen: int, desk: Desk, path: Array) -> int:
    unseen = still_unseen(deal, state, unseen)
    row = next_plan(variant, deal, state, unseen, desk, _NARROW)
    if not row:
        return ending(variant, deal, state, unseen, desk, path)
    return int(desk.tree[row, WORTH] - desk.tree[row, COST])


@compiled
def _rotate(deal: Array, tree: Array, rows: Array, unseen: int) -> None:
    """Move each unseen card to the next one's place. Done once for each, that puts every card everywhere."""
    first, others = lowest(unseen), unseen & unseen - 1
    while others:
        other, others = lowest(others), others & others - 1
        for at in range(ROWS):
            deal[at, first], deal[at, other] = deal[at, other], deal[at, first]
            _exchange(deal[at], first, other)
        for row in rows:
            _exchange(tree[row, :CARD_SETS], first, other)


@inlined
def _exchange(sets: Array, one: int, other: int) -> None:
    for at in range(len(sets)):
        differs = (sets[at] >> one ^ sets[at] >> other) & 1
        sets[at] ^= differs << one | differs << other
