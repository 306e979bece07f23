"""Proves Crescent positions lost: a search of every legal move, pruned only where the skeleton is lost.

Positions and skeletons are told apart by 64-bit hashes.
"""

from typing import Any, NamedTuple

import numpy as np

from demilune.solver.crescent.encoding import LEFT, SHUFFLES, SIZE, TOPS
from demilune.solver.kernel_layout import GAVE_UP, LOST, UNSETTLED
from kernels.compiling import Array, compiled
from kernels.crescent.skeleton import ALIVE, Memory, hash_cards, hash_piles, judge, new_memory, slot_of
from kernels.crescent.state import MOST_MOVES, list_moves, play
from kernels.memory import copy, counters, report, reserve

PLAIN_POSITIONS, POSITIONS, WAITING = 1 << 14, 1 << 22, 1 << 17
STEPS = 9  # How many steps of work take as long as one state of the finder.

# Cards on the piles. Beyond an endgame, a skeleton that is alive ends the attempt; and with two shuffles
# or more, skeletons are not tried beyond the middle game.
ENDGAME, MIDDLE_GAME = 20, 48

# How a search uses skeletons: not at all, until it meets one that is alive, or past those too.
NEVER, WHILE_LOST, TO_THE_END = 0, 1, 2

_PROGRESS = counters("pruning", "waiting", "met")


class Stack(NamedTuple):
    """A depth-first search: the states that wait, and room for the one in hand and its moves."""

    progress: Any
    waiting: Array
    state: Array
    moves: Array


@compiled
def prove_lost(root: Array, transfers: bool, allowance: int) -> Array:
    """Plain search goes first: it is quicker with few moves, and proves losses that skeletons miss."""
    progress, moves = reserve(1, _PROGRESS)[0], reserve(MOST_MOVES, np.int64)
    stack = Stack(progress, reserve((WAITING, SIZE), np.uint8), reserve(SIZE, np.uint8), moves)
    plainly_met, met, memory = reserve(PLAIN_POSITIONS, np.int64), reserve(POSITIONS, np.int64), new_memory()
    if not progress.met:
        copy(root, stack.waiting[0])
        progress.waiting = progress.met = 1
    memory.work[0], plain = 0, progress.pruning == NEVER
    verdict = _advance(stack, plainly_met if plain else met, memory, transfers, STEPS * allowance)
    if verdict == GAVE_UP and plain and (root[SHUFFLES] < 2 or root[LEFT] <= MIDDLE_GAME):
        progress.pruning = TO_THE_END if root[LEFT] <= ENDGAME else WHILE_LOST
        verdict, progress.met = UNSETTLED, 0
    return report(GAVE_UP if verdict == ALIVE else verdict, 1 + memory.work[0] // STEPS, moves[:0])


@compiled
def _advance(stack: Stack, met: Array, memory: Memory, transfers: bool, allowance: int) -> int:
    progress, waiting, state, moves = stack
    while progress.waiting:
        if memory.work[0] >= allowance:
            return UNSETTLED
        copy(waiting[progress.waiting - 1], state)
        if not state[LEFT]:
            return ALIVE
        if not state[SHUFFLES] and progress.pruning != NEVER:
            verdict = judge(state, memory, allowance)
            if verdict == LOST:
                progress.waiting -= 1
                continue
            if verdict != ALIVE or progress.pruning == WHILE_LOST:
                return verdict
        progress.waiting -= 1
        count = list_moves(state, transfers, moves)
        if progress.waiting + count > WAITING or progress.met > len(met) * 3 // 4:
            return GAVE_UP
        memory.work[0] += 4 * (count + 1)
        for move in moves[:count]:
            after = waiting[progress.waiting]
            play(state, move, after)
            key = hash_piles(after) + 3 * hash_cards(after, TOPS, SHUFFLES + 1)
            slot = slot_of(met, key)
            if not met[slot]:
                met[slot] = key
                progress.met += 1
                progress.waiting += 1
    return LOST
