"""The search, which is depth first. When it starts again in a new order, it keeps what it has ruled out."""

import numpy as np

from demilune.solver.kernel_layout import LOST, UNSETTLED, WON
from demilune.solver.redealing.encoding import ALL, CARD, COVERED, HOME, State, Variant
from kernels.compiling import Array, compiled, inlined
from kernels.memory import reserve
from kernels.redealing.card_sets import size
from kernels.redealing.choices import MOST_CHOICES, choices
from kernels.redealing.seen import mix, visit
from kernels.redealing.state import buried, deals_before, load, play, save

_LONGEST = 1000
# A row of the path is a state, then these. Each choice is its appeal, above a byte for the move.
MOVE, _SLOT, _FORMER, _LEFT, _CHOICES = 6, 7, 8, 9, 10


@inlined
def new_path() -> Array:
    return reserve((_LONGEST, _CHOICES + MOST_CHOICES), np.int64)


@compiled
def dive(
    variant: Variant, deal: Array, root: State, seen: Array, path: Array, most: int, seed: int
) -> tuple[int, int, int]:
    """The outcome, the length of the win on the path if there is one, and how many states that took.

    A seed of 0 tries the moves by their appeal. Any other adds noise to it, so that the order changes.
    """
    state, depth, used = root, 0, 0
    while state.home != ALL:
        if used >= most or depth == _LONGEST:
            for at in range(depth - 1, -1, -1):  # These are not yet ruled out.
                seen[path[at, _SLOT]] = path[at, _FORMER]
            return UNSETTLED, 0, used
        row = path[depth]
        row[_SLOT], row[_FORMER] = visit(variant, state, seen)
        if seen[row[_SLOT]] != row[_FORMER]:
            used, depth = used + 1, depth + 1
            save(row, state)
            row[_LEFT] = choices(variant, deal, state, row[_CHOICES:])
            for at in range(_CHOICES, _CHOICES + row[_LEFT]):
                noise = mix(mix(seed, 0), row[at]) & 63 if seed else 0
                row[at] += _appeal(variant, deal, state, row[at]) + noise << 8
        while depth and not path[depth - 1, _LEFT]:
            depth -= 1
        if not depth:
            return LOST, 0, used
        row = path[depth - 1]
        _take_best(row)
        state = play(variant, deal, load(row), row[MOVE])
    return WON, depth, used


@inlined
def _take_best(row: Array) -> None:
    row[_LEFT] -= 1
    last = best = _CHOICES + row[_LEFT]
    for at in range(_CHOICES, last):
        if row[at] > row[best]:
            best = at
    row[MOVE], row[best] = row[best] & 255, row[last]


@inlined
def _appeal(variant: Variant, deal: Array, state: State, move: int) -> int:
    """Prefer moves that turn a card over, in the deepest column first. Taking a card back is last."""
    card, homing = 1 << (move & CARD), move & ~CARD == HOME
    if card & state.heads:
        return 50 + 10 * homing + 3 * size(deal[COVERED, move & CARD] & buried(state))
    if card & state.stock and variant.limited:  # The nearest first, since dealing past a card may lose it.
        return 40 + 5 * homing - min(variant.draw * deals_before(variant, deal, state, move) * 4, 160)
    if card & state.stock:
        return 20 + 10 * homing
    if card & state.table:
        return 25
    return 0 if card & state.home else 60
