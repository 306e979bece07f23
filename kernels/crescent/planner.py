"""A careful player, who plans but never undoes.

It searches a little before each shuffle, and goes on from the best places that it saw just after it. It
never goes back to the play before an earlier shuffle.
"""

import numpy as np

from demilune.solver.crescent.encoding import LEFT, SHUFFLES
from demilune.solver.kernel_layout import GAVE_UP, WON
from kernels.compiling import Array, compiled, signed
from kernels.crescent.finder import Style, explore, is_won, new_tree, write_line
from kernels.crescent.learned import TUNED, WEIGHTS
from kernels.memory import report, reserve

FORESIGHT, FEWEST = 250, 1000  # States: for each stretch between shuffles, and for the whole game.


@compiled
def play_carefully(state: Array, transfers: bool, seed: int) -> Array:
    """A lost game's answer has, in place of a line, the fewest cards that were left in the piles."""
    stretches = signed(state[SHUFFLES]) + 1
    most = max(FORESIGHT * stretches, FEWEST)
    tree, line = new_tree(most), reserve(most, np.int64)
    made, work = explore(tree, state, WEIGHTS, transfers, Style(most, most // stretches, seed, *TUNED))
    if is_won(tree, made):
        return report(WON, work, line[: write_line(tree, made - 1, line)])
    line[0] = state[LEFT]
    for row in range(made):
        line[0] = min(line[0], signed(tree.states[row, LEFT]))
    return report(GAVE_UP, work, line[:1])
