"""Tells twins apart in what a review says of a mistake, by adding where each of them lay."""

from demilune.coach.steps import Played, locate
from demilune.rules.cards import Card
from demilune.rules.message import Message
from demilune.rules.position import Pile


class Placed(Card):
    __slots__ = ("beneath", "pile")
    pile: Pile
    beneath: bool  # Whether its twin lies higher in the same pile.

    def worded(self, form: str) -> str:
        slots = {"name": super().worded(form), "pile": self.pile}
        return str(
            Message("{name} (lower in {pile})", **slots)
            if self.beneath
            else Message("{name} ({pile})", **slots)
        )


def told_apart(step: Played, *messages: Message) -> list[Message]:
    """`step` is the move that is blamed."""
    named = [card for message in messages for card in message.naming(Card)]
    named += [step.card] if step.move.source >= 0 else []

    def placed(card: Card, sentence: Message) -> Card:
        at, depth = locate(step.before, card)
        twins = [locate(step.before, other) for other in named if other == card and other.id != card.id]
        clear = Placed(card, card.id)
        clear.pile, clear.beneath = (
            step.rules.piles[at],
            any(pile == at and above < depth for pile, above in twins),
        )
        return clear if clear.beneath or (twins and clear.pile not in sentence.naming(Pile)) else card

    return [message.with_each(Card, placed) for message in messages]
