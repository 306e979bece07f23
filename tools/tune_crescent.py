"""Tunes the Crescent solver for what matters, wins soon and short. See docs/solver.md.

Training only teaches the weights to imitate. This is an evolution strategy over the search's style and over
about eighty ways of bending the weights. It nudges them all at random, both ways on a few deals, and steps
towards the nudges that did better.
"""

from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise

import numpy as np

from demilune.games import find_game
from kernels.compiling import Array
from kernels.crescent import features
from kernels.crescent.features import PHASE, PHASES, TABLES
from kernels.crescent.finder import Style
from kernels.crescent.learned import LEARNED, TUNED, WEIGHTS
from kernels.crescent.planner import FORESIGHT
from kernels.crescent.scoring import BANK, BANKS
from tools.native_finder import explored

FIRST_DEAL = 2_000_000  # Far from the deals on which results are reported.
GENERATIONS, TRIALS, DEALS, RATE = 70, 60, 10, 10.0
LEVELS, TURNS = (
    (3, 3, 2, 4, 3),
    (FORESIGHT, 2 * FORESIGHT),
)  # The careful player's games, and the solver's tries.
# The noise is left alone. With less, every seed would play alike, and the chances would be all or nothing.
STYLE_NUDGES = np.array([15, 40, 0, 100, 80, 80, 100, 100])
STAGES = slice(0, 1), slice(1, 2), slice(2, BANKS)


def shapes() -> Iterator[Array]:
    """Plain things that the weights might want more or less of, as the size of one nudge."""

    def shape(start: int, table: str, values: Array) -> Array:
        weights = np.zeros(PHASE)
        weights[start : start + np.prod(TABLES[table])] = values.ravel()
        return np.tile(weights, PHASES)

    card, buried, pile, foundations, wanted, escape, spread = map(np.indices, TABLES.values())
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
    yield shape(features.SPREAD, "spread", 40 * spread[0])
    yield shape(features.CARD, "card", 30 * (card[0] < 12))
    yield shape(features.BURIED, "buried", 40 * (buried[1] > buried[0] + 4) * (1 - buried[4]))
    yield shape(features.BURIED, "buried", 60 * (buried[2] > 0) * (1 - buried[3]) * (1 - buried[4]))
    yield shape(features.BURIED, "buried", 50 * buried[3] * buried[4])
    yield shape(features.BURIED, "buried", 40 * (buried[2] > 0) * buried[4])
    yield shape(features.PILE, "pile", 60 * (pile[1] == 0) * (pile[0] > 0))
    yield shape(features.PILE, "pile", 8 * pile[1] ** 2)
    yield shape(features.WANTED, "wanted", 30 * wanted[2])
    yield shape(features.ESCAPE, "escape", 12 * (escape[3] // 4) * (1 - escape[2]))


@cache
def start() -> tuple[Array, Array, Array]:
    """The weights and style so far, and the ways to bend the weights."""
    weights, style = WEIGHTS, TUNED
    edges = np.cumsum([0, *map(np.prod, TABLES.values())])
    cell = np.arange(BANK) % PHASE
    tables, bends = [0.2 * weights * ((low <= cell) & (cell < high)) for low, high in pairwise(edges)], []
    for shape in *tables, *shapes():
        for stage in STAGES:
            bends.append(np.zeros((BANKS, BANK)))
            bends[-1][stage] = np.broadcast_to(shape, (BANKS, BANK))[stage]
    return weights, np.array(style), np.array(bends, np.float32)


def settings(point: Array) -> tuple[Array, list[int]]:
    weights, style, bends = start()
    bent = weights + np.tensordot(point[: len(bends)].astype(np.float32), bends, 1)
    return bent.round().astype(np.int16), (style + point[len(bends) :] * STYLE_NUDGES).astype(int).tolist()


def reward(point: Array, first: int) -> float:
    """The share of some deals that one try wins, less a little for long wins."""
    (weights, style), total = settings(point), 0.0
    for number in range(first, first + DEALS):
        shuffles, turn = LEVELS[number % len(LEVELS)], TURNS[number % len(TURNS)]
        opening = find_game("crescent", {"shuffles": shuffles}).deal(number)
        _, path = explored(opening, weights, Style(turn * (shuffles + 1), turn, number, *style))
        total += bool(path) * (1 - (len(path) - 130) / 120)
    return total / DEALS


def trial(point: Array, first: int) -> tuple[Array, float]:
    nudge = np.random.default_rng(first).choice([-0.5, 0.5], len(point))
    ahead, behind = reward(point + nudge, first), reward(point - nudge, first)
    return nudge * (ahead - behind), (ahead + behind) / 2


def main() -> None:
    point = np.zeros(len(start()[2]) + len(STYLE_NUDGES))
    reward(point, FIRST_DEAL)  # Compile before the workers start.
    with ProcessPoolExecutor() as pool:
        for generation in range(GENERATIONS):
            firsts = (FIRST_DEAL + DEALS * (generation * TRIALS + at) for at in range(TRIALS))
            slopes, rewards = zip(*pool.map(partial(trial, point), firsts, chunksize=10), strict=True)
            point += RATE * (1 - generation / GENERATIONS) * np.mean(slopes, axis=0)
            print(f"generation {generation}: reward {np.mean(rewards):.3f}", flush=True)
    weights, style = settings(point)
    np.savez_compressed(LEARNED, weights=weights, style=style)


if __name__ == "__main__":
    main()
