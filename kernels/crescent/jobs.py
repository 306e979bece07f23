"""What the package may ask of Crescent's kernel. Each `root` is a position, as `encode` gives it."""

import numpy as np

from demilune.solver.crescent.encoding import SIZE
from kernels.compiling import Array
from kernels.crescent.finder import Style, explore, new_tree
from kernels.crescent.learned import TUNED, WEIGHTS
from kernels.crescent.planner import FORESIGHT, play_carefully
from kernels.crescent.proof import prove_lost
from kernels.crescent.restarts import try_to_win
from kernels.crescent.state import MOST_MOVES, list_moves, play
from kernels.crescent.trimming import trimmed
from kernels.memory import copied, copy, reserve

_PUZZLE_STATES = 5000


def find(allowance: int, root: Array, transfers: bool, seed: int) -> Array:
    """One try for a win. Each seed tries another way."""
    return try_to_win(copied(root, np.uint8), transfers, seed, allowance)


def prove(allowance: int, root: Array, transfers: bool) -> Array:
    """Go on with the search for a proof of loss."""
    return prove_lost(copied(root, np.uint8), transfers, allowance)


def play_out(root: Array, transfers: bool, seed: int) -> Array:
    """One game of the careful player."""
    return play_carefully(copied(root, np.uint8), transfers, seed)


def trim(root: Array, transfers: bool, line: Array) -> Array:
    return trimmed(copied(root, np.uint8), line, transfers)


def difficulty(root: Array, seed: int) -> Array:
    """How many states the finder makes on its way to a win, up to a limit. Puzzles are ranked by it."""
    style = Style(_PUZZLE_STATES, FORESIGHT, seed, *TUNED)
    made, _ = explore(new_tree(_PUZZLE_STATES), copied(root, np.uint8), WEIGHTS, False, style)
    answer = reserve(1, np.int64)
    answer[0] = made
    return answer


def successors(root: Array, transfers: bool) -> Array:
    """Every legal move, each followed by its state. With this, tests hold the kernel to the rules."""
    state, moves = copied(root, np.uint8), reserve(MOST_MOVES, np.int64)
    rows = reserve((1 + SIZE) * list_moves(state, transfers, moves), np.int64)
    after = reserve(SIZE, np.uint8)
    for start in range(0, len(rows), 1 + SIZE):
        rows[start] = moves[start // (1 + SIZE)]
        play(state, rows[start], after)
        copy(after, rows[start + 1 :])
    return rows


JOBS = find, prove, play_out, trim, difficulty, successors
