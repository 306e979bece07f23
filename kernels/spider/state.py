"""The steps that change a Spider position, which is a row of bytes."""

import numpy as np

from demilune.solver.spider.encoding import COLUMNS, DEAL_STEP, DONE, DOWN, HAND, RUN, STARTS, STOCK
from kernels.compiling import Array, compiled, inlined, signed

# These two cards build on nothing, and take nothing.
BLANK, FLOOR = 56, 61  # A card that the player cannot see, and what lies under a column.


@compiled
def hide(state: Array) -> None:
    """Blank every card that the player cannot see."""
    for column in range(read(state, COLUMNS)):
        for at in range(start(state, column), first_up(state, column)):
            state[at] = BLANK
    for at in range(start(state, STOCK), start(state, DONE)):
        state[at] = BLANK


@inlined
def start(state: Array, pile: int) -> int:
    return read(state, STARTS + pile)


@inlined
def first_up(state: Array, column: int) -> int:
    return start(state, column) + read(state, DOWN + column)


@inlined
def top(state: Array, column: int) -> int:
    end = start(state, column + 1)
    return read(state, end - 1) if end > start(state, column) else FLOOR


@inlined
def stocked(state: Array) -> int:
    return read(state, STARTS + DONE) - read(state, STARTS + STOCK)


@inlined
def won(state: Array) -> bool:
    return not state[STARTS + DONE]


@inlined
def starved(state: Array) -> bool:
    """Whether too few cards are left to fill the gaps for a deal."""
    return bool(stocked(state) > 0 and state[STARTS + STOCK] < state[COLUMNS])


@inlined
def read(state: Array, at: int) -> int:
    """An unsigned index saves a check for a negative one."""
    return signed(state[np.uint64(at)])


@inlined
def step_of(source: int, target: int, size: int) -> int:
    return size << 8 | source << 4 | target


@inlined
def copy_state(state: Array, to: Array) -> None:
    for at in range(HAND):
        to[at] = state[at]


@compiled
def play(state: Array, step: int) -> None:
    """Take the step, in place. Cards turn over and finished runs leave, as the rules have it."""
    for turn in range(read(state, COLUMNS) if step == DEAL_STEP else 1):
        carry = step_of(STOCK, turn, 1) if step == DEAL_STEP else step
        column = carry & 15
        _carry(state, carry)
        end, length = start(state, column + 1), 1
        while end - length > first_up(state, column) and state[end - length - 1] == state[end - length] + 4:
            length += 1
        if length == RUN:
            _carry(state, step_of(column, DONE, RUN))


@inlined
def _carry(state: Array, step: int) -> None:
    source, target, size = step >> 4 & 15, step & 15, step >> 8
    lifted, end = start(state, source + 1) - size, start(state, target + 1)
    for at in range(size):
        state[HAND + at] = read(state, lifted + at)
    if source < target:
        end -= size
        for at in range(lifted, end):
            state[np.uint64(at)] = read(state, at + size)
    else:
        for at in range(lifted - 1, end - 1, -1):
            state[np.uint64(at + size)] = read(state, at)
    for at in range(size):
        state[np.uint64(end + at)] = state[HAND + at]
    for pile in range(min(source, target), max(source, target)):
        state[STARTS + pile + 1] += -size if source < target else size
    if source < STOCK and state[DOWN + source] and first_up(state, source) == start(state, source + 1):
        state[DOWN + source] -= 1
