"""What the player counts on a table, and what each count is worth to it."""

from typing import NamedTuple

from demilune.solver.crescent.encoding import FALLING, PILES, RISING
from kernels.compiling import Array, inlined
from kernels.reader.table import KING, UP, Table, neighbours

WON = 1 << 40
FAR = 3  # A card that waits more turns than this beyond another is a poor cover for it.
_ACES = 0x0001_0001_0001_0001


class Manner(NamedTuple):
    """The fields of `Manner` in players/reader, in its order."""

    reach: int
    slips: int
    home: int
    alive: int
    backward: int
    knot: int
    buried: int
    loose: int
    cover: int
    dumped: int
    landing: int
    uneven: int
    takes_back: int


@inlined
def pile_worth(table: Table, pile: int, manner: Manner) -> int:
    cards, size = table.cards[pile], table.sizes[pile]
    if not size:
        return 0
    brought_up = table.shuffles[0] if manner.dumped else 0
    worth, breaks, longest = manner.alive, 0, 0
    # Sets of the cards above: those for a rising foundation, for a falling one, and for one alone.
    rising = falling = sole = 0
    for at in range(size - 1, -1, -1):
        card, stuck = cards[at], at >= brought_up
        wait, up = table.waits[card], table.ways[card] == UP
        backward = False
        if at < size - 1:
            if neighbours(card, cards[at + 1]):
                backward = table.waits[cards[at + 1]] > wait
            else:
                breaks += 1
                worth -= manner.loose * stuck
        worth -= manner.backward * backward // 2
        if stuck:
            suit = 0xFFFF << (card & 48)
            later = suit & (rising >> card + 1 << card + 1 if up else falling & (1 << card) - 1)
            # Where the other foundation could still take either card, the fault is a quarter as bad.
            weight = 4 if table.sole[card] and later & sole else 1 if later else 0
            worth -= weight * (manner.backward if backward else manner.knot)
            worth -= manner.buried * (longest > wait + FAR)
        if wait <= 2 and (at or not brought_up):
            worth -= manner.cover * breaks * (3 - wait)
        if brought_up and at and card >> 4 == cards[0] >> 4 and table.ways[card] == table.ways[cards[0]]:
            worth -= manner.dumped * (wait < table.waits[cards[0]])
        rising, falling = rising | up << card, falling | (not up) << card
        sole, longest = sole | table.sole[card] << card, max(longest, wait)
    return worth


@inlined
def table_worth(table: Table, piles: Array, manner: Manner) -> int:
    """`piles` has the worth of each."""
    worth = tops = 0
    for pile in range(PILES):
        worth += piles[pile]
        if table.sizes[pile]:
            tops |= 1 << table.tops[pile]
    if not tops:
        return WON
    for suit in range(4):
        rising, falling = table.tops[RISING + suit] & 15, KING - (table.tops[FALLING + suit] & 15)
        worth += manner.home * (rising + falling) - manner.uneven * abs(rising - falling)
    welcome = (tops << 1 | tops >> 1) & 0x1FFF * _ACES | (tops & _ACES) << KING | tops >> KING & _ACES
    while welcome:
        worth, welcome = worth + manner.landing, welcome & welcome - 1
    return worth
