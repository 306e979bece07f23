"""The words of Crescent's hints."""

from collections.abc import Iterator, Sequence

from demilune.coach.carrying import Carry, brings_up, until_an_action
from demilune.coach.crescent.aim import aim_of
from demilune.coach.steps import Played
from demilune.coach.voice import Voice
from demilune.rules.message import Message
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


VOICE = Voice(_reasons, aim_of)
