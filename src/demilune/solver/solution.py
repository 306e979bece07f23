"""One record solved within limits."""

import logging
import math
from collections.abc import Callable
from numbers import Integral
from typing import NamedTuple

from demilune.records.record import Record, final_position, rules_of
from demilune.rules.errors import DemiluneError, quote
from demilune.rules.notation import write_move
from demilune.rules.position import Position
from demilune.solver.kernel import KernelFailure
from demilune.solver.registry import load_kernel, search
from demilune.solver.search import UNKNOWN, Budget, Verdict

DEFAULT_SECONDS = 10
_BEYOND_REACH = 2**62  # A greater limit is as good as none, and may not fit a float.

Stop = Callable[[], bool]


class Solution(NamedTuple):
    """`moves` is the winning line from the record's end, and `seconds` the CPU time of the search."""

    verdict: Verdict
    moves: tuple[str, ...]
    seconds: float


class Limits(NamedTuple):
    """What each search may spend."""

    seconds: float
    states: float


def solve(record: Record, *, seconds: float | None = None, states: int | None = None) -> Solution:
    """Whether the game can be won from the record's end, with every card known."""
    return solve_within(record, read_limits(seconds, states), lambda: False)


def solve_within(record: Record, limits: Limits, stop: Stop) -> Solution:
    position = prepare(record)
    rules, budget = rules_of(record), Budget(*limits, abandoned=stop)
    try:
        verdict, line = search(rules, position, budget)
    except KernelFailure as failure:  # A batch of records goes on with the next.
        logging.getLogger("demilune").warning("demilune: %s. The verdict is unknown.", failure)
        verdict, line = UNKNOWN
    return Solution(verdict, tuple(write_move(rules, move) for move in line), budget.elapsed)


def prepare(record: Record) -> Position:
    """The position to search, once the record has been checked and its solver is ready."""
    if not isinstance(record, Record):
        raise TypeError(f"The solver takes a Record, not {type(record).__name__}. See Record.from_dict.")
    position = final_position(record)
    load_kernel(record.game)
    return position


def read_limits(seconds: float | None, states: int | None) -> Limits:
    """States alone set no time limit, so that the answer is the same on every run."""
    if seconds is None:
        seconds = DEFAULT_SECONDS if states is None else math.inf
    if isinstance(seconds, bool) or not isinstance(seconds, int | float) or not seconds > 0:
        raise DemiluneError(f"The time limit is a number of seconds above 0, not {quote(seconds)}.")
    most = math.inf if states is None else read_count("states", states)
    return Limits(*(float(limit) if limit < _BEYOND_REACH else math.inf for limit in (seconds, most)))


def read_count(name: str, count: object) -> int:
    if isinstance(count, bool) or not isinstance(count, Integral) or int(count) < 1:
        raise DemiluneError(f"The number of {name} is a whole number from 1, not {quote(count)}.")
    return int(count)
