"""Whether the game can still be won: the verdict when the player asks, and the dead end when they do not."""

from typing import NamedTuple

from demilune.coach.allowance import ONE_ANSWER, QUICK, Abandoned, search_once
from demilune.coach.chances import Figure, figure_of
from demilune.coach.history import History
from demilune.coach.registry import coaching_of
from demilune.coach.steps import Played
from demilune.coach.winning_line import winning_line
from demilune.rules.line import Line
from demilune.rules.message import Message, passage
from demilune.solver.search import Verdict

LOST = Message("This game cannot be won from here.")


class Outlook(NamedTuple):
    verdict: Verdict
    peeked: bool
    win: Line
    figure: Figure
    says: Message


class Standstill(NamedTuple):
    lost: bool  # Proven, with no unseen card.
    dead_end: bool  # Whether nothing more can be gained, either.
    idle: bool  # Whether the rules of thumb have no move, and no win is in sight.


def outlook_of(history: History, abandoned: Abandoned) -> Outlook:
    verdict, win = winning_line(history, ONE_ANSWER, abandoned)
    peeked, figure = (
        history.has_secrets and history.rules.status(history.now) == "playing",
        figure_of(history),
    )
    odds = None if figure.exact else figure.chances
    says = {
        "winnable": Message("This game can be won."),
        "unwinnable": LOST,
        "unknown": Message("No win was found, though one may exist."),
    }[verdict]
    if odds is None or verdict == "unwinnable":
        rest = Message("The coach peeked at the hidden cards.") if peeked else None
    elif peeked:
        rest = Message("The coach peeked. Without peeking, your chances are {odds:percent}.", odds=odds)
    else:
        rest = Message("Your chances are {odds:percent}.", odds=odds)
    return Outlook(verdict, peeked, win, figure, passage(says, rest))


def standstill(history: History, abandoned: Abandoned) -> Standstill:
    rules, now = history.rules, history.now
    dead_end = rules.status(now) == "lost" or coaching_of(rules).dead_end(history)
    provable = not dead_end and not history.has_secrets
    # The verdict searches from the start of the stretch too, so it finds whatever this does.
    start = history.positions[history.stretches[-1].start]
    verdict = search_once(rules, start, QUICK, abandoned).verdict if provable else "unknown"
    steps = (Played.of(rules, now, move) for move in coaching_of(rules).rules_of_thumb(history))
    # Once the game is lost, a move that neither gains nor uncovers a card is of no use.
    useful = (verdict == "unknown" or step.gains or step.exposed for step in steps)
    idle = provable and verdict != "winnable" and not any(useful)
    return Standstill(dead_end or verdict == "unwinnable", dead_end, idle)
