"""Cards, and the ways in which people write and say them."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Self

from demilune.rules.errors import UnreadableRecord, quote
from demilune.rules.message import Message, term

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, KING = 0, 12

_RANK_WORDS = (
    *("ace", "two", "three", "four", "five", "six", "seven"),
    *("eight", "nine", "ten", "jack", "queen", "king"),
)
RANK_NAMES = [term("rank", word) for word in _RANK_WORDS]
PRINTED_RANKS = [term("rank letter", rank.replace("T", "10")) for rank in RANKS]
SUIT_NAMES = {
    suit: term("suit", word)
    for suit, word in zip(SUITS, ("clubs", "diamonds", "hearts", "spades"), strict=True)
}
_PLURAL_WORDS = ["sixes" if word == "six" else f"{word}s" for word in _RANK_WORDS]
_RANKS_IN_PLURAL = [term("ranks", word) for word in _PLURAL_WORDS]
SUIT_SIGNS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
# Each rank has entries of its own, since its article may differ from another's.
_PRINTED = {
    rank + suit: term("printed card", words, suit=SUIT_SIGNS[suit])
    for rank, words in zip(RANKS, [letter.template + "{suit}" for letter in PRINTED_RANKS], strict=True)
    for suit in SUITS
}
_SPOKEN = {
    rank + suit: term("spoken card", words, suit=SUIT_NAMES[suit])
    for rank, words in zip(RANKS, [word + " of {suit}" for word in _RANK_WORDS], strict=True)
    for suit in SUITS
}
CARD_TERMS = (
    *RANK_NAMES,
    *_RANKS_IN_PLURAL,
    *PRINTED_RANKS,
    *SUIT_NAMES.values(),
    *_PRINTED.values(),
    *_SPOKEN.values(),
)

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
    def spoken(self) -> Message:
        return _SPOKEN[self]

    @property
    def printed(self) -> str:
        return self.worded("")

    def worded(self, form: str) -> str:
        """As a message's slot shows it."""
        parts = {
            "rank": RANK_NAMES[self.rank],
            "ranks": _RANKS_IN_PLURAL[self.rank],
        }
        return parts.get(form, _PRINTED[self]).worded(form)


@lru_cache(maxsize=52 * 104)  # Every face, with every id.
def card_of(text: str, id: int) -> Card:
    """For dealing. A card is slow to make and never changes, so all deals share it."""
    return Card(text, id)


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
    raise UnreadableRecord(
        Message("{value} is not a card. Write a rank and a suit, such as 7C, 10H or QS.", value=quote(text))
    )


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
