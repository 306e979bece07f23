"""The coach's words for a puzzle: why each move of its win is made, and why a move has thrown it away."""

from typing import NamedTuple

from demilune.coach.allowance import DEEP, QUICK, Abandoned, search_once
from demilune.coach.coaching import Cause
from demilune.coach.hints import reason_for
from demilune.coach.history import History
from demilune.coach.registry import coaching_of
from demilune.coach.steps import Played, played
from demilune.rules.cards import Card
from demilune.rules.line import Line
from demilune.rules.message import Message
from demilune.rules.position import Move
from demilune.solver.search import UNWINNABLE


class Reasoned(NamedTuple):
    move: Move
    reason: Message


def explained(history: History, win: Line) -> list[Reasoned]:
    steps = played(history.rules, history.now, win)
    return [Reasoned(move, reason_for(steps[at:])) for at, move in enumerate(win)]


def why_lost(history: History, abandoned: Abandoned) -> Message | None:
    """None unless the game is proven lost."""
    rules, count = history.rules, len(history.moves) - 1
    if count >= 0 and search_once(rules, history.now, DEEP, abandoned) == UNWINNABLE:
        return spoiled(history, search_once(rules, history.positions[count], QUICK, abandoned).line)
    return (
        Message("The moves that are left get no more cards home.")
        if coaching_of(rules).dead_end(history)
        else None
    )


def spoiled(history: History, win: Line, habit: str = "") -> Message:
    """What the last move did to a win that was there before it, in this habit's terms if it can be."""
    step = history.step(len(history.moves) - 1)
    causes = coaching_of(step.rules).causes_of(step, played(step.rules, step.before, win)) if win else ()
    homing = (Played.of(step.rules, step.after, move) for move in step.rules.legal(step.after))
    free = {each.card.id for each in homing if each.sends_home}

    def misleads(cause: Cause) -> bool:
        """A card that can go home at once does not look lost."""
        return any(card.id in free for card in cause.why.naming(Card))

    telling = (cause for cause in causes if cause.habit == habit or not misleads(cause))
    cause = min(telling, key=lambda cause: (cause.habit != habit, misleads(cause)), default=None)
    return cause.why if cause else Message("After that, no order of moves gets every card home.")
