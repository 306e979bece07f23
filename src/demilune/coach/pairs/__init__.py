"""The coaching of the games in which cards leave in pairs."""

from demilune.coach.coaching import Coaching
from demilune.coach.pairs import causes, player, summary, yardstick
from demilune.coach.pairs.voice import VOICE

_PAIRS = Coaching(
    rules_of_thumb=lambda history: player.steady_moves(history.rules, history.now),
    voice=VOICE,
    progress=summary.pairs_made,
)
CRISS_CROSS = _PAIRS._replace(
    player=player.STEADY,
    causes=causes.in_criss_cross,
    causes_of=lambda step, win: [causes.against_a_win(step, win)],
    progress=summary.pairs_measured,
    yardstick=yardstick.always_pairing,
    remark=summary.in_criss_cross,
    acquittal=summary.played_it_right,
)
NESTOR = _PAIRS._replace(player=player.STEADY, causes=causes.in_nestor)
SIMPLE_PAIRS = _PAIRS._replace(remark=summary.no_choices)
