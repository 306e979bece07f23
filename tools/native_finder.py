"""Crescent's finder compiled for this machine, so that training can try weights that have not been built."""

from collections.abc import Callable
from functools import cache
from typing import Any

import numba
import numpy as np

from demilune.rules.position import Position
from demilune.solver.crescent.encoding import encode
from kernels.compiling import Array
from kernels.crescent.finder import PARENT, Style, Tree, explore, is_won, new_tree

_explore: Callable[..., Any] = numba.njit(error_model="numpy")(explore)
_room = cache(new_tree)


def explored(position: Position, weights: Array, style: Style) -> tuple[Tree, list[int]]:
    """The tree, which holds until the next call, and its rows on the way to a win. With no win, no rows."""
    tree = _room(style.states)
    made, _ = _explore(tree, np.array(encode(position), np.uint8), weights, False, style)
    rows, row = [], made - 1 if is_won(tree, made) else 0
    while row:
        rows.append(row)
        row = int(tree.links[row, PARENT])
    return tree._replace(states=tree.states[:made], links=tree.links[:made]), rows[::-1]
