"""Canfield's ways to turn up a new card."""

import numpy as np

from demilune.solver.redealing.encoding import ALL, CARD, END, HOME, State, Variant
from kernels.compiling import Array, compiled
from kernels.memory import reserve
from kernels.redealing.choices import MOST_CHOICES, choices, spare
from kernels.redealing.seen import visit
from kernels.redealing.state import allowed, load, loose_cards, play, reserve_top, save

_MOST_PLANS, _LONGEST = 32, 64
_MOST_STATES, _ENOUGH_STATES = 100_000, 3000  # The second limit applies once a plan is found.
_PARENT, _MOVE, _LENGTH = 6, 7, 8  # A row of the tree is a state, then these.


@compiled
def list_plans(variant: Variant, deal: Array, root: State, unseen: int) -> Array:
    """The lines that end by showing a card, and have no move that could wait. The shortest come first."""
    found, moves = reserve(_MOST_PLANS * _LONGEST, np.int64), reserve(MOST_CHOICES, np.int64)
    tree, seen = reserve((_MOST_STATES + MOST_CHOICES, 9), np.int64), reserve(2**18, np.int64)
    save(tree[0], root)
    node, nodes, count, written = 0, 1, 0, 0
    while node < nodes < (_ENOUGH_STATES if count else _MOST_STATES) and tree[node, _LENGTH] < _LONGEST - 1:
        state, length = load(tree[node]), tree[node, _LENGTH]
        for move in moves[: choices(variant, deal, state, moves)]:
            after = play(variant, deal, state, move)
            if not (after.table | reserve_top(deal, after)) & unseen and after.home != ALL:
                slot, former = visit(variant, after, seen)
                if seen[slot] == former:
                    continue
                save(tree[nodes], after)
                tree[nodes, _PARENT], tree[nodes, _MOVE], tree[nodes, _LENGTH] = node, move, length + 1
                nodes += 1
            elif count < _MOST_PLANS:
                line, at = found[written:], node
                line[length], line[length + 1] = move, END
                while at:
                    line[tree[at, _LENGTH] - 1], at = tree[at, _MOVE], tree[at, _PARENT]
                if not _has_needless_move(variant, deal, root, line[: length + 1]):
                    count, written = count + 1, written + length + 2
        node += 1
    return found[:written]


@compiled
def _has_needless_move(variant: Variant, deal: Array, root: State, line: Array) -> bool:
    """Whether the line has a needless move. Such a move is better chosen after the new card shows."""
    before = root
    for left_out in range(len(line) - 1):
        state, move = before, line[left_out]
        before = play(variant, deal, before, move)
        unsettling = state.stock & ~loose_cards(variant, state)
        if move & ~CARD == HOME and (spare(variant, state.home) & ~unsettling) >> move & 1:
            continue  # It is safe, and so the only choice.
        for at in range(left_out + 1, len(line)):
            if allowed(variant, deal, state, line[at]):
                if at == len(line) - 1:
                    return True
                state = play(variant, deal, state, line[at])
    return False
