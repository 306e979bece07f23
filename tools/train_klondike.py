"""Learns what a Klondike state is worth to a fair player, from its own games. See docs/solver.md.

Each plan's worth is drawn towards that of the plans that followed it, and at last towards the result.
"""

import argparse
import time
from itertools import cycle
from typing import Any, NamedTuple

import numba
import numpy as np

from demilune.games.klondike import Klondike
from demilune.solver.redealing.encoding import DEAL_SIZE, ROWS, State, Variant, encode, state_in, variant_of
from kernels.compiling import OPTIONS, Array, compiled
from kernels.redealing.depth_first import new_path
from kernels.redealing.features import FEATURES, MOST_FEATURES, OUTPUT, list_features
from kernels.redealing.planner import PARENT, WORTH, Breadth, Desk, new_desk, still_unseen
from kernels.redealing.state import buried, load
from kernels.redealing.trials import SMALL_DESK, ending, next_plan
from kernels.redealing.worth import LEAK, LEARNED, STEP, SURE, UNITS, chance

FIRST_DEAL = 1_000_000  # Far from the deals on which results are reported.
# The draw and the passes of each network's games, in turn.
LEVELS = {
    "unlimited": [(3, 0)] * 7 + [(1, 0)],
    "limited": [(3, 3)] * 20 + [(3, 2), (3, 2), (3, 1), (1, 3), (1, 2), (1, 1), (1, 1)],
}
BREADTH = Breadth(60, 0.2)
RATE, OUTPUT_RATE = 0.05, 0.3  # The second is a share of the first.
HINDSIGHT = 0.5  # How much of a plan's lesson comes from beyond the next plan.
KEPT, REPEATS = 60_000, 2  # Lessons are drawn at random from the latest, since one game's are all alike.


class Lessons(NamedTuple):
    rows: Array
    sizes: Array
    worths: Array


@compiled
def play(
    variant: Variant, deal: Array, state: State, desk: Desk, path: Array, lessons: Lessons, count: int
) -> tuple[bool, int]:
    """Add a game's lessons to the `count` so far. Gives whether it was won, and the new count."""
    unseen, first, tree = buried(state) | state.stock, count, desk.tree
    while True:
        end = next_plan(variant, deal, state, unseen, desk, BREADTH)
        if not end:
            break
        row = tree[end, PARENT]
        # The states on the way guide the search, so some of those are learned too.
        while row:
            if np.random.random() < 0.5:
                count = note(variant, deal, load(tree[row]), unseen, desk, lessons, count, -1.0)
            row = tree[row, PARENT]
        state = load(tree[end])
        count = note(variant, deal, state, unseen, desk, lessons, count, tree[end, WORTH] / SURE)
        unseen = still_unseen(deal, state, unseen)
    worth = result = ending(variant, deal, state, unseen, desk, path) / SURE
    for at in range(count - 1, first - 1, -1):
        expected, lessons.worths[at % KEPT] = lessons.worths[at % KEPT], worth
        if expected >= 0:
            worth = HINDSIGHT * worth + (1 - HINDSIGHT) * expected
    return result == 1, count


@compiled
def note(
    variant: Variant,
    deal: Array,
    state: State,
    unseen: int,
    desk: Desk,
    lessons: Lessons,
    count: int,
    expected: float,
) -> int:
    at = count % KEPT
    lessons.sizes[at] = list_features(variant, deal, state, unseen, desk.facts, lessons.rows[at])
    lessons.worths[at] = expected
    return count + 1


def learn(weights: Array, effort: Array, lessons: Lessons, picks: Array, rate: float) -> None:
    """Adagrad on the cross-entropy, with one step size for each row."""
    units, slope = np.empty(UNITS, np.float32), np.empty(UNITS, np.float32)
    for pick in picks:
        rows = lessons.rows[pick, : lessons.sizes[pick]]
        error, output = lessons.worths[pick] - chance(weights, rows, units), rows[0]
        steepness = activity = 0.0
        for unit in range(UNITS):
            slope[unit] = error * weights[output, unit] * (1 if units[unit] > 0 else LEAK)
            steepness, activity = steepness + slope[unit] ** 2, activity + units[unit] ** 2
        effort[output] += error**2 * activity / UNITS
        step = np.float32(error * rate * OUTPUT_RATE / np.sqrt(effort[output]))
        for unit in range(UNITS):
            weights[output, unit] += step * units[unit]
        for row in rows[1:]:
            effort[row] += np.float32(steepness / UNITS)
            step = np.float32(rate) / np.sqrt(effort[row])
            for unit in range(UNITS):
                weights[row, unit] += step * slope[unit]


def stored(weights: Array) -> Array:
    scales = np.ceil(abs(weights).max(axis=1, keepdims=True) / 127 / STEP).clip(8, 127)
    return np.hstack([np.round(weights / scales / STEP).clip(-127, 127), scales]).astype(np.int8)


def train(levels: list[tuple[int, int]], games: int) -> Array:
    random = np.random.default_rng(1)
    numba.njit(lambda: np.random.seed(1))()
    playing: Any = numba.njit(play, **OPTIONS, _nrt=False)
    learning: Any = numba.njit(learn, **OPTIONS)
    first = random.uniform(-0.03, 0.03, (FEATURES, UNITS)).astype(np.float32)
    weights, effort = first.copy(), np.full(FEATURES, 0.02, np.float32)
    weights[OUTPUT], effort[OUTPUT] = np.resize([0.2, -0.2], UNITS), 1
    desk, path, count, wins = new_desk(weights, SMALL_DESK), new_path(), 0, 0
    lessons = Lessons(np.zeros((KEPT, MOST_FEATURES), np.uint16), np.zeros(KEPT, np.int64), np.zeros(KEPT))
    turns = cycle([Klondike({"draw": draw, "passes": passes}) for draw, passes in levels])
    for game, rules in zip(range(1, games + 1), turns, strict=False):
        sample, before = encode(rules, rules.deal(FIRST_DEAL + game)), count
        deal = np.array(sample[:DEAL_SIZE]).reshape(ROWS, -1)
        won, count = playing(variant_of(rules), deal, state_in(sample), desk, path, lessons, count)
        picks = random.integers(min(count, KEPT), size=REPEATS * (count - before))
        learning(weights, effort, lessons, picks, RATE * min(1, 2.05 - 2 * game / games))
        wins += won
        if game % (part := games // 10) == 0:
            print(f"{game:,} games, {time.process_time():.0f} s: won {wins / part:.1%}", flush=True)
            wins = 0
    return np.where(weights == first, 0, weights)  # A row that no game used is left blank.


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("network", choices=LEVELS)
    parser.add_argument("games", type=int)
    asked = parser.parse_args()
    trained = stored(train(LEVELS[asked.network], asked.games))
    with np.load(LEARNED) as learned:
        networks = {**learned, asked.network: trained}
    np.savez_compressed(LEARNED, **networks)


if __name__ == "__main__":
    main()
