"""A Crescent player who has any of the course's habits, reads three moves ahead at most, and never undoes.

It plays the chain of moves that most raises a sum of simple counts. Each habit adds its own counts to that
sum. `kernels/reader/` does the reading, and `play` puts the moves through the rules.
"""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from demilune.rules.game import Game
from demilune.rules.position import Position
from demilune.solver.crescent.encoding import decode_move, encode
from demilune.solver.kernel import run_job
from players.playing import Plan, play

_KERNEL = str(Path(__file__).parent)


class Manner(NamedTuple):
    """A player. From `home` to `uneven`, each field is what one count gains or costs, in hundredths."""

    reach: int = 3  # Moves read ahead.
    slips: int = 0  # How many turns in a hundred it makes a move at random.
    home: int = 180  # A card on a foundation.
    alive: int = 0  # A pile that is not empty.
    backward: int = 0  # A card under a neighbour that goes home later.
    knot: int = 0  # A card under some other of its suit that its foundation takes later.
    buried: int = 0  # A card under any that has four or more turns longer to wait.
    loose: int = 0  # A card on no neighbour.
    cover: int = 0  # Such a card, above one of the next two that a foundation takes.
    # A knot that the next shuffle will tie. Who counts these also knows which cards shuffles will bring up.
    dumped: int = 0
    landing: int = 0  # A card that some pile would take. Who counts these may build before sending home.
    uneven: int = 0  # A card by which one foundation leads its suit's other. Who counts these compares twins.
    takes_back: int = 0  # 1 if it thinks of a foundation's card.


# In the course's order.
HABITS: dict[str, dict[str, int]] = {
    "work-first": {"loose": 100, "cover": 10},
    "run-order": {"backward": 60},
    "ready-shuffle": {"dumped": 70},
    "keep-piles": {"alive": 210},
    "landing-places": {"landing": 30},
    "knots": {"knot": 60},
    "burying": {"buried": 40},
    "twins": {"uneven": 30},
    "give-back": {"takes_back": 1},
}


def having(habits: Iterable[str]) -> Manner:
    return Manner(**{field: value for habit in habits for field, value in HABITS[habit].items()})


def played_by(manner: Manner, rules: Game, number: int, seed: int = 0) -> tuple[Position, Plan]:
    """Where a deal ends, and the moves that led there. The seed settles where the player slips."""
    plans = iter(
        [[*map(decode_move, run_job(_KERNEL, "play_out", encode(rules.deal(number)), manner, seed))]]
    )
    return play(rules, number, lambda *_: next(plans, []))
