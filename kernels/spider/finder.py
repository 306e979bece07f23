"""Looks for a win with every card known, one deal at a time."""

import numpy as np

from demilune.solver.kernel_layout import GAVE_UP, UNSETTLED, WON
from demilune.solver.spider.encoding import COLUMNS
from kernels.compiling import Array, compiled
from kernels.memory import report, reserve
from kernels.spider.beam import LONGEST_PATH, NO_GOAL, new_beam, start_from, sweep, write_steps
from kernels.spider.costs import Style
from kernels.spider.state import read, stocked

# How many layers may pass with nothing better: while tidying, while closing, and once the stock is spent.
_TIDYING, _CLOSING, _ENDING = 6, 2, 16


@compiled
def find_win(root: Array, style: Style, width: int, allowance: int) -> Array:
    """Before each deal, one sweep tidies the table and another fills its gaps. The last goes for the win.

    If it gives up, the steps lead to the best ending that it reached.
    """
    sweeps = 2 * (stocked(root) // read(root, COLUMNS)) + 1
    beam, steps = new_beam(width, sweeps), reserve(sweeps * LONGEST_PATH, np.int64)
    progress = beam.progress[0]
    if not progress.sweeps and not progress.depth:
        start_from(beam, root)
    progress.work = 0
    while progress.starts and progress.sweeps < sweeps:
        closing = progress.sweeps % 2 == 1
        patience = _ENDING if progress.sweeps == sweeps - 1 else _CLOSING if closing else _TIDYING
        if not sweep(beam, style.closing if closing else style.tidying, patience, closing, allowance):
            return report(UNSETTLED, progress.work, steps[:0])
    line = write_steps(beam, steps) if progress.starts else steps[:0]
    return report(GAVE_UP if progress.goal == NO_GOAL else WON, progress.work, line)
