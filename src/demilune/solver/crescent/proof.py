"""Proves Crescent positions lost: a search of every legal move, pruned only where the skeleton is lost.

Positions and skeletons are told apart by 64-bit hashes.
"""

from collections.abc import Generator

import numpy as np

from demilune.solver.crescent.skeleton import (
    ALIVE,
    FULL,
    LOST,
    UNSETTLED,
    Memory,
    hash_cards,
    hash_piles,
    judge,
    new_memory,
    slot_of,
)
from demilune.solver.crescent.state import (
    LEFT,
    MOST_MOVES,
    SHUFFLE,
    SHUFFLES,
    SIZE,
    TOPS,
    Array,
    list_carries,
    play,
)
from demilune.solver.kernel import kernel

SLICE = 100_000  # In steps of work, which are about a quarter of a state each.
PLAIN_POSITIONS, POSITIONS, WAITING = 1 << 14, 1 << 22, 1 << 17

# Cards on the piles. Beyond an endgame, a skeleton that is alive ends the attempt; and with two shuffles
# or more, none is made beyond the middle game.
ENDGAME, MIDDLE_GAME = 20, 48

# How a search uses skeletons: not at all, until it meets one that is alive, or past those too.
NEVER, WHILE_LOST, TO_THE_END = 0, 1, 2

# The places in a search's counts.
DEPTH, MET = 0, 1


def prove(state: Array, transfers: bool) -> Generator[int, None, bool]:
    """Yield how many states each slice of work examined. Return whether the position is proven lost."""
    if not state[LEFT] or (state[SHUFFLES] > 1 and state[LEFT] > MIDDLE_GAME):
        return False
    memory = new_memory()
    waiting = np.empty((WAITING, SIZE), np.uint8)
    # A position with few moves falls sooner to plain search, and may do so though its skeleton is alive.
    for pruning in NEVER, TO_THE_END if state[LEFT] <= ENDGAME else WHILE_LOST:
        met = np.zeros(PLAIN_POSITIONS if pruning == NEVER else POSITIONS, np.int64)
        waiting[0], counts = state, np.array([1, 0], np.int64)
        verdict = UNSETTLED
        while verdict == UNSETTLED:
            memory.work[0] = 0
            verdict = _advance(waiting, met, counts, memory, bool(transfers), pruning, SLICE)
            yield int(memory.work[0]) // 4
        if verdict != FULL:
            break
    return verdict == LOST


@kernel
def _advance(
    waiting: Array, met: Array, counts: Array, memory: Memory, transfers: bool, pruning: int, allowance: int
) -> int:
    """Search on for one slice, depth first."""
    work, moves = memory.work, np.empty(MOST_MOVES + 1, np.int64)
    while counts[DEPTH]:
        if work[0] >= allowance:
            return UNSETTLED
        state = waiting[counts[DEPTH] - 1].copy()
        if not state[LEFT]:
            return ALIVE
        if not state[SHUFFLES] and pruning != NEVER:
            verdict = judge(state, memory, allowance)
            if verdict == LOST:
                counts[DEPTH] -= 1
                continue
            if verdict != ALIVE or pruning == WHILE_LOST:
                return verdict
        counts[DEPTH] -= 1
        count = list_carries(state, transfers, moves)
        if state[SHUFFLES]:
            moves[count] = SHUFFLE
            count += 1
        if counts[DEPTH] + count > WAITING or counts[MET] > len(met) * 3 // 4:
            return FULL
        work[0] += 4 * (count + 1)
        for move in moves[:count]:
            after = waiting[counts[DEPTH]]
            play(state, move, after)
            key = hash_piles(after) + 3 * hash_cards(after, TOPS, SHUFFLES + 1)
            slot = slot_of(met, key)
            if not met[slot]:
                met[slot] = key
                counts[MET] += 1
                counts[DEPTH] += 1
    return LOST
