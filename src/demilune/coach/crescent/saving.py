"""Where a win could have saved a shuffle: the latest point from which the careful player needs one fewer.

The solver often wins from a little later, but by a line that no person would find.
"""

from dataclasses import replace

from demilune.coach.allowance import ONE_ANSWER, Abandoned, Allowance
from demilune.coach.coaching import Saving
from demilune.coach.crescent.easiest_win import easiest_win
from demilune.coach.crescent.player import careful_game
from demilune.coach.history import History
from demilune.rules.message import Message, counted, passage
from demilune.rules.position import SHUFFLE, Position

GAMES = 2  # The careful player must win them all, so that one lucky game does not pass for an easy win.


def shuffle_to_save(history: History, abandoned: Abandoned) -> Saving | None:
    """`history` is a won game's."""
    if SHUFFLE not in history.moves:
        return None
    short, allowance = _a_shuffle_short(history), Allowance(history.rules, ONE_ANSWER, abandoned)
    ends = (stretch[-1] for stretch in reversed(short.stretches))
    start = next((count for count in ends if _is_easy(allowance, short.positions[count])), None)
    if start is None:
        return None
    win = easiest_win(allowance, short.positions[start], ())
    count = short.followed(start, win)
    says = _words(history, count, short.positions[count].shuffles)
    return Saving(count, says, win[count - start :], history.rules.options_left(short.positions[0]))


def _a_shuffle_short(history: History) -> History:
    """The game up to its last shuffle, as it would have been without that one to spend."""
    last = max(count for count, move in enumerate(history.moves) if move == SHUFFLE)
    before, spare = history.until(last), history.positions[last].shuffles
    return replace(
        before, positions=tuple(each._replace(shuffles=each.shuffles - spare) for each in before.positions)
    )


def _is_easy(allowance: Allowance, position: Position) -> bool:
    for seed in range(GAMES):
        if allowance.used_up:
            return False
        line, _, work = careful_game(allowance.rules, position, seed)
        allowance.charge(work)
        if not line:
            return False
    return True


def _words(history: History, count: int, enough: int) -> Message:
    if enough:
        could = counted(
            "Before move {number}, one more shuffle was enough to win.",
            "Before move {number}, {count:words} more shuffles were enough to win.",
            enough,
            number=count + 1,
        )
    else:
        could = Message("Before move {number}, you could win with no more shuffles.", number=count + 1)
    did = counted("You went on to use one.", "You went on to use {count:words}.", enough + 1)
    hindsight = Message("This is hindsight: it uses cards that you had not seen.")
    return passage(could, did, hindsight if history.until(count).has_secrets else None)
