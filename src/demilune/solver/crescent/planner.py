"""A careful player, who plans but never undoes. How often it wins is a position's winning chances.

It searches a little. If that finds no win, it plays to the best place that it saw just after the next
shuffle, and searches again from there.
"""

from functools import lru_cache

import numpy as np

from demilune.rules.game import Game
from demilune.rules.line import Line
from demilune.rules.position import Position
from demilune.solver.crescent import learned
from demilune.solver.crescent.finder import MOVE, Style, Tree, explore
from demilune.solver.crescent.scoring import MOST_FEATURES, new_notes, score
from demilune.solver.crescent.state import SHUFFLE, SHUFFLES, Array, decode_move, encode, encode_move
from demilune.solver.crescent.trimming import trim
from demilune.solver.kernel import kernel

FORESIGHT = 1000  # States in each search.


def planned_wins(rules: Game, position: Position, seeds: range) -> list[Line]:
    """One game for each seed, and the lines of those that were won."""
    root, transfers = encode(position), bool(rules.options["transfers"])
    lines = (_play(root.tobytes(), transfers, seed) for seed in seeds)
    return [line for line in lines if line is not None]


def tidied(rules: Game, position: Position, line: Line) -> Line:
    """A winning line without its detours."""
    codes = np.array([encode_move(move) for move in line], np.int64)
    return tuple(map(decode_move, trim(encode(position), codes, bool(rules.options["transfers"]))))


@lru_cache(maxsize=4096)  # Games from neighbouring positions often meet after a shuffle.
def _play(state: bytes, transfers: bool, seed: int) -> Line | None:
    weights, tuned = learned.load()
    style = Style(FORESIGHT, seed, *tuned)
    tree = explore(
        np.frombuffer(state, np.uint8).copy(), weights, transfers, style._replace(noise=2 * style.noise)
    )
    rest: Line | None = ()
    if not tree.won:
        row = _best_shuffle(tree.states, tree.links, weights)
        tree = Tree(tree.states[: row + 1], tree.links)
        rest = _play(tree.states[row].tobytes(), transfers, seed) if row else None
    return None if rest is None else (*map(decode_move, tree.line().tolist()), *rest)


@kernel
def _best_shuffle(states: Array, links: Array, weights: Array) -> int:
    """The row of the best state that the next shuffle has just made, or 0."""
    features, notes = np.empty(MOST_FEATURES, np.uint16), new_notes()
    best, lowest = 0, 1 << 40
    for row in range(1, len(states)):
        if links[row, MOVE] == SHUFFLE and states[row, SHUFFLES] + 1 == states[0, SHUFFLES]:
            cost = score(states[row], weights, features, notes)
            if cost < lowest:
                best, lowest = row, cost
    return best
