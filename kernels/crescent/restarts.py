"""The finder's tries. Many short searches that differ beat one long search, which gets lost in a dead end."""

import math

import numpy as np

from demilune.solver.crescent.encoding import SHUFFLES, SIZE
from demilune.solver.kernel_layout import GAVE_UP, WON
from kernels.compiling import Array, compiled, inlined, signed
from kernels.crescent.features import PHASES, TABLES
from kernels.crescent.finder import Style, Tree, explore, is_won, new_tree, write_line
from kernels.crescent.learned import TUNED, WEIGHTS
from kernels.crescent.planner import FORESIGHT
from kernels.crescent.scoring import BANK, BANKS, bank_of
from kernels.crescent.state import mix, play
from kernels.crescent.trimming import trimmed
from kernels.memory import copied, copy, report, reserve

_TRIES = 5  # In one job.
_STATES, _GROWTH, _MOST_STATES = 2400, 40, 60_000  # Each try is a little longer than the last.
_START_COST = 150  # In states: what a try costs even if it finds no move, in the kernel and around it.

# The most that a try changes each table of weights, each weight, and each cost of the style.
_TABLE_JITTER, _CELL_JITTER, _STYLE_JITTER = 0.4, 60, 0.6
_TABLE_OF = np.tile(np.repeat(range(len(TABLES)), [*map(math.prod, TABLES.values())]), PHASES).astype(
    np.uint8
)

# To shorten a win, brief searches start from these fractions along it, with a higher cost a move.
_SECOND_LOOKS, _SECOND_STATES, _DEAR_MOVE, _LESS_NOISE = (0.0, 0.0, 0.15, 0.3, 0.45, 0.6), 1200, 150, 300


@compiled
def try_to_win(root: Array, transfers: bool, seed: int, allowance: int) -> Array:
    """The first try of seed 0 uses the learned weights. Others vary them, for the deals that those miss."""
    weights, work = reserve((BANKS, BANK), np.int16), 0
    tree = new_tree(_states(root, _STATES + _GROWTH * _TRIES * (seed + 1)))
    for attempt in range(_TRIES * seed, _TRIES * (seed + 1)):
        states = max(1, min(_states(root, _STATES + _GROWTH * attempt), allowance - work))
        _jitter_weights(attempt, bank_of(root) + 1, weights)
        made, more = explore(tree, root, weights, transfers, _style(states, _turn(root, states), attempt))
        work += _START_COST + more
        if is_won(tree, made):
            line = reserve(made, np.int64)
            line = trimmed(root, line[: write_line(tree, made - 1, line)], transfers)
            _jitter_weights(0, bank_of(root) + 1, weights)
            for look in range(len(_SECOND_LOOKS)):
                if work < allowance:
                    line, more = _second_look(tree, root, weights, transfers, line, look)
                    work += more
            return report(WON, work, line)
        if work >= allowance:
            break
    return report(GAVE_UP, work, reserve(0, np.int64))


@inlined
def _states(root: Array, wanted: int) -> int:
    """No fewer than the careful player has."""
    return min(max(wanted, FORESIGHT * (signed(root[SHUFFLES]) + 1)), _MOST_STATES)


@inlined
def _turn(root: Array, states: int) -> int:
    """Each queue gets one turn."""
    return states // (signed(root[SHUFFLES]) + 1) + 1


@inlined
def _jitter(seed: int, which: int) -> float:
    """A number from -1 to 1 that depends only on the arguments. With a seed of 0, it is 0."""
    return (mix(mix(seed << 32 | which)) >> 32) / 2**31 if seed else 0


@compiled
def _jitter_weights(seed: int, banks: int, weights: Array) -> None:
    for cell in range(BANK):
        scale = 1 + _TABLE_JITTER * _jitter(seed, BANK + _TABLE_OF[cell])
        shift = _CELL_JITTER * _jitter(seed, cell)
        for bank in range(banks):
            weights[bank, cell] = WEIGHTS[bank, cell] * scale + shift


@compiled
def _style(states: int, turn: int, seed: int) -> Style:
    move_cost, crowding, noise, home, uncover, rearrange, give_back, shuffle = TUNED
    return Style(
        states,
        turn,
        seed,
        _varied(move_cost, seed, 0),
        _varied(crowding, seed, 1),
        _varied(noise, seed, 2),
        _varied(home, seed, 3),
        _varied(uncover, seed, 4),
        _varied(rearrange, seed, 5),
        _varied(give_back, seed, 6),
        _varied(shuffle, seed, 7),
    )


@inlined
def _varied(cost: int, seed: int, which: int) -> int:
    return int(cost * (1 + _STYLE_JITTER * _jitter(seed, 2 * BANK + which)))


@compiled
def _second_look(
    tree: Tree, root: Array, weights: Array, transfers: bool, line: Array, look: int
) -> tuple[Array, int]:
    """The shorter of the line and one that branches off from it, and the work that this took."""
    kept = int(len(line) * _SECOND_LOOKS[look])
    state, after = copied(root, np.uint8), reserve(SIZE, np.uint8)
    for move in line[:kept]:
        play(state, move, after)
        copy(after, state)
    states = _states(state, _SECOND_STATES)
    style = Style(states, _turn(state, states), -1 - look, _DEAR_MOVE, TUNED[1], _LESS_NOISE, *TUNED[3:])
    made, work = explore(tree, state, weights, transfers, style)
    if not is_won(tree, made):
        return line, work
    other = reserve(kept + made, np.int64)
    copy(line[:kept], other)
    other = trimmed(root, other[: kept + write_line(tree, made - 1, other[kept:])], transfers)
    return (other if len(other) < len(line) else line), work
