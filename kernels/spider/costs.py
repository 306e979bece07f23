"""The tables of costs that the beam reads, made from a player's weights."""

from typing import Any, NamedTuple

import numpy as np

from demilune.solver.spider.encoding import KING, RUN, TERMS, UNIT
from kernels.compiling import Array, compiled, inlined
from kernels.memory import reserve, viewed
from kernels.spider.state import BLANK, FLOOR

# The rows of a table. The first two are each 64 rows, one for every card that another may lie on.
LYING, LANDING, HEAPS, RUNS, GAPS, SINGLES = 0, 64, 128, 129, 130, 131
FACE_DOWN, FINISHED, TOPS, MOVABLE, CLEARABLE, TOLL, CROWDING = range(7)  # The places in SINGLES.
TABLE = SINGLES + 1, 128

_CARDS = 64
_WEIGHTS = np.dtype([(term, np.int64) for term in TERMS], align=True)
_LOG2 = np.log2(np.arange(1, 129)).round(12)  # WebAssembly has no logarithm.
_HEIGHTS = np.array([card // 4 / 6 - 1 if card < BLANK else 0 for card in range(_CARDS)])  # Ace -1, King 1.


class Style(NamedTuple):
    """A table of costs for each half of the play between two deals."""

    tidying: Array
    closing: Array


@inlined
def style_from(numbers: Array) -> Style:
    weights = viewed(numbers, 2, _WEIGHTS)
    return Style(_table(weights[0]), _table(weights[1]))


@compiled
def _table(weight: Any) -> Array:
    table = reserve(TABLE, np.int32)
    for under in range(_CARDS):
        for card in range(_CARDS):
            builds = under // 4 == card // 4 + 1 and under < BLANK
            in_suit = builds and under == card + 4
            table[LYING + under, card] = 0 if in_suit else _cost(_lying(weight, under, card, builds))
            table[LANDING + under, card] = _cost(weight.lands * builds + weight.lands_in_suit * in_suit)
    for count in range(len(_LOG2)):
        table[HEAPS, count] = _cost(weight.heaps * _LOG2[count] + weight.one_heap * (count == 1))
        table[RUNS, count] = _cost(weight.long_run * count * (count - 1) / 24) if count <= RUN else 0
        gaps = weight.gap * count + weight.first_gap * (count > 0) + weight.second_gap * (count > 1)
        table[GAPS, count] = _cost(gaps)
    singles = table[SINGLES]
    singles[FACE_DOWN], singles[FINISHED] = _cost(weight.face_down), _cost(weight.finished)
    singles[TOPS], singles[MOVABLE] = _cost(weight.tops), _cost(weight.movable)
    singles[CLEARABLE] = _cost(weight.clearable)
    singles[TOLL], singles[CROWDING] = max(0, _cost(weight.toll)), max(0, _cost(weight.crowding))
    return table


@inlined
def _lying(weight: Any, under: int, card: int, builds: bool) -> Any:
    """What it costs for one card to lie on another, unless it continues a run."""
    height, king = _HEIGHTS[card], card // 4 == KING
    if under == FLOOR:
        return weight.floor + weight.floor_rank * height + weight.floor_king * king
    if builds:
        return weight.off_suit + weight.off_suit_rank * height
    return (
        weight["break"]
        + weight.break_rank * height
        + weight.break_under_rank * _HEIGHTS[under]
        + weight.break_king * king
        + weight.break_on_lower * (card // 4 >= under // 4 and card < BLANK)
        + weight.break_on_blank * (under == BLANK)
        + weight.break_on_next * (card // 4 == under // 4 + 1)
    )


@inlined
def _cost(parts: float) -> int:
    return int(np.rint(parts / UNIT))
