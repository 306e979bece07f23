"""What can be said of a card that is carried from pile to pile, in any game that has foundations."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from demilune.coach.steps import Played, face_up, locate
from demilune.rules.cards import Card
from demilune.rules.message import Message
from demilune.rules.position import CARRY, Role

NEXT_STEP = Message("comes next")  # The last resort, which claims nothing.


def until_an_action(later: Sequence[Played]) -> list[Played]:
    return list(takewhile(lambda step: step.move.kind == CARRY, later))


class Carry:
    """Its reasons are read from the carries that come `soon` after it. A family puts them in order."""

    def __init__(self, step: Played, soon: Sequence[Played]) -> None:
        source, target = step.move.source, step.move.target
        self.step, self.left = step, step.after.piles[source]
        self.digs = step.source.role != Role.FOUNDATION
        at_source = [other for other in soon if source in (other.move.source, other.move.target)]
        if step.source.role == Role.RESERVE and at_source and at_source[0].card is not self.left[-1]:
            at_source = []  # The card that this uncovers leaves by itself, to fill a gap.
        self.leaving = list(takewhile(lambda other: other.move.source == source, at_source))
        self.landing = at_source[0] if at_source and not self.leaving else None
        self.going_home = next((other for other in self.leaving if other.sends_home and self.digs), None)
        self.at_target = next((each for each in soon if target in (each.move.source, each.move.target)), None)
        self.follower = (
            self.at_target.card if self.at_target and self.at_target.move.target == target else None
        )

    def frees(self) -> Iterator[Message]:
        home, step = self.going_home, self.step
        if home and home is self.leaving[0] and not step.rules.objection(step.after, home.move):
            yield Message("frees the {card} for its foundation", card=home.card)

    def homeward(self) -> Iterator[Message]:
        step, landing, home = self.step, self.landing, self.going_home
        if self.digs and landing and landing.met:
            yield Message(
                "uncovers the {host} as a landing place for the {card}", host=landing.met, card=landing.card
            )
        if step.sends_home and self.follower:
            if (
                self.follower.id in face_up(step.rules, step.after)
                and not locate(step.after, self.follower)[1]
            ):
                yield Message("lets the {card} follow it home", card=self.follower)
            yield Message("opens the way home for the {card}", card=self.follower)
        if step.sends_home and not step.rules.needs(step.after, step.move.target):
            yield Message("completes {pile}", pile=step.target)
        if home and home is self.leaving[0]:
            yield Message("uncovers the {card}, which will soon go home", card=home.card)
        elif home:
            yield Message("digs towards the {card} for its foundation", card=home.card)

    def onward(self) -> Iterator[Message]:
        step, next_there = self.step, self.at_target
        if self.follower:
            yield Message("makes a landing place for the {card}", card=self.follower)
        for first in self.leaving[:1]:
            slots = {"card": first.card, "pile": first.target}
            if first.move.size > 1:
                yield Message("frees the run from the {card} to move to {pile}", **slots)
            else:
                yield Message("frees the {card} to move to {pile}", **slots)
        if self.landing:
            yield Message("makes room for the {card} on {pile}", card=self.landing.card, pile=step.source)
        if next_there and next_there.move.target != step.move.source and next_there.card is step.card:
            yield Message("takes the {card} on its way to {pile}", card=step.card, pile=next_there.target)

    def effects(self) -> Iterator[Message]:
        """What it changes, with no promise of any later move."""
        step = self.step
        # What lies beneath a waste's card is of no account.
        if self.left and self.digs and not (step.sends_home and step.source.role == Role.WASTE):
            yield Message("uncovers the {card}", card=self.left[-1])
        if step.turned:
            yield Message("turns over a card in {pile}", pile=step.turned)
        for face in step.rules.needs(step.after, step.move.target)[:1] if step.sends_home else ():
            yield Message("opens the way home for the {card}", card=Card(face, -1))
        if not self.left:
            yield Message("empties {pile}", pile=step.source)
        yield NEXT_STEP


def brings_up(step: Played, soon: Sequence[Played]) -> Iterator[Message]:
    """The reasons for a move that names no pile."""
    exposed = {card.id for card in step.exposed}
    yield from (brought_up(other) for other in soon if other.card.id in exposed and other.sends_home)
    for other in soon:
        if other.card.id in exposed:
            yield brought_up(other)
        if other.met and other.met.id in exposed:
            yield Message(
                "brings up the {host} as a landing place for the {card}", host=other.met, card=other.card
            )


def brought_up(play: Played) -> Message:
    if play.sends_home:
        return Message("brings up the {card} for its foundation", card=play.card)
    return Message("brings up the {card} to move to {pile}", card=play.card, pile=play.target)


def better_carry(first: Played) -> Message:
    """How a better play begins."""
    slots = {"card": first.card, "pile": first.target}
    if first.source.role == Role.FOUNDATION:
        return Message("Better play first takes the {card} back, to {pile}.", **slots)
    return Message("Better play first moves the {card} to {pile}.", **slots)


def lesser_carry(step: Played) -> Message:
    """The last resort for a mistake. It claims only what the judge has found."""
    return Message(
        "You moved the {card} to {pile}, but there was a better move.", card=step.card, pile=step.target
    )
