"""The coaching of the games in which runs are built in columns."""

from demilune.coach.coaching import Coaching
from demilune.coach.columns import causes, lookahead, player, voice
from demilune.coach.columns.rules_of_thumb import useful_moves

_COLUMNS = Coaching(rules_of_thumb=useful_moves, fair_plan=player.fair_plan, dead_end=lookahead.dead_end)
REDEALING = _COLUMNS._replace(
    fair_plan=player.prompt_plan,
    player=player.SEARCHING,
    voice=voice.WITH_WASTE,
    causes=causes.with_waste,
    way_on=causes.last_look,
)
SPIDER = _COLUMNS._replace(player=player.BLIND, voice=voice.IN_SPIDER, causes=causes.in_spider)
