"""A beam search between two deals. It takes shortcuts, so it can never prove a loss.

A sweep steps on from some states, a layer at a time, and keeps the best that it meets. Those are the
starts of the next sweep.
"""

from typing import NamedTuple

import numpy as np

from demilune.solver.spider.encoding import DEAL_STEP, SIZE
from kernels.compiling import Array, compiled, inlined, signed
from kernels.memory import copy, counters, reserve, viewed
from kernels.spider.choosing import BUCKETS, choose
from kernels.spider.costs import TABLE
from kernels.spider.layers import expand, plant, take
from kernels.spider.offers import COST, FIELDS, GAPPED, MARKS, MOST_OFFERS, PARENT, SHOWS, STARVED, STEP, WINS
from kernels.spider.scoring import new_notes
from kernels.spider.state import copy_state, play

MOST_LAYERS = 160
LONGEST_PATH = MOST_LAYERS + 3  # With a deal, and the mark that ends it.
NO_GOAL = _END = -1
_CLEARED = 8  # Clearing this many places in the beam takes as long as expanding one state.

_PROGRESS = counters(
    "sweeps",  # How many are finished.
    "starts",  # How many states the last of them kept.
    "goal",  # The best node that shows a card or wins.
    "depth",
    "first",  # The first node of the newest layer.
    "size",  # How many states that layer has.
    "made",  # Nodes.
    "least",  # The least cost so far.
    "improved",  # The depth at which something better was last found.
    "work",
)


class Beam(NamedTuple):
    progress: Array  # Of one record.
    starts: Array  # Best first.
    layers: Array
    nodes: Array
    offers: Array
    # For each sweep, and each state that it kept: the row of its start, and its steps from there, backwards.
    origins: Array
    paths: Array
    # Room to work in.
    seen: Array
    buckets: Array
    chosen: Array
    notes: Array
    spare: Array


@inlined
def new_beam(width: int, sweeps: int) -> Beam:
    slots = 1
    while slots < width:
        slots *= 2
    return Beam(
        reserve(1, _PROGRESS),
        reserve((width, SIZE), np.uint8),
        reserve((2, width, SIZE), np.uint8),
        reserve(((width + 1) * (MOST_LAYERS + 1), FIELDS), np.int32),
        reserve((24 * width + MOST_OFFERS, FIELDS), np.int32),
        reserve((sweeps, width), np.int32),
        reserve((sweeps, LONGEST_PATH, width), np.int16),  # In this order, short paths touch little memory.
        reserve(256 * slots, np.int32),
        reserve(BUCKETS + 8 * slots, np.int32),
        reserve(width, np.int32),
        new_notes(),
        reserve(SIZE, np.uint8),
    )


@inlined
def start_from(beam: Beam, state: Array) -> None:
    copy(state, beam.starts[0])
    progress = beam.progress[0]
    progress.sweeps, progress.starts, progress.depth, progress.work = 0, 1, 0, 0


@compiled
def sweep(beam: Beam, costs: Array, patience: int, deal: bool, allowance: int) -> bool:
    """Step on until `patience` layers bring nothing better. To deal, keep only states with no gap.

    Gives False if the work has reached the allowance first. The same call then goes on with the sweep.
    """
    progress, table = beam.progress[0], viewed(costs, TABLE, np.int32)
    if not progress.depth:
        _begin(beam, table)
    while progress.size and progress.depth <= min(progress.improved + patience, MOST_LAYERS - 1):
        if progress.goal != NO_GOAL and beam.nodes[progress.goal, MARKS] & WINS:
            break
        _grow(beam, table)
        if progress.work >= allowance:
            return False
    _keep_best(beam, table, deal)
    return True


@compiled
def write_steps(beam: Beam, steps: Array) -> Array:
    """The steps through all the sweeps to the best state of the last. They are written at the array's end."""
    row, first = 0, len(steps)
    for done in range(beam.progress[0].sweeps - 1, -1, -1):
        for step in beam.paths[done, :, row]:
            if step == _END:
                break
            first -= 1
            steps[first] = step
        row = beam.origins[done, row]
    return steps[first:]


@inlined
def _begin(beam: Beam, table: Array) -> None:
    progress = beam.progress[0]
    beam.seen.fill(0)
    for row in range(progress.starts):
        copy_state(beam.starts[row], beam.layers[0, row])
    progress.goal = plant(beam.starts[: progress.starts], table, beam.notes, beam.nodes)
    progress.first, progress.size, progress.made = 0, progress.starts, progress.starts
    progress.least, progress.improved = 1 << 62, 0
    progress.work += len(beam.starts) // _CLEARED


@inlined
def _grow(beam: Beam, table: Array) -> None:
    progress, depth = beam.progress[0], beam.progress[0].depth
    # With constant widths, the compiler finds a row without a multiplication.
    nodes = viewed(beam.nodes, (len(beam.nodes), FIELDS), np.int32)
    offers = viewed(beam.offers, (len(beam.offers), FIELDS), np.int32)
    layer = viewed(beam.layers[depth & 1], (progress.size, SIZE), np.uint8)
    count, best = expand(layer, nodes, progress.first, table, beam.notes, beam.spare, offers)
    if best >= 0 and (progress.goal == NO_GOAL or offers[best, COST] < nodes[progress.goal, COST]):
        copy(offers[best], nodes[progress.made])
        progress.goal, progress.made, progress.improved = progress.made, progress.made + 1, depth
    size = choose(offers[:count], SHOWS | WINS | STARVED, table, beam.seen, beam.buckets, beam.chosen)
    states = viewed(beam.layers[1 - depth & 1], (size, SIZE), np.uint8)
    cost = take(offers, beam.chosen[:size], layer, progress.first, states, nodes[progress.made :])
    if cost < progress.least:
        progress.least, progress.improved = cost, depth
    progress.first, progress.size, progress.made = progress.made, size, progress.made + size
    progress.depth, progress.work = depth + 1, progress.work + len(layer)


@inlined
def _keep_best(beam: Beam, table: Array, deal: bool) -> None:
    """Follow the best nodes back to their starts, and play their paths again to make the next starts."""
    progress, nodes, ends = beam.progress[0], beam.nodes, beam.layers[0]
    origins, paths = beam.origins[progress.sweeps], beam.paths[progress.sweeps]
    kept, beam.chosen[0] = 1, progress.goal
    if progress.goal == NO_GOAL:
        beam.seen.fill(0)
        kept = choose(nodes[: progress.made], GAPPED * deal, table, beam.seen, beam.buckets, beam.chosen)
    for row in range(kept):
        node, length = beam.chosen[row], signed(deal and progress.goal == NO_GOAL)
        paths[0, row] = DEAL_STEP
        while nodes[node, PARENT] >= 0:
            paths[length, row] = nodes[node, STEP]
            node, length = nodes[node, PARENT], length + 1
        origins[row], paths[length, row] = node, _END
        copy_state(beam.starts[node], ends[row])
        for at in range(length - 1, -1, -1):
            play(ends[row], signed(paths[at, row]))
    for row in range(kept):
        copy_state(ends[row], beam.starts[row])
    progress.sweeps, progress.starts, progress.depth = progress.sweeps + 1, kept, 0
