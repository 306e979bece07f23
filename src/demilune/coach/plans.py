"""What a hint says before its move: the goal, and then the plan that reaches it."""

from collections.abc import Iterator, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from demilune.coach.reasons import leading_deals
from demilune.coach.steps import Played, face_up, locate
from demilune.rules.cards import Card
from demilune.rules.line import Line
from demilune.rules.message import Message, counted, passage
from demilune.rules.position import CARRY, DEAL, PAIR, SHUFFLE, Role

LONGEST = 12  # Moves, not counting deals. A gain that lies further off is no goal to a person.
MOST_TOLD = 4  # Parts of a plan. More would not fit the bar, or be remembered.


class Aim(NamedTuple):
    goal: Message
    sought: list[int]  # The ids of the cards to light with the goal.
    plan: Message | None
    spoken: Message | None  # The plan with each card's pile, for those who cannot see what is lit.
    cards: list[int]  # Those to light with the plan.
    moves: Line


def aim_of(steps: Sequence[Played], known: frozenset[int]) -> Aim:
    """For the first of these steps. It names only cards that are `known`."""
    plan = steps[: _worth_telling(steps, known)]
    rules, now, long = plan[0].rules, plan[0].before, len(plan) > 1
    fanned_over = (cards[: -rules.fanned(at)] for at, cards in enumerate(now.piles) if rules.fanned(at))
    in_sight = face_up(rules, now) - {card.id for cards in fanned_over for card in cards}
    # Lighting the card that moves first would give the move away.
    sought = _dealt_for(plan) or (plan[-1].card if long and plan[-1].sends_home else None)
    return Aim(
        goal=_goal(plan, known),
        sought=[sought.id] if sought and sought.id in in_sight else [],
        plan=_told(plan, with_piles=False) if long else None,
        spoken=_told(plan, with_piles=True) if long else None,
        cards=[step.card.id for step in plan if step.move.source >= 0 and step.card.id in in_sight],
        moves=tuple(step.move for step in plan),
    )


def _worth_telling(steps: Sequence[Played], known: frozenset[int]) -> int:
    """How many steps the plan tells: up to the first gain if that comes soon, or else only the first."""
    rules = steps[0].rules
    counting = (at for at, step in enumerate(steps) if step.move != DEAL or not rules.stock_goes_round)
    for at in islice(counting, LONGEST):
        step = steps[at]
        if not face_up(rules, step.before) <= known:
            break
        homed = step.completes_run or (step.sends_home and step.source.role != Role.FOUNDATION)
        if homed or step.move.kind == PAIR or not face_up(rules, step.after) <= known:
            if step.move.source >= 0 or rules.moves_runs:
                return at + 1
            break
    return leading_deals(steps) + 1 if _dealt_for(steps) else 1


def _dealt_for(plan: Sequence[Played]) -> Card | None:
    """The card that a plan begins by dealing to."""
    deals = leading_deals(plan)
    return plan[deals].card if 0 < deals < len(plan) and plan[deals].source.role == Role.WASTE else None


def _goal(plan: Sequence[Played], known: frozenset[int]) -> Message:
    rules, now, last = plan[0].rules, plan[0].before, plan[-1]
    if card := _dealt_for(plan):
        return counted(
            "You need the {card}. It is in {pile}, one deal away.",
            "You need the {card}. It is in {pile}, {count:words} deals away.",
            count=leading_deals(plan),
            card=card,
            pile=rules.piles[locate(now, card)[0]],
        )
    if last.move == SHUFFLE:
        return Message("You need a card from the bottom of a pile.")
    if last.move.kind == PAIR:
        return Message("You need a pair of {card:ranks}.", card=Card(last.card, -1))
    if last.move.kind != CARRY:
        if len(plan) > 1:
            return Message("You need to get the columns ready for a deal.")
        return Message("You need a card from the stock.")
    if last.sends_home:
        return passage(Message("You need the {card}.", card=last.card), _whereabouts(plan, last.card))
    if last.completes_run:
        return Message("You can complete a run of {card:suit}.", card=Card(last.card, -1))
    if not face_up(rules, last.after) <= known:
        return Message("You need to turn over a card in {pile}.", pile=last.turned)
    if last.source.role != Role.TABLEAU:
        return Message("You need a place for the top card of {pile}.", pile=last.source)
    if left := last.after.piles[last.move.source]:
        return Message("You need to get at the {card} in {pile}.", card=left[-1], pile=last.source)
    return Message("You need to clear {pile}.", pile=last.source)


def _whereabouts(plan: Sequence[Played], card: Card) -> Message:
    now = plan[0].before
    at, depth = locate(now, card)
    pile = plan[0].rules.piles[at]
    if len(plan) == 1:
        return Message("It is free.")
    if pile.role in (Role.STOCK, Role.WASTE, Role.FOUNDATION):
        return Message("Look in {pile}.", pile=pile)
    if not depth:
        return Message("Look on top of {pile}, but it must wait.", pile=pile)
    if depth == len(now.piles[at]) - 1 and any(step.move == SHUFFLE for step in plan):
        return Message("Look at the bottom of {pile}.", pile=pile)
    return counted(
        "Look one card down in {pile}.", "Look {count:words} cards down in {pile}.", depth, pile=pile
    )


def _told(plan: Sequence[Played], with_piles: bool) -> Message:
    """The cards in the order of their moving. Where each goes is left for the player to find."""
    if len(parts := tuple(_parts(plan, with_piles))) > MOST_TOLD:
        return Message("{parts:steps}, and go on from there.", parts=parts[: MOST_TOLD - 1])
    return Message("{parts:steps}.", parts=parts)


def _parts(plan: Sequence[Played], with_piles: bool) -> Iterator[Message]:
    for kind, alike in groupby(plan, lambda step: step.move.kind):
        steps = list(alike)
        if kind == DEAL.kind:
            few = {1: steps[0].rules.deal_name, 2: Message("deal twice")}
            yield few.get(len(steps)) or counted("deal", "deal {count:words} times", len(steps))
        elif kind == SHUFFLE.kind:
            yield counted("shuffle", "shuffle {count:words} times", len(steps))
        else:
            for previous, step in zip([None, *steps], steps, strict=False):
                name = _named(step, previous and previous.card, with_piles)
                if step is plan[-1] and step.sends_home:
                    yield Message("send {card} home", card=name)
                elif kind == PAIR:
                    yield Message("pair {card}", card=name)
                else:
                    yield (
                        name if previous and previous.card != step.card else Message("move {card}", card=name)
                    )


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
