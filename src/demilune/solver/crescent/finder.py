"""Looks for a win by best-first search. It is never complete, so it can never prove a loss.

Scores compare fairly only between states with the same shuffles left, so each number has its own queue,
and the queues are served in turn. Scoring is the dear part, so a move waits in the queue on a guess, and
is made and scored only when its turn comes.
"""

from typing import NamedTuple

import numpy as np

from demilune.solver.crescent.scoring import MOST_FEATURES, new_notes, score
from demilune.solver.crescent.state import (
    LEFT,
    MOST_MOVES,
    RISING,
    SHUFFLE,
    SHUFFLES,
    SIZE,
    STARTS,
    TOPS,
    Array,
    fingerprint,
    list_carries,
    mix,
    neighbours,
    play,
    signed,
)
from demilune.solver.kernel import kernel, leaf


class Style(NamedTuple):
    """Costs are in the units of the weights, of which 100 make one state e times as likely as another."""

    states: int
    seed: int
    move_cost: int
    crowding: int  # For each doubling of the states that share their foundations, which drains plateaus.
    noise: int  # The most that the seed adds for the state of each suit's foundations.
    # The guesses at how each kind of move changes the score.
    home: int
    uncover: int
    rearrange: int
    give_back: int
    shuffle: int


class Tree(NamedTuple):
    """The states that a search made. If it found a win, that is the last."""

    states: Array
    links: Array

    @property
    def won(self) -> bool:
        return not self.states[-1, LEFT]

    def path(self) -> list[int]:
        """The rows from the root's child to the last state."""
        rows, row = [], len(self.states) - 1
        while row:
            rows.append(row)
            row = int(self.links[row, PARENT])
        return rows[::-1]

    def line(self) -> Array:
        return self.links[self.path(), MOVE].astype(np.int64)


PARENT, MOVE, LENGTH = range(3)  # The columns of the links.
_BUCKETS, _GRAIN = 4096, 16  # A queue has a bucket for every few points of cost.
_ZERO = 1024
_EXPAND = -1  # In place of a move, for a state that has been scored.


def explore(root: Array, weights: Array, transfers: bool, style: Style) -> Tree:
    return Tree(*_explore(root, weights, transfers, 1 << (4 * style.states).bit_length(), *style))


@kernel
def _explore(
    root: Array,
    weights: Array,
    transfers: bool,
    slots: int,
    most: int,
    seed: int,
    move_cost: int,
    crowding: int,
    noise: int,
    home: int,
    uncover: int,
    rearrange: int,
    give_back: int,
    shuffle: int,
) -> tuple[Array, Array]:
    states, links = np.empty((most, SIZE), np.uint8), np.zeros((most, 3), np.int32)
    words, seen, crowds = states.view(np.int64), np.zeros(slots, np.int64), np.zeros(slots // 4, np.int32)
    moves, features, notes = np.empty(MOST_MOVES, np.int64), np.empty(MOST_FEATURES, np.uint16), new_notes()
    queues = signed(root[SHUFFLES]) + 1
    # Each bucket is a linked list of entries: the next entry, a state, and a move to make from it.
    heads, lowest = np.zeros((queues, _BUCKETS), np.int32), np.full(queues, _BUCKETS - 1)
    entries = np.empty((8 * most + 2 * MOST_MOVES, 3), np.int32)
    entries[0, 0] = 0
    for at in range(SIZE):
        states[0, at] = root[at]
    made, queue, dry = 1, queues - 1, 0
    _push(heads, lowest, entries, queue, 0, 0, _EXPAND)
    while made < most and entries[0, 0] < 8 * most and dry < queues and states[made - 1, LEFT]:
        while lowest[queue] < _BUCKETS - 1 and not heads[queue, lowest[queue]]:
            lowest[queue] += 1
        entry = heads[queue, lowest[queue]]
        if not entry:
            queue, dry = (queue + 1) % queues, dry + 1
            continue
        heads[queue, lowest[queue]], row, move = entries[entry, 0], entries[entry, 1], entries[entry, 2]
        state, dry = states[row], 0
        if move == _EXPAND:
            cost = (lowest[queue] - _ZERO) * _GRAIN
            for at in range(list_carries(state, transfers, moves)):
                source, target = moves[at] >> 5, moves[at] & 31
                guess = give_back if source >= RISING else home
                if source < RISING and target < RISING:
                    guess = rearrange if _on_neighbour(state, source) else uncover
                _push(heads, lowest, entries, queue, cost + guess, row, moves[at])
            if queue:
                _push(heads, lowest, entries, queue, cost + shuffle, row, SHUFFLE)
            queue = (queue + 1) % queues
            continue
        child = states[made]
        play(state, move, child)
        key = fingerprint(words[made])
        if seen[key & (slots - 1)] == key:
            continue
        seen[key & (slots - 1)] = key
        links[made, PARENT], links[made, MOVE], links[made, LENGTH] = row, move, links[row, LENGTH] + 1
        cost, crowd = (
            score(child, weights, features, notes) + move_cost * links[made, LENGTH],
            signed(child[SHUFFLES]),
        )
        for suit in range(4):
            chance = mix(mix((seed << 16) + (child[TOPS + suit] << 8) + child[TOPS + 4 + suit]))
            cost += noise * (chance & 255) >> 8
            crowd += chance >> 8
        crowds[crowd & (len(crowds) - 1)] += 1
        cost += int(crowding * np.log2(crowds[crowd & (len(crowds) - 1)]))
        _push(heads, lowest, entries, signed(child[SHUFFLES]), cost, made, _EXPAND)
        made += 1
    return states[:made], links[:made]


@leaf
def _on_neighbour(state: Array, pile: int) -> bool:
    end = signed(state[STARTS + pile + 1])
    return bool(end - state[STARTS + pile] > 1 and neighbours(state[end - 1], state[end - 2]))


@leaf
def _push(heads: Array, lowest: Array, entries: Array, queue: int, cost: int, row: int, move: int) -> None:
    bucket = min(max(cost // _GRAIN + _ZERO, 0), _BUCKETS - 1)
    entries[0, 0] += 1  # Entry 0 ends every list, and counts the others.
    entry = entries[0, 0]
    entries[entry, 0], entries[entry, 1], entries[entry, 2] = heads[queue, bucket], row, move
    heads[queue, bucket], lowest[queue] = entry, min(lowest[queue], bucket)
