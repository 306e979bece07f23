"""The steps that the beam may take from a state, each scored without being played."""

import numpy as np

from demilune.solver.spider.encoding import COLUMNS, RUN
from kernels.compiling import Array, compiled, inlined
from kernels.spider.costs import FACE_DOWN, RUNS, SINGLES, TOLL
from kernels.spider.scoring import (
    FOOT,
    HEAP_COUNT,
    PLACES,
    RADIX,
    RUN_LENGTH,
    Tally,
    column_tally,
    cost_of,
    gaps_in,
    minus,
    plus,
    survey,
)
from kernels.spider.state import BLANK, FLOOR, first_up, read, start, starved, step_of, top, won

COST, KIND, KEY, MARKS, PARENT, STEP, NEXT, FIELDS = range(8)  # The fields of an offer.
GAPPED, SHOWS, WINS, FINISHES, STARVED = 1, 2, 4, 8, 16  # The marks. To show is to turn up a blank.
MOST_OFFERS = 230  # From one state: each column's heap may go to ten hosts, or a gap in thirteen ways.


@compiled
def offer_state(state: Array, table: Array, notes: Array, offer: Array) -> None:
    """Score the state from scratch."""
    tally, key = survey(state, table, notes)
    shows = tally[2] >> BLANK & 15 > 0
    _write(offer, tally, key, table, SHOWS * shows | WINS * won(state) | STARVED * starved(state))


@inlined
def offer_steps(state: Array, paid: int, table: Array, notes: Array, offers: Array) -> int:
    """Fill in an offer for each step, and count them. `paid` is the state's cost with its tolls."""
    tally, key = survey(state, table, notes)
    tolls, gaps, columns = paid - cost_of(tally, table), gaps_in(tally), read(state, COLUMNS)
    count, gap, tops = 0, 0, 0
    for column in range(columns - 1, -1, -1):
        tops = tops << 4 | top(state, column) >> 2
        gap = 1 << 4 * column if top(state, column) == FLOOR else gap
    for source in range(columns):
        first, end = start(state, source), start(state, source + 1)
        runs, lowest, carried = 1, 0, 0  # How many runs are lifted, the lowest one's length, and their key.
        for at in range(end - 1, first_up(state, source) - 1, -1):
            card, under = read(state, at), read(state, at - 1) if at > first else FLOOR
            lowest, carried, joined = lowest + 1, carried * RADIX + card + 1, under == card + 4
            targets = _holding(tops, (card >> 2) + 1)
            if at > first and 2 * runs <= 1 << gaps:
                targets |= gap
            targets &= ~(1 << 4 * source)
            if targets:
                rest = minus(tally, _ending(state, table, notes, source, end))
                rest = plus(rest, _ending(state, table, notes, source, at))
                lifted = -table[under, card] - table[SINGLES, FACE_DOWN] * (
                    first < at == first_up(state, source)
                )
                if joined:
                    left = notes[at - 1, RUN_LENGTH]
                    lifted += table[RUNS, left] + table[RUNS, lowest] - table[RUNS, left + lowest]
                while targets:
                    target = ((targets & -targets) - 1 & _EACH_COLUMN) * _EACH_COLUMN >> 36 & 15
                    targets &= targets - 1
                    host, stop = top(state, target), start(state, target + 1)
                    heaps, foot, change = 1, card >> 2, lifted + table[host, card]
                    if host != FLOOR:
                        heaps, foot = read(notes[stop - 1], HEAP_COUNT), read(notes[stop - 1], FOOT)
                    finishes = False
                    if host == card + 4:
                        run = notes[stop - 1, RUN_LENGTH]
                        change += table[RUNS, run + lowest] - table[RUNS, run] - table[RUNS, lowest]
                        finishes = run + lowest == RUN
                    after = minus(rest, _ending(state, table, notes, target, stop))
                    after = plus(after, column_tally(state, table, target, read(state, end - 1), heaps, foot))
                    moved = PLACES[target, stop - start(state, target)] - PLACES[source, at - first]
                    offer = offers[count]
                    _write(
                        offer,
                        after,
                        key + carried * moved,
                        table,
                        SHOWS * (under == BLANK) | FINISHES * finishes,
                    )
                    offer[NEXT] = tolls + table[SINGLES, TOLL] * (2 * runs - 1)
                    offer[COST] += change + offer[NEXT]
                    offer[STEP] = step_of(source, target, end - at)
                    count += 1
            if not joined:
                runs, lowest = runs + 1, 0
                if under >> 2 != (card >> 2) + 1 or runs > 1 << gaps:
                    break
    return count


_EACH_COLUMN = 0x1111111111


@inlined
def _holding(tops: int, rank: int) -> int:
    """A bit for each column with this rank on top. Both take four bits a column."""
    unlike = tops ^ rank * _EACH_COLUMN
    return ~(unlike | unlike >> 1 | unlike >> 2 | unlike >> 3) & _EACH_COLUMN


@inlined
def _ending(state: Array, table: Array, notes: Array, column: int, end: int) -> Tally:
    """The column's tally if its cards stopped short of this place."""
    card, heaps, foot = FLOOR, 0, 0
    if end > start(state, column):
        note = notes[np.uint64(end - 1)]
        card, heaps, foot = read(state, end - 1), read(note, HEAP_COUNT), read(note, FOOT)
    return column_tally(state, table, column, card, heaps, foot)


@inlined
def _write(offer: Array, tally: Tally, key: int, table: Array, marks: int) -> None:
    offer[COST], offer[KIND], offer[KEY] = (
        cost_of(tally, table),
        tally[1] >> 32,
        (key ^ key >> 29) * RADIX >> 32,
    )
    offer[MARKS] = marks | GAPPED * (gaps_in(tally) > 0)
