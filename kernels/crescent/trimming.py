"""Takes the detours out of a winning line.

The line is read as a plan: which card goes to which pile. One step is struck out and the rest is played,
always taking the first step that can be taken. If that still wins, and sooner, it is the new line.
"""

from typing import NamedTuple

import numpy as np

from demilune.solver.crescent.encoding import FALLING, LEFT, PILES, RISING, SHUFFLE, STARTS, TOPS
from kernels.compiling import Array, compiled, inlined, signed
from kernels.crescent.state import neighbours
from kernels.memory import copied, copy, reserve

_CARDS = 104
_PLACES = PILES + 8
_LOOK_AHEAD = 40  # Steps. Further ones seldom help, and trying them is slow.


class Table(NamedTuple):
    """Cards are followed by number, to tell twins apart."""

    piles: Array
    sizes: Array
    places: Array  # Each card's pile.


@compiled
def trimmed(root: Array, line: Array, transfers: bool) -> Array:
    faces, start, table = reserve(_CARDS, np.int64), _new_table(), _new_table()
    plan, trial = reserve((len(line), 2), np.int64), reserve((len(line), 2), np.int64)
    done = reserve(len(line), np.bool_)
    _number_cards(root, faces, start)
    _reset(table, start)
    for at in range(len(line)):
        source = line[at] >> 5
        plan[at, 0] = 0 if line[at] == SHUFFLE else table.piles[source, table.sizes[source] - 1]
        plan[at, 1] = line[at]
        _make(table.piles, table.sizes, line[at])
    length, struck, fruitless = len(line), 0, 0
    while fruitless < length:
        struck, fruitless = (struck + 1) % length, fruitless + 1
        move = plan[struck, 1]
        if move == SHUFFLE or move & 31 < RISING or move >> 5 >= RISING:
            _reset(table, start)
            done.fill(False)
            done[struck] = True
            steps = _follow(plan[:length], done, faces, table, signed(root[LEFT]), transfers, trial)
            if 0 < steps < length:
                plan, trial, length, fruitless = trial, plan, steps, 0
    return copied(plan[:length, 1], np.int64)


@inlined
def _new_table() -> Table:
    return Table(reserve((_PLACES, _CARDS), np.uint8), reserve(_PLACES, np.int64), reserve(_CARDS, np.int64))


@inlined
def _reset(table: Table, start: Table) -> None:
    for pile in range(_PLACES):
        table.sizes[pile] = start.sizes[pile]
        copy(start.piles[pile], table.piles[pile])
    copy(start.places, table.places)


@inlined
def _number_cards(root: Array, faces: Array, table: Table) -> None:
    piles, sizes, places = table
    card = 0
    for pile in range(_PLACES):
        if pile < PILES:
            size = signed(root[STARTS + pile + 1]) - root[STARTS + pile]
        else:
            rank = root[TOPS + pile - RISING] & 15
            size = rank + 1 if pile < FALLING else 13 - rank
        for height in range(size):
            base = 16 * (pile & 3) + (height if pile < FALLING else 12 - height)
            faces[card], piles[pile, height] = root[card] if pile < PILES else base, card
            places[card] = pile
            card += 1
        sizes[pile] = size


@inlined
def _make(piles: Array, sizes: Array, move: int) -> None:
    if move == SHUFFLE:
        for pile in range(PILES):
            bottom = piles[pile, 0]
            for height in range(sizes[pile]):
                piles[pile, height] = piles[pile, height + 1] if height + 1 < sizes[pile] else bottom
    else:
        source, target = move >> 5, move & 31
        sizes[source] -= 1
        piles[target, sizes[target]] = piles[source, sizes[source]]
        sizes[target] += 1


@inlined
def _follow(
    plan: Array, done: Array, faces: Array, table: Table, left: int, transfers: bool, made: Array
) -> int:
    """Play the steps that are not `done`, writing those made. Count them if that wins, or else give 0."""
    piles, sizes, places = table
    first = steps = at = 0
    while left and at < min(len(plan), first + _LOOK_AHEAD):
        card, move = plan[at, 0], plan[at, 1]
        if not done[at] and move != SHUFFLE:
            source, target = places[card], move & 31
            done[at] = at == first and source == target
            move = -1
            if piles[source, sizes[source] - 1] == card and (transfers or min(source, target) < RISING):
                move = _way_to(faces, piles, sizes, source, target, at == first)
        if done[at] or move < 0:
            first += done[at] and at == first
            at += 1
            continue
        for earlier in range(first, at):
            # Drop skipped steps that are now pointless: builds before a shuffle, and this card's moves.
            done[earlier] |= plan[earlier, 1] & 31 < RISING if move == SHUFFLE else plan[earlier, 0] == card
        _make(piles, sizes, move)
        if move != SHUFFLE:
            places[card] = move & 31
            left += signed(move & 31 < RISING) - signed(move >> 5 < RISING)
        made[steps, 0], made[steps, 1], done[at] = card, move, True
        at, steps = first, steps + 1
    return 0 if left else steps


@inlined
def _way_to(faces: Array, piles: Array, sizes: Array, source: int, target: int, due: bool) -> int:
    """The move to this target or, for a build that is due, to any other pile. With none, -1."""
    face = faces[piles[source, sizes[source] - 1]]
    if target >= RISING:
        top = faces[piles[target, sizes[target] - 1]]
        return 32 * source + target if face == top + (1 if target < FALLING else -1) else -1
    for turn in range(PILES if due else 1):
        pile = (target + turn) % PILES
        if sizes[pile] and neighbours(face, faces[piles[pile, sizes[pile] - 1]]):
            return 32 * source + pile
    return -1
