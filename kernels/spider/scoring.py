"""What a state costs: the lower, the nearer a win.

A heap is a stretch of a column that falls one rank at a time, in any suits. A run is one in a single suit.
"""

import numpy as np

from demilune.solver.spider.encoding import COLUMNS, DONE, DOWN, RUN, STARTS, STOCK
from kernels.compiling import Array, inlined
from kernels.memory import reserve
from kernels.spider.costs import (
    CLEARABLE,
    FACE_DOWN,
    FINISHED,
    GAPS,
    HEAPS,
    LANDING,
    MOVABLE,
    RUNS,
    SINGLES,
    TOPS,
)
from kernels.spider.state import FLOOR, read, start, stocked

# What columns add up to: a cost; a kind, which only a change in some column's number of heaps alters;
# and four bits a rank that count the top cards, the hosts that top heaps need, and those lone ones need.
Tally = tuple[int, int, int, int, int]

# The notes on each card of the columns: how many heaps reach up to it, how long its run is so far,
# and the rank at the foot of its heap.
HEAP_COUNT, RUN_LENGTH, FOOT = range(3)

# A state's key is a polynomial in each column's cards, so a carry changes it by one product.
RADIX = 0x2545F4914F6CDD1D
PLACES = np.random.RandomState(1).randint(1 << 62, size=(STOCK, 1), dtype=np.int64) | 1
PLACES = PLACES * np.full(STARTS + 1, RADIX).cumprod()

_EACH_RANK = 0x1111111111111


@inlined
def new_notes() -> Array:
    return reserve((STARTS, 3), np.uint8)


@inlined
def survey(state: Array, table: Array, notes: Array) -> tuple[Tally, int]:
    """The state's tally and key. This also fills in the notes."""
    cost, key = table[SINGLES, FINISHED] * ((start(state, DONE + 1) - start(state, DONE)) // RUN), 0
    tally = (0, 0, 0, 0, 0)
    for column in range(read(state, COLUMNS)):
        under, heaps, run, foot, first = FLOOR, 0, 0, 0, start(state, column)
        for at in range(first, start(state, column + 1)):
            card, place = read(state, at), np.uint64(at)
            broken, joined = under >> 2 != (card >> 2) + 1 or at == first, under == card + 4
            cost += table[under, card] + (0 if joined else table[RUNS, run])
            key += (card + 1) * PLACES[column, np.uint64(at - first)]
            under, heaps = card, heaps + broken
            run, foot = run + 1 if joined else 1, card >> 2 if broken else foot
            notes[place, HEAP_COUNT], notes[place, RUN_LENGTH], notes[place, FOOT] = heaps, run, foot
        cost += table[RUNS, run] + table[SINGLES, FACE_DOWN] * read(state, DOWN + column)
        tally = plus(tally, column_tally(state, table, column, under, heaps, foot))
    return plus(tally, (cost, 0, 0, 0, 0)), key


@inlined
def column_tally(state: Array, table: Array, column: int, card: int, heaps: int, foot: int) -> Tally:
    """The part that depends on how a column ends, with this card on top."""
    coming = read(state, start(state, DONE) - 1 - column) if stocked(state) else FLOOR
    cost = table[HEAPS, np.uint64(heaps)] + table[np.uint64(LANDING + card), np.uint64(coming)]
    host = 1 << 4 * (foot + 1)
    return cost, heaps * PLACES[column, 0], 1 << (card & 60), host * (heaps > 1), host * (heaps == 1)


@inlined
def plus(a: Tally, b: Tally) -> Tally:
    return a[0] + b[0], a[1] + b[1], a[2] + b[2], a[3] + b[3], a[4] + b[4]


@inlined
def minus(a: Tally, b: Tally) -> Tally:
    return a[0] - b[0], a[1] - b[1], a[2] - b[2], a[3] - b[3], a[4] - b[4]


@inlined
def gaps_in(tally: Tally) -> int:
    return tally[2] >> (FLOOR & 60) & 15


@inlined
def cost_of(tally: Tally, table: Array) -> int:
    tops = _present(tally[2])
    cost: int = (
        tally[0]
        + table[GAPS, gaps_in(tally)]
        + table[SINGLES, TOPS] * _count(tops >> 4)  # An Ace takes nothing.
        + table[SINGLES, MOVABLE] * _count(tops & _present(tally[3]))
        + table[SINGLES, CLEARABLE] * _count(tops & _present(tally[4]))
    )
    return cost


@inlined
def _present(counts: int) -> int:
    return (counts | counts >> 1 | counts >> 2 | counts >> 3) & _EACH_RANK


@inlined
def _count(ranks: int) -> int:
    return ranks * _EACH_RANK >> 48 & 15
