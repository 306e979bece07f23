"""Tunes the Crescent solver for what matters, wins soon and short. See docs/solver.md.

Training only teaches the weights to imitate. This is an evolution strategy over the search's style and over
a few dozen ways of bending the weights. It nudges them all at random, both ways on one deal, and steps
towards the nudges that did better.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise

import numpy as np

from demilune.games import find_game
from demilune.solver.crescent.encoding import decode_move
from demilune.solver.crescent.planner import tidied
from kernels.compiling import Array
from kernels.crescent import features
from kernels.crescent.features import PHASE, PHASES, TABLES
from kernels.crescent.finder import MOVE, Style
from kernels.crescent.learned import LEARNED, TUNED, WEIGHTS
from kernels.crescent.scoring import BANK, BANKS
from tools.native_finder import explored

FIRST_DEAL = 2_000_000  # Far from the deals on which results are reported.
GENERATIONS, DEALS, STATES, RATE = 30, 400, 12_000, 5.0
STYLE_NUDGES = np.array([12, 40, 100, 100, 80, 80, 100, 150])
STAGES = slice(0, 1), slice(1, 2), slice(2, BANKS)


def shapes() -> Iterator[Array]:
    """Plain things that the weights might want more or less of, as the size of one nudge."""

    def shape(start: int, table: str, values: Array) -> Array:
        weights = np.zeros(PHASE)
        weights[start : start + np.prod(TABLES[table])] = values.ravel()
        return np.tile(weights, PHASES)

    card, buried, pile, foundations, wanted, _, spread = map(np.indices, TABLES.values())
    yield shape(features.CARD, "card", np.full_like(card[0], 40))
    yield shape(features.CARD, "card", 10 * card[1])
    yield shape(features.BURIED, "buried", 40 * buried[3])
    yield shape(features.BURIED, "buried", 80 * (buried[2] == 2) * (1 - buried[4]))
    yield shape(features.BURIED, "buried", 30 * (buried[2] == 1) * (1 - buried[4]))
    yield shape(features.PILE, "pile", 100 * (pile[0] == 0))
    yield shape(features.PILE, "pile", 50 * (pile[0] == 1))
    yield shape(features.FOUNDATIONS, "foundations", 20 * abs(foundations[0] - foundations[1]))
    yield shape(features.FOUNDATIONS, "foundations", (foundations[0] + foundations[1]) ** 2)
    yield shape(features.WANTED, "wanted", 20 * (wanted[1] // 4) * 0.6 ** wanted[0])
    yield shape(features.SPREAD, "spread", 150 * (spread[1] > 0) * (spread[0] < 4))


@cache
def start() -> tuple[Array, Array, Array]:
    """The weights and style so far, and the ways to bend the weights."""
    weights, style = WEIGHTS, TUNED
    edges = np.cumsum([0, *map(np.prod, TABLES.values())])
    cell = np.arange(BANK) % PHASE
    bends = [0.2 * weights * ((low <= cell) & (cell < high)) for low, high in pairwise(edges)]
    for shape in shapes():
        for stage in STAGES:
            bends.append(np.zeros((BANKS, BANK)))
            bends[-1][stage] = shape
    return weights, np.array(style), np.array(bends, np.float32)


def settings(point: Array) -> tuple[Array, list[int]]:
    weights, style, bends = start()
    bent = weights + np.einsum("i,ijk", point[: len(bends)].astype(np.float32), bends)
    return bent.round().astype(np.int16), (style + point[len(bends) :] * STYLE_NUDGES).astype(int).tolist()


def reward(point: Array, number: int) -> float:
    weights, style = settings(point)
    rules = find_game("crescent", {"shuffles": 3})
    tree, path = explored(opening := rules.deal(number), weights, Style(STATES, number, *style))
    if not path:
        return 0
    line = tidied(rules, opening, tuple(map(decode_move, tree.links[path, MOVE].tolist())))
    return 1 - 0.3 * len(tree.states) / STATES - (len(line) - 128) / 100


def trial(point: Array, number: int) -> tuple[Array, float]:
    nudge = np.random.default_rng(number).choice([-0.6, 0.6], len(point))
    ahead, behind = reward(point + nudge, number), reward(point - nudge, number)
    return nudge * (ahead - behind), (ahead + behind) / 2


def main() -> None:
    point = np.zeros(len(start()[2]) + len(STYLE_NUDGES))
    reward(point, FIRST_DEAL)  # Compile before the workers start.
    with ProcessPoolExecutor() as pool:
        for generation in range(GENERATIONS):
            deals = range(FIRST_DEAL + generation * DEALS, FIRST_DEAL + (generation + 1) * DEALS)
            slopes, rewards = zip(*pool.map(partial(trial, point), deals, chunksize=20), strict=True)
            point += RATE * (1 - generation / GENERATIONS) * np.mean(slopes, axis=0) * 2
            print(f"generation {generation}: reward {np.mean(rewards):.3f}", flush=True)
    weights, style = settings(point)
    np.savez_compressed(LEARNED, weights=weights, style=style)


if __name__ == "__main__":
    main()
