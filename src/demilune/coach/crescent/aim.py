"""What a hint says before its move: the goal, and then the plan that reaches it."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from demilune.coach.steps import Played, face_up, locate
from demilune.coach.voice import Aim
from demilune.rules.cards import Card
from demilune.rules.message import Message, counted, passage
from demilune.rules.position import SHUFFLE, Role

MOST_TOLD = 4  # Parts of a plan. More would not fit the bar, or be remembered.


def aim_of(plan: Sequence[Played], known: frozenset[int]) -> Aim:
    """It names only cards that are `known`."""
    last, long, in_sight = plan[-1], len(plan) > 1, face_up(plan[0].rules, plan[0].before)
    return Aim(
        goal=_goal(plan, known),
        # Lighting the card that moves first would give the move away.
        sought=[last.card.id] if long and last.sends_home and last.card.id in in_sight else [],
        plan=_told(plan, with_piles=False) if long else None,
        spoken=_told(plan, with_piles=True) if long else None,
        cards=[step.card.id for step in plan if step.move != SHUFFLE and step.card.id in in_sight],
        moves=tuple(step.move for step in plan),
    )


def _goal(plan: Sequence[Played], known: frozenset[int]) -> Message:
    last = plan[-1]
    if last.move == SHUFFLE:
        if len(plan) > 1:
            return Message("You need to get the piles ready for a shuffle.")
        return Message("You need the deepest card of a pile.")
    if last.sends_home:
        return passage(Message("You need the {card}.", card=last.card), _whereabouts(plan))
    if not face_up(last.rules, last.after) <= known:
        return Message("You need to turn over a card in {pile}.", pile=last.turned)
    if last.source.role != Role.TABLEAU:
        return Message("You need a place for the top card of {pile}.", pile=last.source)
    if left := last.before.piles[last.move.source][: -last.move.size]:
        return Message("You need to get at the {card} in {pile}.", card=left[-1], pile=last.source)
    return Message("You need to clear {pile}.", pile=last.source)


def _whereabouts(plan: Sequence[Played]) -> Message:
    now = plan[0].before
    at, depth = locate(now, plan[-1].card)
    pile = plan[0].rules.piles[at]
    if len(plan) == 1:
        return Message("It is free.")
    if pile.role == Role.FOUNDATION:
        return Message("Look in {pile}.", pile=pile)
    if not depth:
        return Message("Look on top of {pile}, but it must wait.", pile=pile)
    if depth == len(now.piles[at]) - 1 > 1:
        return Message("Look at the deepest card in {pile}.", pile=pile)
    return counted(
        "Look one card down in {pile}.", "Look {count:words} cards down in {pile}.", depth, pile=pile
    )


def _told(plan: Sequence[Played], with_piles: bool) -> Message:
    """The cards in the order of their moving. Where each goes is left for the player to find."""
    if len(parts := tuple(_parts(plan, with_piles))) > MOST_TOLD:
        return Message("{parts:steps}, and go on from there.", parts=parts[: MOST_TOLD - 1])
    return Message("{parts:steps}.", parts=parts)


def _parts(plan: Sequence[Played], with_piles: bool) -> Iterator[Message]:
    for _, alike in groupby(plan, lambda step: step.move.kind):
        steps = list(alike)
        if steps[0].move == SHUFFLE:
            yield counted("shuffle", "shuffle {count:words} times", len(steps))
            continue
        for previous, step in zip([None, *steps], steps, strict=False):
            name = _named(step, previous and previous.card, with_piles)
            if step is plan[-1] and step.sends_home:
                yield Message("send {card} home", card=name)
            else:
                yield name if previous and previous.card != step.card else Message("move {card}", card=name)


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
