"""How promising a state is: the sum of a learned weight for each of its features.

Each number of shuffles left has its own bank of weights. A move changes few piles, so a search remembers
what each pile that it has met adds to the score.
"""

from typing import NamedTuple

import numpy as np
from numpy import uint64 as index

from demilune.solver.crescent.encoding import LEFT, PILES, SHUFFLES, STARTS, TOPS
from kernels.compiling import Array, compiled, inlined, signed
from kernels.crescent.features import (
    MOST_FEATURES,
    PHASE,
    PHASES,
    SUMMARY,
    add,
    clear,
    pile_features,
    table_features,
)
from kernels.crescent.state import mix
from kernels.memory import reserve, viewed

BANK = PHASES * PHASE
BANKS = 5  # More than four shuffles score as four.

_REMEMBERED = 1024  # Piles. A newer one takes the place of an older.
_EACH_BYTE = 0x0101010101010101


class Notes(NamedTuple):
    """The piles that have been scored with one set of weights, and room to work in."""

    keys: Array
    costs: Array
    summaries: Array
    listed: Array  # How many features of piles have had to be listed, for the sake of the budget.
    total: Array
    features: Array


@inlined
def new_notes() -> Notes:
    return Notes(
        reserve(_REMEMBERED, np.int64),
        reserve(_REMEMBERED, np.int64),
        reserve((_REMEMBERED, SUMMARY), np.int64),
        reserve(1, np.int64),
        reserve(SUMMARY, np.int64),
        reserve(MOST_FEATURES, np.uint16),
    )


@inlined
def forget(notes: Notes) -> None:
    notes.keys.fill(0)
    notes.listed[0] = 0


@inlined
def bank_of(state: Array) -> int:
    return min(signed(state[SHUFFLES]), BANKS - 1)


@compiled
def score(state: Array, weights: Array, notes: Notes) -> int:
    """Lower is better, and a win is best of all."""
    if not state[LEFT]:
        return -(10**6)
    keys, costs, _, listed, total, features = notes
    summaries = viewed(notes.summaries, (_REMEMBERED, SUMMARY), np.int64)
    bank, cost = weights[index(bank_of(state))], 0
    clear(total)
    for pile in range(PILES):
        key = _key(state, pile)
        slot = index(key >> 40 & _REMEMBERED - 1)
        if keys[slot] != key:
            count = pile_features(state, pile, summaries[slot], features)
            keys[slot], costs[slot] = key, _sum(bank, features, count)
            listed[0] += count
        cost += costs[slot]
        add(summaries[slot], total)
    return cost + _sum(bank, features, table_features(state, total, features))


@inlined
def _sum(bank: Array, features: Array, count: int) -> int:
    cost = 0
    for at in range(count):
        cost += bank[features[index(at)]]
    return cost


@inlined
def _key(state: Array, pile: int) -> int:
    """A hash, never 0, of what a pile's features depend on: its cards, their foundations, the shuffles."""
    start, end = signed(state[index(STARTS + pile)]), signed(state[index(STARTS + pile + 1)])
    key, suits = (end - start) << 8 | state[SHUFFLES], 0
    while True:  # Eight cards at a time, each a byte of one word.
        present = _EACH_BYTE >> 8 * (8 - min(end - start, 8)) if end > start else 0
        cards = _word(state, start) & 255 * present
        odd, high = cards >> 4, cards >> 5  # The two bits of each card's suit.
        suits |= (present & ~high & ~odd != 0) | (present & ~high & odd != 0) << 8
        suits |= (present & high & ~odd != 0) << 16 | (present & high & odd != 0) << 24
        key, start = mix(mix(key) ^ cards), start + 8
        if start >= end:
            return mix(key ^ _word(state, TOPS) & 255 * (suits | suits << 32)) | 1


@inlined
def _word(state: Array, start: int) -> int:
    return signed(viewed(state[index(start) :], 1, np.int64)[0])
