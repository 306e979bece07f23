"""A careful player, who plans but never undoes.

It searches a little. If that finds no win, it plays to the best place that it saw just after the next
shuffle, and searches again from there.
"""

import numpy as np

from demilune.solver.crescent.encoding import SHUFFLE, SHUFFLES
from demilune.solver.kernel_layout import GAVE_UP, WON
from kernels.compiling import Array, compiled, signed
from kernels.crescent.finder import MOVE, Style, Tree, explore, is_won, new_tree, write_line
from kernels.crescent.learned import TUNED, WEIGHTS
from kernels.crescent.scoring import score
from kernels.memory import copy, report, reserve

FORESIGHT = 1000  # States in each search.


@compiled
def play_carefully(state: Array, transfers: bool, seed: int) -> Array:
    move_cost, crowding, noise = TUNED[:3]
    style = Style(FORESIGHT, seed, move_cost, crowding, 2 * noise, *TUNED[3:])
    tree, line = new_tree(FORESIGHT), reserve(FORESIGHT * (signed(state[SHUFFLES]) + 1), np.int64)
    length = work = 0
    while True:
        made, more = explore(tree, state, WEIGHTS, transfers, style)
        work += more
        if is_won(tree, made):
            return report(WON, work, line[: length + write_line(tree, made - 1, line[length:])])
        row = _best_shuffle(tree, made)
        if not row:
            return report(GAVE_UP, work, line[:0])
        length += write_line(tree, row, line[length:])
        copy(tree.states[row], state)


@compiled
def _best_shuffle(tree: Tree, made: int) -> int:
    """The row of the best state that the next shuffle has just made, or 0."""
    states, best, lowest = tree.states, 0, 1 << 40
    for row in range(1, made):
        if tree.links[row, MOVE] == SHUFFLE and states[row, SHUFFLES] + 1 == states[0, SHUFFLES]:
            cost = score(states[row], WEIGHTS, tree.notes)
            if cost < lowest:
                best, lowest = row, cost
    return best
