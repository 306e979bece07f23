"""Cards, and the ways in which people write and say them."""

import re
from collections.abc import Iterable
from typing import Self

from demilune.rules.errors import UnreadableRecord, quote

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 0, 12

RANK_NAMES = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
PRINTED_RANKS = tuple(rank.replace("T", "10") for rank in RANKS)
SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

# Phones follow a suit with an invisible mark that asks for an emoji.
_PLAIN_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
# East Asian keyboards type a wide form of each ASCII character.
_NARROW = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


class Card(str):
    """A card such as "TH". Twins are equal; `id` tells them apart on the table."""

    __slots__ = ("id", "rank", "red", "suit")
    id: int
    rank: int
    red: bool
    suit: str

    def __new__(cls, text: str, id: int = 0) -> Self:
        card = super().__new__(cls, text)
        card.id, card.rank, card.suit, card.red = id, RANKS.index(text[0]), text[1], text[1] in "DH"
        return card

    @property
    def spoken(self) -> str:
        return f"{RANK_NAMES[self.rank]} of {SUIT_NAMES[self.suit]}"

    @property
    def printed(self) -> str:
        return PRINTED_RANKS[self.rank] + SUIT_SIGNS[self.suit]


def plain(text: str) -> str:
    """
    >>> plain("ｐ３-u♥")
    'p3-uH'
    """
    return text.translate(_PLAIN_SUITS).translate(_NARROW)


def read_card(text: object) -> str:
    """
    >>> read_card("10♥"), read_card(" th")
    ('TH', 'TH')
    """
    if isinstance(text, str):
        card = re.sub(r"\s", "", plain(text)).upper().replace("10", "T")
        if len(card) == 2 and card[0] in RANKS and card[1] in SUITS:
            return card
    raise UnreadableRecord(f"{quote(text)} is not a card. Write a rank and a suit, such as 7C, 10H or QS.")


def bracketed(text: str) -> list[tuple[str, bool]]:
    """The parts of some text, each with whether it is in brackets, which mark cards as face down.

    >>> bracketed("[7D 8C] 9H")
    [('7D 8C', True), (' 9H', False)]
    """
    parts = re.split(r"[<\[(]([^<>\[\]()]*)[>\])]", plain(text))
    return [(part, bool(at % 2)) for at, part in enumerate(parts) if part.strip()]


def mark(card: str, down: bool) -> str:
    return f"<{card}>" if down else card


def read_marked(text: object) -> str:
    """
    >>> read_marked("(10♥)"), read_marked("10♥")
    ('<TH>', 'TH')
    """
    parts = bracketed(text) if isinstance(text, str) else []
    return mark(read_card(parts[0][0]), True) if len(parts) == 1 and parts[0][1] else read_card(text)


def pack(suits: Iterable[str]) -> list[str]:
    """Ace to King of each suit in turn."""
    return [rank + suit for suit in suits for rank in RANKS]
