"""The words of Crescent's hints."""

from collections.abc import Iterator, Sequence

from demilune.coach.carrying import Carry, brings_up, carrying_goal, until_an_action
from demilune.coach.steps import Played
from demilune.coach.voice import Voice
from demilune.rules.message import Message, counted
from demilune.rules.position import SHUFFLE


def _reasons(step: Played, later: Sequence[Played]) -> Iterator[Message]:
    soon = until_an_action(later)
    if step.move == SHUFFLE:
        yield from brings_up(step, soon)
        yield Message("brings up the bottom card of each pile")
        return
    carry = Carry(step, soon)
    yield from (*carry.frees(), *carry.homeward(), *carry.onward())
    if len(soon) < len(later) and not step.sends_home:
        yield Message("readies {pile} for the shuffle", pile=step.target)
    yield from carry.effects()


def _goal(plan: Sequence[Played], known: frozenset[int]) -> Message:
    if plan[-1].move != SHUFFLE:
        return carrying_goal(plan, known)
    if len(plan) > 1:
        return Message("You need to get the piles ready for a shuffle.")
    return Message("You need a card from the bottom of a pile.")


VOICE = Voice(_reasons, _goal, lambda _, times: counted("shuffle", "shuffle {count:words} times", times))
