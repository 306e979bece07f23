"""The fair hint: a plan that ends by showing a new card, and does not depend on which."""

from functools import lru_cache

from demilune.games.canfield import Canfield
from demilune.games.redealing import RedealingGame
from demilune.rules.line import Line
from demilune.rules.position import Position
from demilune.solver.kernel import run_job
from demilune.solver.redealing.canfield_plan import canfield_plan
from demilune.solver.redealing.encoding import KERNEL, encode, set_of, variant_of
from demilune.solver.redealing.real_moves import real_line


@lru_cache(maxsize=256)
def plan(rules: RedealingGame, position: Position, unseen: frozenset[int]) -> Line:
    hidden = tuple(sorted(card for cards in position.piles for card in cards if card.id in unseen))
    if isinstance(rules, Canfield):
        return canfield_plan(rules, position, hidden)
    sample, cards = encode(rules, position), set_of(hidden, rules.base(position))
    return real_line(rules, position, run_job(KERNEL, "klondike_plan", variant_of(rules), sample, cards))
