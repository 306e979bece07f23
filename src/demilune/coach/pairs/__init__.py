"""The coaching of the games in which cards leave in pairs."""

from demilune.coach.coaching import Coaching
from demilune.coach.pairs import causes, player
from demilune.coach.pairs.reasons import in_pairing

_PAIRS = Coaching(
    rules_of_thumb=lambda history: player.steady_moves(history.rules, history.now), reasons=in_pairing
)
CRISS_CROSS = _PAIRS._replace(player=player.STEADY, causes=causes.in_criss_cross, remark=causes.best_possible)
NESTOR = _PAIRS._replace(player=player.STEADY, causes=causes.in_nestor)
SIMPLE_PAIRS = _PAIRS._replace(remark=causes.no_choices)
