"""What a review says of a move in a pairing game."""

from collections.abc import Iterator, Sequence

from demilune.coach.coaching import SHORT_CURE, Cause
from demilune.coach.history import History
from demilune.coach.steps import Played, needed_for, played
from demilune.rules.line import Line
from demilune.rules.message import Message, passage
from demilune.rules.position import DEAL


def in_criss_cross(history: History, count: int, hinted: Line) -> Iterator[Cause]:
    step = history.step(count)
    for better in played(step.rules, step.before, hinted[:1]):
        cause = against_a_win(step, [better])
        if step.move != DEAL and history.until(count).has_secrets:
            why = Message(
                "You paired the {card} with the {partner}, but there was a better move.", **_pair(step)
            )
            cause = cause._replace(habit="pair-order", why=why)
        yield cause


def against_a_win(step: Played, win: Sequence[Played]) -> Cause:
    """What a losing move in Criss Cross did, with every card known."""
    better = win[0]
    instead = Message("Better play passes up the pair, and deals.") if better.move == DEAL else _pairs(better)
    if step.move == DEAL:
        why = Message("You dealt while the {card} and the {partner} made a pair.", **_pair(better))
        return Cause("take-pairs", why, instead, (better.move,))
    return Cause("read-ahead", _left_no_win(step), instead, (better.move,))


def in_nestor(history: History, count: int, hinted: Line) -> Iterator[Cause]:
    """A pair can only spoil its own rank, so the better play runs until it has paired that rank."""
    step = history.step(count)
    win = played(step.rules, step.before, hinted)
    for key in [at for at, other in enumerate(win) if other.card.rank == step.card.rank][:1]:
        better = needed_for(hinted, key)
        instead = _pairs(played(step.rules, step.before, better)[0])
        aim = (
            Message("Its aim is to pair the {card} with the {partner}.", **_pair(win[key]))
            if better[1:]
            else None
        )
        yield Cause("right-pair", _left_no_win(step), passage(instead, aim), better, len(better) > SHORT_CURE)


def _pair(step: Played) -> dict[str, object]:
    return {"card": step.card, "partner": step.met}


def _pairs(better: Played) -> Message:
    return Message("Better play pairs the {card} with the {partner}.", **_pair(better))


def _left_no_win(step: Played) -> Message:
    return Message("Pairing the {card} with the {partner} left no way to win.", **_pair(step))
