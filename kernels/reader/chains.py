"""The best chain of moves, in which each touches a pile or foundation that an earlier one touched."""

from typing import NamedTuple

import numpy as np

from demilune.solver.crescent.encoding import FALLING, PILES, RISING
from kernels.compiling import Array, compiled, inlined
from kernels.memory import copy, reserve
from kernels.reader.counts import Manner, pile_worth, table_worth
from kernels.reader.table import KING, Table, carry, neighbours

LONGEST, MOST_MOVES = 3, 128


class Reading(NamedTuple):
    """Each has a row for every move of the chain that is being tried."""

    moves: Array  # All that could be made there,
    counts: Array  # how many of those are still to try,
    touched: Array  # the piles that the earlier moves touched,
    worths: Array  # and each pile's worth before it.


@compiled
def new_reading() -> Reading:
    return Reading(
        reserve((LONGEST, MOST_MOVES), np.int64),
        reserve(LONGEST, np.int64),
        reserve(LONGEST + 1, np.int64),
        reserve((LONGEST + 1, PILES), np.int64),
    )


@compiled
def moves_seen(table: Table, manner: Manner, moves: Array) -> int:
    """Write the legal moves that this player thinks of, and count them."""
    tops, count, showing, hurried = table.tops, 0, 0, False
    for pile in range(PILES):
        card = tops[pile]
        if card >= 0:
            # One who does not choose between twins sees only the first, and only its first foundation.
            choices = 2 if manner.uneven else 1 - (showing >> card & 1)
            for home, step in (RISING + (card >> 4), 1), (FALLING + (card >> 4), -1):
                if choices and card == tops[home] + step:
                    moves[count] = 32 * pile + home
                    count, choices = count + 1, choices - 1
                    hurried |= not manner.landing and table.sizes[pile] > 1
            showing |= 1 << card
    for source in range(0 if hurried else PILES + 8 * manner.takes_back):
        card = tops[source]
        if card >= 0 and (source < RISING or card & 15 != (0 if source < FALLING else KING)):
            above, below = card + (1 if card & 15 < KING else -KING), card - (1 if card & 15 else -KING)
            for target in range(PILES if (showing >> above | showing >> below) & 1 else 0):
                if tops[target] >= 0 and neighbours(card, tops[target]):
                    moves[count] = 32 * source + target
                    count += 1
    return count


@compiled
def best_chain(table: Table, manner: Manner, reading: Reading, chain: Array) -> int:
    """Write the chain that most raises the table's worth, and give its length. It is 0 if none does."""
    moves, counts, touched, worths = reading
    for pile in range(PILES):
        worths[0, pile] = pile_worth(table, pile, manner)
    best, length, made = table_worth(table, worths[0], manner), 0, 0
    counts[0], touched[0] = moves_seen(table, manner, moves[0]), 0
    while made or counts[0]:
        if made == manner.reach or not counts[made]:
            made -= 1
            carry(table, moves[made, counts[made]] & 31, moves[made, counts[made]] >> 5)
            continue
        counts[made] -= 1
        source, target = divmod(moves[made, counts[made]], 32)
        both = 1 << source | 1 << target
        if made and (not both & touched[made] or moves[made - 1, counts[made - 1]] == 32 * target + source):
            continue
        carry(table, source, target)
        _count_again(table, manner, source, target, worths[made], worths[made + 1])
        touched[made + 1], made = touched[made] | both, made + 1
        # Of two chains that gain the same, the shorter is played.
        worth = table_worth(table, worths[made], manner) - made
        if worth > best:
            best, length = worth, made
            for at in range(made):
                chain[at] = moves[at, counts[at]]
        if made < manner.reach:
            counts[made] = moves_seen(table, manner, moves[made])
    return length


@inlined
def _count_again(table: Table, manner: Manner, source: int, target: int, before: Array, after: Array) -> None:
    """A foundation's change touches every pile that has its suit."""
    copy(before, after)
    suit = table.tops[target] >> 4 if max(source, target) >= RISING else -1
    for pile in range(PILES):
        changed = pile in (source, target)
        for at in range(table.sizes[pile] if suit >= 0 else 0):
            changed |= table.cards[pile, at] >> 4 == suit
        if changed:
            after[pile] = pile_worth(table, pile, manner)
