"""The coaching of Crescent."""

from demilune.coach.coaching import Coaching
from demilune.coach.crescent import causes, easiest_win, par, rules_of_thumb
from demilune.coach.crescent.fair_plan import fair_plan
from demilune.coach.crescent.player import CAREFUL
from demilune.coach.crescent.saving import shuffle_to_save
from demilune.coach.crescent.voice import VOICE

COACHING = Coaching(
    player=CAREFUL,
    rules_of_thumb=rules_of_thumb.useful_moves,
    fair_plan=fair_plan,
    easiest_win=easiest_win.easiest_win,
    likely_wins=easiest_win.likely_wins,
    voice=VOICE,
    dead_end=rules_of_thumb.dead_end,
    causes=causes.likeliest_causes,
    causes_of=causes.causes_of,
    remark=par.shuffles_spent,
    par=par.against_par,
    saving=shuffle_to_save,
)
