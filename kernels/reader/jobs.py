"""What players/reader may ask of its kernel."""

import numpy as np

from demilune.solver.crescent.encoding import SHUFFLE
from kernels.compiling import Array, inlined
from kernels.memory import reserve
from kernels.reader.chains import LONGEST, best_chain, moves_seen, new_reading
from kernels.reader.counts import Manner
from kernels.reader.table import carry, shuffle, table_of

_MOST_MOVES, _MOST_IMPATIENCE = 1000, 12


def play_out(root: Array, fields: Array, seed: int) -> Array:
    """The moves of one game. The player shuffles when no chain gains.

    With no shuffle left it values a card home more each time that it is stuck, until it gives up.
    """
    table, reading, line = table_of(root), new_reading(), reserve(_MOST_MOVES + LONGEST, np.int64)
    length = impatience = 0
    while length < _MOST_MOVES and impatience < _MOST_IMPATIENCE and table.sizes.sum():
        manner = _manner(fields, impatience)
        seed = seed * 6364136223846793005 + 1442695040888963407
        dice, choices = seed >> 33 & 0x3FFFFFFF, reading.moves[0]
        seen = moves_seen(table, manner, choices) if dice % 100 < manner.slips else 0
        if seen:
            line[length], more = choices[dice // 100 % seen], 1
        else:
            more = best_chain(table, manner, reading, line[length:])
        for move in line[length : length + more]:
            carry(table, move >> 5, move & 31)
        if not more and table.shuffles[0]:
            shuffle(table)
            line[length], more = SHUFFLE, 1
        length, impatience = length + more, impatience + (not more)
    return line[:length]


@inlined
def _manner(f: Array, impatience: int) -> Manner:
    home = f[2] * (2 + impatience) // 2
    return Manner(f[0], f[1], home, f[3], f[4], f[5], f[6], f[7], f[8], f[9], f[10], f[11], f[12])


JOBS = (play_out,)
