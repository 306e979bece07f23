"""The words of the hints in a pairing game."""

from collections.abc import Iterator, Sequence

from demilune.coach.carrying import NEXT_STEP
from demilune.coach.steps import Played
from demilune.coach.voice import Voice
from demilune.rules.cards import Card
from demilune.rules.message import Message
from demilune.rules.position import DEAL


def _reasons(step: Played, later: Sequence[Played]) -> Iterator[Message]:
    partners: dict[int, dict[str, Card]] = {}  # In the order of their pairing.
    for pair in later:
        if pair.move != DEAL and pair.met:
            partners[pair.card.id] = {"card": pair.card, "partner": pair.met}
            partners[pair.met.id] = {"card": pair.met, "partner": pair.card}
    exposed = {card.id for card in step.exposed}
    for card in list(partners)[: 2 if step.move == DEAL else None]:
        if card in exposed:
            yield Message("brings up the {card} to pair with the {partner}", **partners[card])
    if step.move == DEAL:
        for before, after in zip(step.before.piles, step.after.piles, strict=True):
            if len(after) > len(before) and after[-1].id in partners:
                yield Message("keeps the {card} to pair with the {partner}", **partners[after[-1].id])
        yield Message("nothing else can be done") if step.rules.legal(step.before) == [DEAL] else NEXT_STEP
        return
    ends = step.move.target, step.move.source
    for at in ends:
        for under in {*step.before.piles[at][-2:-1]} & {*step.after.piles[at][-1:]}:
            yield Message("uncovers the {card} in {pile}", card=under, pile=step.rules.piles[at])
    for at in reversed(ends):
        if step.after.piles[at]:
            yield Message("brings a new card to {pile}", pile=step.rules.piles[at])
    yield Message("empties {pile}", pile=step.source)


VOICE = Voice(_reasons)
