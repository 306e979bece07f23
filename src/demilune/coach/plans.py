"""What a hint says before its move: the goal, and then the plan that reaches it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from demilune.coach.steps import Played, face_up
from demilune.coach.voice import Voice, browsed_for, leading
from demilune.rules.cards import Card
from demilune.rules.line import Line
from demilune.rules.message import Message

LONGEST = (
    12  # Moves, not counting those that only browse. A gain that lies further off is no goal to a person.
)
MOST_TOLD = 4  # Parts of a plan. More would not fit the bar, or be remembered.


class Aim(NamedTuple):
    goal: Message
    sought: list[int]  # The ids of the cards to light with the goal.
    plan: Message | None
    spoken: Message | None  # The plan with each card's pile, for those who cannot see what is lit.
    cards: list[int]  # Those to light with the plan.
    moves: Line


def aim_of(voice: Voice, steps: Sequence[Played], known: frozenset[int]) -> Aim:
    """For the first of these steps. It names only cards that are `known`."""
    plan = steps[: _worth_telling(voice, steps, known)]
    rules, now, long = plan[0].rules, plan[0].before, len(plan) > 1
    fanned_over = (cards[: -rules.fanned(at)] for at, cards in enumerate(now.piles) if rules.fanned(at))
    in_sight = face_up(rules, now) - {card.id for cards in fanned_over for card in cards}
    # Lighting the card that moves first would give the move away.
    sought = browsed_for(voice.browsing, plan) or (plan[-1].card if long and plan[-1].sends_home else None)
    return Aim(
        goal=voice.goal(plan, known),
        sought=[sought.id] if sought and sought.id in in_sight else [],
        plan=_told(voice, plan, with_piles=False) if long else None,
        spoken=_told(voice, plan, with_piles=True) if long else None,
        cards=[step.card.id for step in plan if step.move.source >= 0 and step.card.id in in_sight],
        moves=tuple(step.move for step in plan),
    )


def _worth_telling(voice: Voice, steps: Sequence[Played], known: frozenset[int]) -> int:
    """How many steps the plan tells: up to the first gain if that comes soon, or else only the first."""
    rules = steps[0].rules
    for at in islice((at for at, step in enumerate(steps) if step.move != voice.browsing), LONGEST):
        if not all(face_up(rules, step.before) <= known for step in steps[: at + 1]):
            break
        if steps[at].gains or not face_up(rules, steps[at].after) <= known:
            return at + 1
    card = browsed_for(voice.browsing, steps)
    return leading(voice.browsing, steps) + 1 if card and card.id in known else 1


def _told(voice: Voice, plan: Sequence[Played], with_piles: bool) -> Message:
    """The cards in the order of their moving. Where each goes is left for the player to find."""
    if len(parts := tuple(_parts(voice, plan, with_piles))) > MOST_TOLD:
        return Message("{parts:steps}, and go on from there.", parts=parts[: MOST_TOLD - 1])
    return Message("{parts:steps}.", parts=parts)


def _parts(voice: Voice, plan: Sequence[Played], with_piles: bool) -> Iterator[Message]:
    for _, alike in groupby(plan, lambda step: step.move.kind):
        steps = list(alike)
        if steps[0].move.source < 0:
            yield voice.action(steps[0], len(steps))
            continue
        for previous, step in zip([None, *steps], steps, strict=False):
            name = _named(step, previous and previous.card, with_piles)
            if step is plan[-1] and step.sends_home:
                yield Message("send {card} home", card=name)
            else:
                yield name if previous and previous.card != step.card else voice.verb(name)


def _named(step: Played, previous: Card | None, with_pile: bool) -> Message:
    if previous is not None and previous.id == step.card.id:
        return Message("that card")
    if with_pile:
        return Message("the {card} from {pile}", card=step.card, pile=step.source)
    return (
        Message("another {card}", card=step.card)
        if previous == step.card
        else Message("the {card}", card=step.card)
    )
