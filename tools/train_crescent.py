"""Learns the Crescent solver's weights from its own wins. See docs/solver.md.

Each round solves fresh deals with the weights so far. At every step of a won game, the state that led to the
win should have scored better than its rivals at that step, so the weights are fitted to that choice.
"""

import time
from typing import Any

import numba
import numpy as np

from demilune.games import find_game
from demilune.solver.crescent.encoding import PILES, SHUFFLES, SIZE
from kernels.compiling import Array, compiled
from kernels.crescent.features import (
    BURIED,
    CARD,
    MOST_FEATURES,
    PHASE,
    PHASES,
    PILE,
    SUMMARY,
    add,
    clear,
    pile_features,
    table_features,
)
from kernels.crescent.finder import LENGTH, PARENT, Style, Tree
from kernels.crescent.learned import LEARNED
from kernels.crescent.scoring import BANK, BANKS, bank_of
from kernels.crescent.state import MOST_MOVES, list_carries, play
from tools.native_finder import explored

FIRST_DEAL = 1_000_000  # Far from the deals on which results are reported.
COUSINS, SIBLINGS = 5, 4
GROUP = 1 + COUSINS + SIBLINGS
# The deals and their shuffles in each round. Easy deals come first, when there are no weights yet.
ROUNDS = [(100, (9, 6)), (200, (6, 4, 3)), *[(500, (2, 3, 3, 4))] * 6]
STYLE = Style(30_000, 1, 0, 20, 60, 0, -50, 50, 100, 250, 0)
FIRST_STYLE = [0, 50, 500, -200, 0, -100, 350, 50]  # Where tuning starts.

random = np.random.default_rng(1)
_list_carries: Any = numba.njit(list_carries)
_play: Any = numba.njit(play)


def lessons(tree: Tree, path: list[int]) -> list[tuple[Array, Array]]:
    """For each step to the win: the state and a sample of its rivals, with how many each stands for.

    Siblings are the other moves from its parent. Cousins are the other states as far from the start.
    """
    found, moves = [], np.empty(MOST_MOVES, np.int64)
    levels = tree.links[:, LENGTH] * 16 + tree.states[:, SHUFFLES]
    for row in path[:-1]:
        parent, group = tree.states[tree.links[row, PARENT]], np.empty((GROUP, SIZE), np.uint8)
        cousins = np.flatnonzero(levels == levels[row])
        cousins = cousins[cousins != row]
        group[:] = tree.states[row]
        if len(cousins):
            group[1:-SIBLINGS] = tree.states[random.choice(cousins, COUSINS)]
        siblings = _list_carries(parent, False, moves) if parent[SHUFFLES] == group[0, SHUFFLES] else 0
        for slot in range(SIBLINGS if siblings else 0):
            _play(parent, moves[random.integers(siblings)], group[-1 - slot])
        shares = np.array([1, *[len(cousins) / COUSINS] * COUSINS, *[siblings / SIBLINGS] * SIBLINGS])
        shares[1:][(group[1:] == group[0]).all(axis=1)] = 0
        found.append((group, np.log(shares + 1e-12)))
    return found


@compiled
def list_features(state: Array, features: Array, summaries: Array) -> int:
    summary, total, count = summaries[0], summaries[1], 0
    clear(total)
    for pile in range(PILES):
        count += pile_features(state, pile, summary, features[count:])
        add(summary, total)
    return count + table_features(state, total, features[count:])


def fit(weights: Array, effort: Array, groups: Array, priors: Array, order: Array, rate: float) -> float:
    """One pass of Adagrad over the softmax of each group, whose first state is the right one."""
    features, summaries = np.empty((GROUP, MOST_FEATURES), np.uint16), np.empty((2, SUMMARY), np.int64)
    counts, odds, slope, loss = np.empty(GROUP, np.int64), np.empty(GROUP), np.zeros(BANK), 0.0
    for group in order:
        bank = bank_of(groups[group, 0])
        for row in range(GROUP):
            counts[row] = list_features(groups[group, row], features[row], summaries)
            odds[row] = priors[group, row]
            for feature in features[row, : counts[row]]:
                odds[row] -= (
                    weights[bank, feature % PHASE] + weights[BANKS + feature // PHASE, feature % PHASE]
                )
        chances = np.exp(odds - odds.max())
        chances /= chances.sum()
        loss -= np.log(chances[0] + 1e-9)
        chances[0] -= 1
        for row in range(GROUP):
            for feature in features[row, : counts[row]]:
                slope[feature] += chances[row]
        for row in range(GROUP):
            for feature in features[row, : counts[row]]:
                if abs(slope[feature]) > 1e-6:
                    for part in bank, BANKS + feature // PHASE:
                        effort[part, feature % PHASE] += slope[feature] ** 2
                        weights[part, feature % PHASE] += (
                            rate * slope[feature] / np.sqrt(effort[part, feature % PHASE])
                        )
                slope[feature] = 0
    return loss / len(order)


def first_guess() -> Array:
    """Every card left costs something, every break a little more, and so does an empty pile."""
    weights = np.zeros((BANKS + PHASES, PHASE))
    weights[:BANKS, CARD:BURIED] = 1
    weights[:BANKS, BURIED:PILE].reshape(BANKS, -1, 2, 2)[:, :, 1] = 0.5
    weights[:BANKS, PILE] = 1
    return weights


def rounded(weights: Array) -> Array:
    summed: Array = (weights[:BANKS, None] + weights[BANKS:]).reshape(BANKS, BANK)
    return np.round(summed * 100).astype(np.int16)


def main() -> None:
    compiled_fit: Any = numba.njit(fit)
    weights, effort, number = first_guess(), np.full((BANKS + PHASES, PHASE), 10.0), FIRST_DEAL
    for deals, shuffles in ROUNDS:
        began, learned, wins, states, known = time.process_time(), [], 0, 0, rounded(weights)
        for _ in range(deals):
            number += 1
            rules = find_game("crescent", {"shuffles": shuffles[number % len(shuffles)]})
            tree, path = explored(rules.deal(number), known, STYLE)
            wins, states = wins + bool(path), states + len(tree.states)
            learned += lessons(tree, path)
        groups, priors = map(np.array, zip(*learned, strict=True))
        loss = compiled_fit(weights, effort, groups, priors, random.permutation(len(groups)), 0.12)
        seconds = time.process_time() - began
        print(
            f"won {wins} of {deals}, {states // deals} states each, loss {loss:.3f}, {seconds:.0f} s",
            flush=True,
        )
    np.savez_compressed(LEARNED, weights=rounded(weights), style=FIRST_STYLE)


if __name__ == "__main__":
    main()
