"""Positions and moves: the values on which every game's rules work."""

import random
from collections.abc import Sequence
from enum import StrEnum
from typing import NamedTuple

from demilune.languages import ENGLISH, current_language
from demilune.rules.cards import Card, card_of
from demilune.rules.message import Message, term

Cards = tuple[Card, ...]  # From bottom to top.


class Role(StrEnum):
    TABLEAU = "tableau"
    FOUNDATION = "foundation"
    STOCK = "stock"
    WASTE = "waste"
    RESERVE = "reserve"


class Pile(NamedTuple):
    """A place for cards."""

    name: str
    role: Role
    label: Message  # As it is spoken.
    caption: Message | None = None  # Printed on the table.

    def __str__(self) -> str:
        return self.name

    def worded(self, form: str) -> str:
        """As a message's slot shows it. An English sentence says "the stock", but "pile 3"."""
        article = not form and current_language() == ENGLISH and "number" not in self.label.slots
        return "the " * article + self.label.worded(form)


STOCK_PILE = Pile("stock", Role.STOCK, term("pile", "stock"))
WASTE_PILE = Pile("waste", Role.WASTE, term("pile", "waste"))


def numbered_piles(count: int) -> list[Pile]:
    return [Pile(f"p{n}", Role.TABLEAU, term("pile", "pile {number}", number=n)) for n in range(1, count + 1)]


def numbered_columns(count: int) -> list[Pile]:
    return [
        Pile(f"p{n}", Role.TABLEAU, term("pile", "column {number}", number=n)) for n in range(1, count + 1)
    ]


class Position(NamedTuple):
    """Where every card lies. Piles are in the order of the game's `piles`."""

    piles: tuple[Cards, ...]
    shuffles: int = 0
    down: tuple[int, ...] = ()  # How many cards lie face down in each of the first piles.
    redeals: int = 0  # How many more times the waste may be turned over, if there is a limit.

    def carry(self, source: int, target: int, count: int = 1) -> "Position":
        """A face-down card that this uncovers turns over."""
        piles = list(self.piles)
        piles[target] += piles[source][-count:]
        piles[source] = piles[source][:-count]
        down = self.down
        if source < len(down) and 0 < len(piles[source]) == down[source]:
            down = (*down[:source], down[source] - 1, *down[source + 1 :])
        return Position(tuple(piles), self.shuffles, down, self.redeals)


def redealt(position: Position, unseen: Sequence[Card], seed: int) -> Position:
    """With the faces of these cards dealt among them at random. The true ones have no say."""
    if not unseen:
        return position
    faces = random.Random(seed).sample(sorted(unseen), len(unseen))
    dealt = {card.id: card_of(face, card.id) for card, face in zip(unseen, faces, strict=True)}
    piles = tuple([tuple([dealt.get(card.id, card) for card in cards]) for cards in position.piles])
    return position._replace(piles=piles)


CARRY, PAIR = "-", "+"


class Move(NamedTuple):
    """`kind` is CARRY, PAIR, or the word for a move that names no pile."""

    kind: str
    source: int = -1
    target: int = -1
    size: int = 1  # How many cards are carried.


DEAL, SHUFFLE = Move("deal"), Move("shuffle")
