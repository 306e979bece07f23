"""The finder's tries. Many short searches that differ beat one long search, which gets lost in a dead end."""

import math
from collections.abc import Iterator
from itertools import count

import numpy as np

from demilune.solver.crescent import learned
from demilune.solver.crescent.finder import Style, explore
from demilune.solver.crescent.scoring import BANK, PHASES, TABLES
from demilune.solver.crescent.state import Array, play
from demilune.solver.crescent.trimming import trim
from demilune.solver.search import Budget

_STATES, _GROWTH, _MOST_STATES = 10_000, 150, 60_000
_TABLE_JITTER, _CELL_JITTER, _STYLE_JITTER = 0.4, 60, 0.6
# A win is searched for again from these parts of the way along it, briefly and with dearer moves.
_SECOND_LOOKS, _SECOND_STATES, _DEAR_MOVE = (0, 0.2, 0.4, 0.6), 2500, 60


def tries(root: Array, transfers: bool, budget: Budget) -> Iterator[Array | None]:
    """Each try's winning line, or None, until the budget is spent."""
    for seed in count():
        weights, style = _settings(seed)
        states = max(1, int(min(style.states, budget.states - budget.used)))
        tree = explore(root, weights, transfers, style._replace(states=states))
        budget.spend(len(tree.states))
        yield _shortened(root, tree.line(), transfers, budget) if tree.won else None
        if not budget.spend(0):
            return


def _settings(seed: int) -> tuple[Array, Style]:
    """What was learned, for the first try. A deal that defeats it is likely to need something else."""
    weights, tuned = learned.load()
    style = Style(min(_STATES + _GROWTH * seed, _MOST_STATES), seed, *tuned)
    if not seed:
        return weights, style
    chance = np.random.RandomState(seed)  # NumPy keeps this generator's numbers the same for ever.
    scales = 1 + _TABLE_JITTER * chance.uniform(-1, 1, len(TABLES))
    scaled = weights * np.tile(np.repeat(scales, [math.prod(shape) for shape in TABLES.values()]), PHASES)
    bolder = np.array(style._replace(crowding=2 * style.crowding, noise=3 * style.noise // 2)[2:])
    varied = bolder * (1 + _STYLE_JITTER * chance.uniform(-1, 1, len(bolder)))
    return (
        (scaled + _CELL_JITTER * chance.uniform(-1, 1, BANK)).astype(np.int16),
        Style(style.states, seed, *varied.astype(int).tolist()),
    )


def _shortened(root: Array, line: Array, transfers: bool, budget: Budget) -> Array:
    weights, tuned = learned.load()
    line = trim(root, line, transfers)
    for seed, share in enumerate(_SECOND_LOOKS, 1):
        if not budget.spend(0):
            break
        start, state = line[: int(len(line) * share)], root
        for move in start:
            before, state = state, np.empty_like(root)
            play(before, move, state)
        style = Style(_SECOND_STATES, -seed, *tuned)._replace(move_cost=_DEAR_MOVE)
        tree = explore(state, weights, transfers, style)
        budget.spend(len(tree.states))
        if tree.won:
            line = min(line, trim(root, np.concatenate([start, tree.line()]), transfers), key=len)
    return line
