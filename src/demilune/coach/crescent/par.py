"""Par: the fewest shuffles with which the solver or the player has won a deal."""

from demilune.coach.allowance import Abandoned, search_once
from demilune.coach.coaching import Par
from demilune.coach.crescent.saving import shuffle_to_save
from demilune.coach.history import History
from demilune.rules.message import Message, counted, passage
from demilune.rules.position import SHUFFLE

FIRST_TRY = 3  # Shuffles. Nearly every deal can be won with so many.
EFFORT = 1.5  # For each count of shuffles.


def against_par(history: History, abandoned: Abandoned) -> Par | None:
    """Only a win has a par, so asking is never help."""
    if not history.rules.won(history.now):
        return None
    par = used = history.moves.count(SHUFFLE)
    # A failure ends nothing: with fewer shuffles there is less to search, and a win may come sooner.
    for shuffles in range(min(used - 1, FIRST_TRY), -1, -1):
        opening = history.positions[0]._replace(shuffles=shuffles)
        if shuffles < par and (line := search_once(history.rules, opening, EFFORT, abandoned).line):
            par = line.count(SHUFFLE)
    if par == used and shuffle_to_save(history, abandoned):
        par -= 1
    return Par(used, par)


def shuffles_spent(history: History, abandoned: Abandoned) -> Message | None:
    if not (shuffles := against_par(history, abandoned)) or not shuffles.used:
        return None
    used = counted("You shuffled once.", "You shuffled {count} times.", shuffles.used)
    if shuffles.used == shuffles.par:
        return passage(used, Message("The coach found no win with fewer."))
    if not shuffles.par:
        return passage(used, Message("This deal can be won with no shuffle."))
    return passage(
        used,
        counted("This deal can be won with one.", "This deal can be won with {count:words}.", shuffles.par),
    )
