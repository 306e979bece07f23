"""Positions from which the hints then played to the end, for setting the chances against what they won."""

import random
from collections.abc import Callable
from typing import NamedTuple

from demilune import Record
from demilune.coach.allowance import ONE_ANSWER
from demilune.coach.hints import find_plan, simple_move
from demilune.coach.history import History
from demilune.rules.line import Line
from players.coached import LONGEST

STRIDE = 20  # Moves between one position and the next.
MOST_CARELESS, SLIPS = 80, 0.15


class Trial(NamedTuple):
    positions: list[History]
    won: bool


def careless(history: History, moves: int, chance: random.Random) -> History:
    """By the rules of thumb, with now and then any move at all."""
    while len(history.moves) < moves and (move := simple_move(history)):
        slip = chance.random() < SLIPS
        history = history.then((chance.choice(history.rules.legal(history.now)) if slip else move,))
    return history


def hinted_plan(history: History) -> Line:
    return find_plan(history, False, ONE_ANSWER, lambda: False).line


def by_hints(history: History, plan: Callable[[History], Line] = hinted_plan) -> History:
    """A whole plan at a time, which is what asking after each move comes to."""
    while len(history.moves) < LONGEST and (line := plan(history)):
        history = history.then(line)
    return history


def trial(start: Record) -> Trial:
    """The hints play an even deal from its start, and take over an odd one from a careless player."""
    chance = random.Random(start.deal)
    first = history = careless(
        History.of(start), (start.deal or 0) % 2 * chance.randrange(MOST_CARELESS), chance
    )
    history = by_hints(history)
    counts = range(len(first.moves), len(history.moves), STRIDE)
    return Trial([history.until(count) for count in counts], history.rules.won(history.now))
