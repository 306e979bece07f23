"""A careful player, who plans but never undoes. How often it wins is a position's winning chances."""

from demilune.rules.game import Game
from demilune.rules.line import Line
from demilune.rules.position import Position
from demilune.solver.crescent.encoding import KERNEL, decode_move, encode, encode_move
from demilune.solver.kernel import run_job
from demilune.solver.kernel_layout import WON
from demilune.solver.search import Budget


def planned_wins(rules: Game, position: Position, seeds: range, bill: Budget | None = None) -> list[Line]:
    """One game for each seed, and the lines of those that were won. Their work is added to the `bill`."""
    root, transfers = encode(position), rules.options["transfers"]
    games = [run_job(KERNEL, "play_out", root, transfers, seed) for seed in seeds]
    if bill:
        bill.used += sum(work for _, work, *_ in games)
    return [tuple(map(decode_move, line)) for outcome, _, *line in games if outcome == WON]


def tidied(rules: Game, position: Position, line: Line) -> Line:
    """A winning line without its detours."""
    moves = run_job(KERNEL, "trim", encode(position), rules.options["transfers"], [*map(encode_move, line)])
    return tuple(map(decode_move, moves))
