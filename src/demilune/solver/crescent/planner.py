"""A careful player, who plans but never undoes. How often it wins is a position's winning chances."""

from typing import NamedTuple

from demilune.rules.game import Game
from demilune.rules.line import Line
from demilune.rules.position import Position
from demilune.solver.crescent.encoding import KERNEL, decode_move, encode, encode_move
from demilune.solver.kernel import run_job
from demilune.solver.kernel_layout import WON


class CarefulGame(NamedTuple):
    win: Line  # Empty if it lost.
    left: int  # The fewest cards that it came to have in the piles.
    work: int  # In states.


def play_carefully(rules: Game, position: Position, seed: int) -> CarefulGame:
    outcome, work, *rest = run_job(KERNEL, "play_out", encode(position), rules.options["transfers"], seed)
    return (
        CarefulGame(tuple(map(decode_move, rest)), 0, work)
        if outcome == WON
        else CarefulGame((), rest[0], work)
    )


def planned_wins(rules: Game, position: Position, seeds: range) -> list[Line]:
    """One game for each seed, and the lines of those that were won."""
    return [win for seed in seeds if (win := play_carefully(rules, position, seed).win)]


def tidied(rules: Game, position: Position, line: Line) -> Line:
    """A winning line without its detours."""
    moves = run_job(KERNEL, "trim", encode(position), rules.options["transfers"], [*map(encode_move, line)])
    return tuple(map(decode_move, moves))
