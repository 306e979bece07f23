"""Plays without seeing a face-down card: to the best next card to turn over, or else to the best deal."""

from functools import lru_cache

from demilune.rules.game import Game
from demilune.rules.line import Line
from demilune.rules.position import DEAL, Position
from demilune.solver.kernel import run_job
from demilune.solver.kernel_layout import WON
from demilune.solver.plain.trimming import trimmed
from demilune.solver.search import Budget
from demilune.solver.spider.encoding import DONE, KERNEL, STARTS, encode
from demilune.solver.spider.lines import line_of
from demilune.solver.spider.weights import blind, learned_style

_HINT_WIDTH, _LAST_HOPE_WIDTH = 100, 600
_PLAYER_WIDTHS = {1: 4, 2: 4, 4: 16}  # By suits. Four suits need more, or the player would hardly ever win.
_PLAYERS = 16  # How many players `wins` has, each with its own errors in the weights.


def wins(rules: Game, position: Position, seed: int) -> bool:
    """Whether a careful, fallible player wins from here."""
    suits = rules.options["suits"]
    style = learned_style(blind(suits), 1 + seed % _PLAYERS)
    end = run_job(KERNEL, "play_out", encode(rules, position), style, _PLAYER_WIDTHS[suits])
    return not end[STARTS + DONE]  # No card lies before the finished runs.


@lru_cache(maxsize=256)
def plan(rules: Game, position: Position, unseen: frozenset[int]) -> Line:
    """The fair hint. In Spider the unseen cards are just those face down, so `unseen` adds nothing."""
    state, style = encode(rules, position), learned_style(blind(rules.options["suits"]))
    for width in _HINT_WIDTH, _LAST_HOPE_WIDTH:
        outcome, _, *steps = run_job(KERNEL, "plan", state, style, width)
        if outcome == WON:
            break
    line, now = trimmed(rules, position, line_of(rules, position, steps), Budget()), position
    for count, move in enumerate(line, 1):  # A card may turn over in the middle of a step.
        now = rules.apply(now, move)
        if move == DEAL or now.down != position.down:
            return line[:count]
    return line
