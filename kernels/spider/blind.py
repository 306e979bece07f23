"""Plays without seeing a face-down card: to the best next card to turn over, or else to the best deal."""

import numpy as np

from kernels.compiling import Array, compiled, inlined
from kernels.memory import reserve
from kernels.spider.beam import LONGEST_PATH, NO_GOAL, Beam, new_beam, start_from, sweep, write_steps
from kernels.spider.costs import Style
from kernels.spider.state import hide, play, stocked, won

_TIDYING, _CLOSING, _ENDING = 4, 1, 12  # How many layers may pass with nothing better.
_NO_LIMIT = 1 << 62  # A blind player's beam is so narrow that a sweep is always short.


@inlined
def room_for_plans(width: int) -> tuple[Beam, Array]:
    return new_beam(width, 2), reserve(2 * LONGEST_PATH, np.int64)


@compiled
def next_steps(state: Array, style: Style, beam: Beam, steps: Array) -> tuple[Array, bool]:
    """The steps to take, and whether they show a card or win. If not, they only tidy."""
    progress = beam.progress[0]
    start_from(beam, state)
    hide(beam.starts[0])
    sweep(beam, style.tidying, _TIDYING if stocked(state) else _ENDING, False, _NO_LIMIT)
    if progress.goal != NO_GOAL or not stocked(state):
        return write_steps(beam, steps), progress.goal != NO_GOAL
    sweep(beam, style.closing, _CLOSING, True, _NO_LIMIT)
    return (write_steps(beam, steps), True) if progress.starts else (steps[:0], False)


@compiled
def play_to_end(state: Array, style: Style, width: int) -> None:
    (beam, room), going = room_for_plans(width), True
    while going and not won(state):
        steps, going = next_steps(state, style, beam, room)
        for step in steps:
            play(state, step)
