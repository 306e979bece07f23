"""The hint: the first move of a winning line where the coach may see every card, and else of a fair plan."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from demilune.coach.allowance import Abandoned
from demilune.coach.following import kept_since_news
from demilune.coach.history import History
from demilune.coach.outlook import LOST
from demilune.coach.registry import coaching_of
from demilune.coach.steps import Played, face_up, places, played
from demilune.coach.voice import Aim, leading
from demilune.coach.winning_line import winning_line
from demilune.rules.cards import Card
from demilune.rules.line import Line
from demilune.rules.message import Message
from demilune.rules.position import DEAL, Move, Role
from demilune.solver.search import Verdict

SIMPLE_PLAN = 6  # The most moves, not counting deals.
LONGEST = 12  # Moves, not counting those that only browse. A person sees no gain that lies further off.


class Plan(NamedTuple):
    line: Line  # It wins if the verdict is "winnable".
    verdict: Verdict = "unknown"
    peeked: bool = False


class Deals(NamedTuple):
    """Deals in a row, which are one hint."""

    times: int
    reason: Message


class Advice(NamedTuple):
    move: Move | None
    reason: Message  # It reads after the move's name. With no move, it is a sentence.
    why: str  # The reason, as the HTTP API gives it.
    verdict: Verdict
    peeked: bool
    win: Line = ()
    aim: Aim | None = None
    deals: Deals | None = None
    aside: Message | None = None


def find_plan(history: History, peek: bool, effort: float, abandoned: Abandoned) -> Plan:
    coaching, playing = coaching_of(history.rules), history.rules.status(history.now) == "playing"
    if playing and history.has_secrets and not peek and not history.shown_win():
        if coaching.dead_end(history):
            return Plan((), "unwinnable")
        return Plan(kept_since_news(history, coaching.fair_plan) or simple_plan(history))
    verdict, line = winning_line(history, effort, abandoned)
    return Plan(
        simple_plan(history) if verdict == "unknown" else line, verdict, playing and history.has_secrets
    )


def simple_move(history: History) -> Move | None:
    """What the rules of thumb would do. They never go back to an earlier position."""
    rules, now = history.rules, history.now
    moves = () if rules.won(now) else coaching_of(rules).rules_of_thumb(history)
    # The stock may go round again, for a card that the player passed over.
    return next((m for m in moves if m == DEAL or places(rules.apply(now, m)) not in history.visited), None)


def simple_plan(history: History) -> Line:
    """A few simple moves, until a new card shows."""
    start, plan = history, list[Move]()
    while history.seen[-1] == start.seen[-1] and len(plan) - plan.count(DEAL) < SIMPLE_PLAN:
        if not (move := simple_move(history)):
            break
        plan.append(move)
        history = history.then((move,))
    return tuple(plan)


def advice_for(history: History, plan: Plan) -> Advice:
    line, verdict, peeked = plan
    if not line:
        reason = _no_move(history, verdict)
        return Advice(None, reason, str(reason), verdict, peeked)
    voice, steps = coaching_of(history.rules).voice, played(history.rules, history.now, line)
    peeking = peeked and verdict == "winnable"
    secrets = () if peeking or not history.has_secrets else history.unseen
    # A peek goes straight to the move, since its goal may lie face down.
    near = [] if peeking else _near_future(steps, voice.browsing, history.seen[-1])
    aim = voice.aim(near, history.seen[-1]) if near else None
    # The reason must serve the nearest gain, and not one beyond it.
    reason, deals = reason_for(near if len(near) > 1 else steps, secrets), None
    if (times := leading(voice.browsing, steps)) > 1:
        deals = Deals(times, reason_for(steps[times - 1 :], secrets))
    if verdict == "unknown" and (peeked or not history.has_secrets):
        reason = Message("{reason}, though no win was found from here", reason=reason)
    win = line if verdict == "winnable" else ()
    return Advice(line[0], reason, str(reason), verdict, peeked, win, aim, deals, voice.aside(steps))


def _near_future(steps: Sequence[Played], browsing: Move | None, known: frozenset[int]) -> Sequence[Played]:
    """Up to the first gain if that comes soon, or a known card that is dealt for, or else one step."""
    rules = steps[0].rules
    for at in islice((at for at, step in enumerate(steps) if step.move != browsing), LONGEST):
        if not all(face_up(rules, step.before) <= known for step in steps[: at + 1]):
            break
        if steps[at].gains or not face_up(rules, steps[at].after) <= known:
            return steps[: at + 1]
    deals = leading(browsing, steps)
    dealt_for = 0 < deals < len(steps) and steps[deals].source.role == Role.WASTE
    return steps[: deals + 1 if dealt_for and steps[deals].card.id in known else 1]


def reason_for(steps: Sequence[Played], secrets: Sequence[Card] = ()) -> Message:
    """The first step's most telling reason. It names none of the `secrets`, nor the moved card's twin."""
    step = steps[0]
    if step.rules.won(step.after):
        return Message("wins the game")
    barred = {card.id for card in secrets}
    if step.move.source >= 0:
        barred |= {card.id for cards in step.before.piles for card in cards if card == step.card} - {
            step.card.id
        }
    reasons = coaching_of(step.rules).voice.reasons(step, steps[1:])
    return next(reason for reason in reasons if barred.isdisjoint(card.id for card in reason.naming(Card)))


def _no_move(history: History, verdict: Verdict) -> Message:
    if verdict == "winnable":
        return Message("The game is won.")
    if history.rules.status(history.now) == "lost":
        return Message("No move is left.")
    if verdict == "unwinnable":
        return LOST
    return Message("The coach sees no useful move from here.")
