"""A table on which moves are made and taken back in place. Cards and piles are numbered as in `encode`."""

from typing import NamedTuple

import numpy as np

from demilune.solver.crescent.encoding import FALLING, PILES, RISING, SHUFFLES, STARTS, TOPS
from kernels.compiling import Array, compiled, inlined
from kernels.memory import reserve

KING, NEVER = 12, 99
UP, DOWN = 1, 2


class Table(NamedTuple):
    cards: Array  # By pile, the deepest first.
    sizes: Array
    tops: Array  # By pile and then by foundation. An empty pile has -1.
    shuffles: Array  # Its one number is how many are left.
    # By card: how many turns away its nearer foundation is, which that is, and whether only it is left.
    waits: Array
    ways: Array
    sole: Array


@compiled
def table_of(root: Array) -> Table:
    table = Table(
        reserve((PILES, 96), np.int64),
        reserve(PILES, np.int64),
        reserve(PILES + 8, np.int64),
        reserve(1, np.int64),
        reserve(64, np.int64),
        reserve(64, np.int64),
        reserve(64, np.int64),
    )
    table.shuffles[0] = root[SHUFFLES]
    for pile in range(PILES):
        table.sizes[pile], table.tops[pile] = 0, -1
        for at in range(root[STARTS + pile], root[STARTS + pile + 1]):
            _put(table, root[at], pile)
    for home in range(8):
        table.tops[RISING + home] = root[TOPS + home]
    for suit in range(4):
        _note_waits(table, suit)
    return table


@inlined
def neighbours(card: int, other: int) -> bool:
    gap = abs(card - other)
    return (gap == 1) | ((gap == KING) & ((card ^ other) < 16))


@inlined
def carry(table: Table, source: int, target: int) -> None:
    card = table.tops[source]
    if source < RISING:
        table.sizes[source] -= 1
        table.tops[source] = table.cards[source, table.sizes[source] - 1] if table.sizes[source] else -1
    else:
        table.tops[source] += -1 if source < FALLING else 1
    _put(table, card, target)
    if max(source, target) >= RISING:
        _note_waits(table, card >> 4)


@compiled
def shuffle(table: Table) -> None:
    table.shuffles[0] -= 1
    for pile in range(PILES):
        if table.sizes[pile]:
            deepest = table.cards[pile, 0]
            table.sizes[pile] -= 1
            for at in range(table.sizes[pile]):
                table.cards[pile, at] = table.cards[pile, at + 1]
            _put(table, deepest, pile)


@inlined
def _put(table: Table, card: int, pile: int) -> None:
    table.tops[pile] = card
    if pile < RISING:
        table.cards[pile, table.sizes[pile]] = card
        table.sizes[pile] += 1


@inlined
def _note_waits(table: Table, suit: int) -> None:
    rising, falling = table.tops[RISING + suit], table.tops[FALLING + suit]
    for card in range(16 * suit, 16 * suit + KING + 1):
        up, down = card - rising if card > rising else NEVER, falling - card if card < falling else NEVER
        table.waits[card], table.ways[card] = min(up, down), UP if up <= down else DOWN
        table.sole[card] = max(up, down) == NEVER
