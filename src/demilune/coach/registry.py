"""How each game is coached."""

from demilune.coach import columns, crescent, pairs
from demilune.coach.coaching import Coaching
from demilune.rules.game import Game
from demilune.solver.registry import EVERY_MOVE, searcher_of

COACHINGS = {
    "crescent": crescent.COACHING,
    "criss-cross": pairs.CRISS_CROSS,
    "nestor": pairs.NESTOR,
    "simple-pairs": pairs.SIMPLE_PAIRS,
    "klondike": columns.REDEALING,
    "canfield": columns.REDEALING,
    "spider": columns.SPIDER,
}


def coaching_of(rules: Game) -> Coaching:
    """A family's coaching leans on its search, so rules that the search does not support get neither."""
    return Coaching() if searcher_of(rules) is EVERY_MOVE else COACHINGS.get(rules.name, Coaching())
