"""Tries every legal move, breadth first. Running out of positions proves a loss."""

import numpy as np

from demilune.solver.kernel_layout import GAVE_UP, LOST, UNSETTLED, WON
from demilune.solver.spider.encoding import COLUMNS, DEAL_STEP, DOWN, SIZE
from kernels.compiling import Array, compiled, inlined
from kernels.memory import counters, report, reserve
from kernels.spider.scoring import RADIX
from kernels.spider.state import (
    FLOOR,
    copy_state,
    first_up,
    play,
    read,
    start,
    starved,
    step_of,
    stocked,
    top,
    won,
)

MOST_STATES, _SLOTS = 500_000, 1 << 20  # These bound the memory.
MOST_MOVES = 500  # From one state.
_MOVES = 5  # Trying this many moves takes as long as expanding one state of the beam.
_PARENT, _STEP = range(2)  # The columns of the links.
_PROGRESS = counters("done", "made")


@compiled
def exhaust(root: Array, allowance: int) -> Array:
    progress, seen, moves = reserve(1, _PROGRESS)[0], reserve(_SLOTS, np.int64), reserve(MOST_MOVES, np.int64)
    states, links = reserve((MOST_STATES, SIZE), np.uint8), reserve((MOST_STATES, 2), np.int32)
    copy_state(root, states[0])
    done, made, tried = progress.done, max(progress.made, 1), 0
    while done < made < MOST_STATES - MOST_MOVES and tried < _MOVES * allowance:
        count = 0 if starved(states[done]) else list_moves(states[done], moves)
        tried += 1 + count
        for move in moves[:count]:
            child = states[made]
            copy_state(states[done], child)
            play(child, move)
            key = essence(child)
            slot = key >> 8 & _SLOTS - 1
            while seen[slot] and seen[slot] != key:
                slot = slot + 1 & _SLOTS - 1
            if not seen[slot]:
                seen[slot], links[made, _PARENT], links[made, _STEP] = key, done, move
                if won(child):
                    return report(WON, tried // _MOVES, _steps_to(links, made))
                made += 1
        done += 1
    progress.done, progress.made = done, made
    outcome = LOST if done == made else UNSETTLED if made < MOST_STATES - MOST_MOVES else GAVE_UP
    return report(outcome, tried // _MOVES, moves[:0])


@inlined
def _steps_to(links: Array, row: int) -> Array:
    steps, first = reserve(row, np.int64), row
    while row:
        first -= 1
        steps[first], row = links[row, _STEP], links[row, _PARENT]
    return steps[first:]


@inlined
def list_moves(state: Array, moves: Array) -> int:
    """Fill in the step for every legal move, and count them."""
    count, gapped = 0, False
    for source in range(read(state, COLUMNS)):
        end, gapped = start(state, source + 1), gapped or top(state, source) == FLOOR
        for at in range(end - 1, first_up(state, source) - 1, -1):
            if at < end - 1 and state[at] != state[at + 1] + 4:
                break
            for target in range(read(state, COLUMNS)):
                host = top(state, target)
                if host == FLOOR or host >> 2 == (state[at] >> 2) + 1:
                    moves[count] = step_of(source, target, end - at)
                    count += 1
    moves[count] = DEAL_STEP
    return count + (stocked(state) > 0 and not gapped)


@inlined
def essence(state: Array) -> int:
    """A hash that is never 0. Once the stock is spent, the order of the columns does not count."""
    total = stocked(state)
    for column in range(read(state, COLUMNS)):
        key = _mix(1 + read(state, DOWN + column) + ((column + 1) << 8 if stocked(state) else 0))
        for at in range(start(state, column), start(state, column + 1)):
            key = _mix(key + read(state, at))
        total += _mix(key)
    return total | 1


@inlined
def _mix(key: int) -> int:
    key *= RADIX
    return key ^ key >> 32 & 0xFFFFFFFF
