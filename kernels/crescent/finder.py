"""Looks for a win by best-first search. It is never complete, so it can never prove a loss.

Scores compare fairly only between states with the same shuffles left, so each number has its own queue.
The queues take long turns, from the most shuffles down, so that little is spent beyond a shuffle until the
play before it is settled. Scoring is the dear part, so a move waits in the queue on a guess, and is made and
scored only when its turn comes.
"""

from typing import NamedTuple

import numpy as np

from demilune.solver.crescent.encoding import LEFT, RISING, SHUFFLE, SHUFFLES, SIZE, STARTS, TOPS
from kernels.compiling import Array, compiled, inlined, signed
from kernels.crescent.scoring import Notes, forget, new_notes, score
from kernels.crescent.state import MOST_MOVES, fingerprint, list_carries, mix, neighbours, play
from kernels.memory import copy, reserve, viewed


class Style(NamedTuple):
    """Costs are in the units of the weights, of which 100 make one state e times as likely as another."""

    states: int
    turn: int  # How many states a queue makes before the next has its turn.
    seed: int
    move_cost: int
    crowding: int  # Charged as more states share the same foundations, so that the search moves on.
    noise: int  # The most random cost that each suit's foundations add, so that seeds differ.
    # The guesses at how each kind of move changes the score.
    home: int
    uncover: int
    rearrange: int
    give_back: int
    shuffle: int


class Tree(NamedTuple):
    """The states that a search made, and the room that it works in. If it found a win, that is the last."""

    states: Array
    links: Array
    seen: Array
    crowds: Array
    # Each bucket of a queue is a linked list of entries: the next entry, a state, and a move to make from it.
    heads: Array
    lowest: Array  # Each queue's lowest bucket that may have an entry.
    entries: Array
    moves: Array
    notes: Notes


PARENT, MOVE, LENGTH = range(3)  # The columns of the links.
_QUEUES = 10
_BUCKETS, _GRAIN = 4096, 16  # A queue has a bucket for every few points of cost.
_ZERO = 1024
_EXPAND = -1  # In place of a move, for a state that has been scored.
# One new state costs as much time as 7 moves that repeat a state, or as 100 listed features.
_REPEATS, _LISTED = 7, 100
_LOG2 = np.log2(np.arange(1024).clip(1)).round(9)  # WebAssembly has no logarithm.


@inlined
def new_tree(most: int) -> Tree:
    """Room for searches of up to this many states."""
    return Tree(
        reserve((most, SIZE), np.uint8),
        reserve((most, 3), np.int32),
        reserve(_slots(most), np.int64),
        reserve(_slots(most) // 4, np.int32),
        reserve((_QUEUES, _BUCKETS), np.int32),
        reserve(_QUEUES, np.int64),
        reserve((8 * most + 2 * MOST_MOVES, 3), np.int32),
        reserve(MOST_MOVES, np.int64),
        new_notes(),
    )


@inlined
def is_won(tree: Tree, made: int) -> bool:
    return not tree.states[made - 1, LEFT]


@compiled
def write_line(tree: Tree, row: int, line: Array) -> int:
    """Write the moves from the root to this row, and count them."""
    length = signed(tree.links[row, LENGTH])
    for at in range(length - 1, -1, -1):
        line[at], row = tree.links[row, MOVE], tree.links[row, PARENT]
    return length


@compiled
def explore(tree: Tree, root: Array, weights: Array, transfers: bool, style: Style) -> tuple[int, int]:
    """Grow the tree afresh. Gives how many states it has, and the work that they took, in states."""
    most, turn, seed, move_cost, crowding, noise, home, uncover, rearrange, give_back, shuffle = style
    # With constant widths, the compiler finds a row by a shift and not a multiplication.
    states, words = (
        viewed(tree.states, (most, SIZE), np.uint8),
        viewed(tree.states, (most, SIZE // 8), np.int64),
    )
    links, entries = (
        viewed(tree.links, (most, 3), np.int32),
        viewed(tree.entries, (len(tree.entries), 3), np.int32),
    )
    slots, queues = _slots(most), signed(root[SHUFFLES]) + 1
    seen, crowds = tree.seen[:slots], tree.crowds[: slots // 4]
    heads, lowest = viewed(tree.heads, (queues, _BUCKETS), np.int32), tree.lowest
    moves, notes = tree.moves, tree.notes
    forget(notes)
    seen.fill(0)
    crowds.fill(0)
    heads.fill(0)
    lowest.fill(_BUCKETS - 1)
    entries[0, 0] = links[0, LENGTH] = 0
    copy(root, states[0])
    made, repeats, queue, dry, turn_ends = 1, 0, queues - 1, 0, turn
    _push(heads, lowest, entries, queue, 0, 0, _EXPAND)
    while made < most and entries[0, 0] < 8 * most and dry <= queues and states[made - 1, LEFT]:
        while lowest[queue] < _BUCKETS - 1 and not heads[queue, lowest[queue]]:
            lowest[queue] += 1
        entry = heads[queue, lowest[queue]]
        if not entry or made >= turn_ends:
            queue, dry, turn_ends = (queue or queues) - 1, dry + 1, made + turn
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
            continue
        child = states[made]
        play(state, move, child)
        key = fingerprint(words[made])
        if seen[key & (slots - 1)] == key:
            repeats += 1
            continue
        seen[key & (slots - 1)] = key
        links[made, PARENT], links[made, MOVE], links[made, LENGTH] = row, move, links[row, LENGTH] + 1
        cost, crowd = (
            score(child, weights, notes) + move_cost * links[made, LENGTH],
            signed(child[SHUFFLES]),
        )
        for suit in range(4):
            chance = mix(mix((seed << 16) + (child[TOPS + suit] << 8) + child[TOPS + 4 + suit]))
            cost += noise * (chance & 255) >> 8
            crowd += chance >> 8
        crowds[crowd & (len(crowds) - 1)] += 1
        cost += int(crowding * _log2(crowds[crowd & (len(crowds) - 1)]))
        _push(heads, lowest, entries, signed(child[SHUFFLES]), cost, made, _EXPAND)
        made += 1
    return made, made + repeats // _REPEATS + notes.listed[0] // _LISTED


@inlined
def _slots(states: int) -> int:
    slots = 1
    while slots <= 4 * states:
        slots *= 2
    return slots


@inlined
def _log2(count: int) -> float:
    halvings = 0
    while count >> halvings >= len(_LOG2):
        halvings += 1
    return float(halvings + _LOG2[count >> halvings])


@inlined
def _on_neighbour(state: Array, pile: int) -> bool:
    end = signed(state[STARTS + pile + 1])
    return bool(end - state[STARTS + pile] > 1 and neighbours(state[end - 1], state[end - 2]))


@inlined
def _push(heads: Array, lowest: Array, entries: Array, queue: int, cost: int, row: int, move: int) -> None:
    bucket = min(max(cost // _GRAIN + _ZERO, 0), _BUCKETS - 1)
    entries[0, 0] += 1  # Entry 0 ends every list, and counts the others.
    entry = entries[0, 0]
    entries[entry, 0], entries[entry, 1], entries[entry, 2] = heads[queue, bucket], row, move
    heads[queue, bucket], lowest[queue] = entry, min(lowest[queue], bucket)
