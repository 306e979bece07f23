"""The coaching of Crescent."""

from demilune.coach.coaching import Coaching
from demilune.coach.crescent.causes import cause_of, likeliest_causes
from demilune.coach.crescent.easiest_win import easiest_win
from demilune.coach.crescent.fair_plan import fair_plan
from demilune.coach.crescent.player import CAREFUL
from demilune.coach.crescent.rules_of_thumb import dead_end, useful_moves
from demilune.coach.reasons import in_building

COACHING = Coaching(
    CAREFUL, useful_moves, fair_plan, easiest_win, in_building, dead_end, likeliest_causes, cause_of
)
