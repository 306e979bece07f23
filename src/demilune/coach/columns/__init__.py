"""The coaching of the games in which runs are built in columns."""

from demilune.coach.coaching import Coaching
from demilune.coach.columns import causes, lookahead, player
from demilune.coach.columns.rules_of_thumb import useful_moves
from demilune.coach.reasons import in_building

REDEALING = Coaching(
    player=player.SEARCHING,
    rules_of_thumb=useful_moves,
    fair_plan=player.fair_plan,
    reasons=in_building,
    dead_end=lookahead.dead_end,
    causes=causes.against_the_hint,
)
SPIDER = REDEALING._replace(player=player.BLIND)
