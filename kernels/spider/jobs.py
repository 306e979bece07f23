"""What the package may ask of Spider's kernel. A `root` is from `encode`, and `weights` from `style_of`."""

import numpy as np

from demilune.solver.kernel_layout import GAVE_UP, WON
from demilune.solver.spider.encoding import SIZE
from kernels.compiling import Array
from kernels.memory import copied, copy, report, reserve
from kernels.spider.blind import next_steps, play_to_end, room_for_plans
from kernels.spider.costs import style_from
from kernels.spider.finder import find_win
from kernels.spider.layers import expand, plant
from kernels.spider.offers import FIELDS, MOST_OFFERS, PARENT, STEP
from kernels.spider.proof import MOST_MOVES, essence, exhaust, list_moves
from kernels.spider.scoring import new_notes
from kernels.spider.state import copy_state, play


def find(allowance: int, root: Array, weights: Array, width: int) -> Array:
    """Go on with one try for a win."""
    return find_win(copied(root, np.uint8), style_from(weights), width, allowance)


def prove(allowance: int, root: Array) -> Array:
    """Go on trying every legal move. A win that this finds is the shortest."""
    return exhaust(copied(root, np.uint8), allowance)


def plan(root: Array, weights: Array, width: int) -> Array:
    """A blind player's next steps. They count as WON if they show a card or win."""
    beam, room = room_for_plans(width)
    steps, shows = next_steps(copied(root, np.uint8), style_from(weights), beam, room)
    return report(WON if shows else GAVE_UP, beam.progress[0].work, steps)


def play_out(root: Array, weights: Array, width: int) -> Array:
    """The state in which a blind player's game ends."""
    state = copied(root, np.uint8)
    play_to_end(state, style_from(weights), width)
    return state


def successors(root: Array) -> Array:
    """For tests: each step of the proof, then the hash of the state that it leads to, and that state."""
    state, moves, after = copied(root, np.uint8), reserve(MOST_MOVES, np.int64), reserve(SIZE, np.uint8)
    rows = reserve((2 + SIZE) * list_moves(state, moves), np.int64)
    for at in range(len(rows) // (2 + SIZE)):
        copy_state(state, after)
        play(after, moves[at])
        row = rows[(2 + SIZE) * at :]
        row[0], row[1] = moves[at], essence(after)
        copy(after, row[2:])
    return rows


def scored_steps(root: Array, weights: Array) -> Array:
    """For tests: each step of the beam, whether its state scores the same from scratch, and that state."""
    table, notes, node = style_from(weights).tidying, new_notes(), reserve((1, FIELDS), np.int32)
    states, offers = reserve((2, SIZE), np.uint8), reserve((MOST_OFFERS, FIELDS), np.int32)
    copy(root, states[0])
    plant(states[:1], table, notes, node)
    count, _ = expand(states[:1], node, 0, table, notes, states[1], offers)
    rows = reserve((2 + SIZE) * count, np.int64)
    for at in range(count):
        row = rows[(2 + SIZE) * at :]
        row[0], row[1] = offers[at, STEP], True
        copy_state(states[0], states[1])
        play(states[1], row[0])
        copy(states[1], row[2:])
        if plant(states[1:], table, notes, node) < 0:  # A win's offer has a bonus.
            for field in range(PARENT):
                row[1] &= offers[at, field] == node[0, field]
    return rows


JOBS = find, prove, plan, play_out, successors, scored_steps
