"""Cards as a player types them, in the letters of the page's language or in English ones."""

import re
from typing import NamedTuple

from demilune.rules.cards import PRINTED_RANKS, RANKS, SUITS, bracketed
from demilune.rules.errors import quote
from demilune.rules.message import Message, counted, term

LONGEST_PILE = 1000  # Characters.
UNKNOWN = ("?", "??")


class Word(NamedTuple):
    text: str
    card: str | None
    down: bool


def suit_letters() -> dict[str, str]:
    """How each suit is typed."""
    return dict(zip(SUITS, str(term("typed suits", "C D H S")).split(), strict=True))


def read_typed(text: object) -> tuple[list[Word], list[Message]]:
    """What is typed in one field, and a message for each thing in it that is no card.

    >>> [(word.card, word.down) for word in read_typed("<10h, 9 ♥> qsKS")[0]]
    [('TH', True), ('9H', True), ('QS', False), ('KS', False)]
    """
    if not isinstance(text, str):
        return [], [Message("A pile is typed as text, not {value}.", value=quote(text))]
    if len(text) > LONGEST_PILE:
        return [], [Message("A pile takes at most {most:,} characters.", most=LONGEST_PILE)]
    # Where the two clash, the page's letters win: in French, C is cœur.
    own = suit_letters()
    ranks = {rank: rank for rank in RANKS} | dict(zip(map(str, PRINTED_RANKS), RANKS, strict=True))
    suits = {suit: suit for suit in SUITS} | {letters.upper(): suit for suit, letters in own.items()}
    signs = dict(zip("♣♦♥♠♧♢♡♤", [*own.values()] * 2, strict=True))
    # A card ends at its suit, so cards may run together, and a rank may stand apart from its suit.
    # Only the letters are held to ASCII, so that any kind of space parts two cards.
    any_rank, any_suit = "|".join(ranks), "|".join(sorted(suits, key=len, reverse=True))
    card = re.compile(rf"((?a:{any_rank}))\s*((?a:{any_suit}))", re.IGNORECASE)
    run = re.compile(rf"(?:{card.pattern})+(?![^\s,;.])|\?\??|[^\s,;.]+", re.IGNORECASE)
    words: list[Word] = []
    for part, down in bracketed(text.translate(str.maketrans(signs | {"、": ","}))):
        for word in (found[0] for found in run.finditer(part)):
            if card.sub("", word):
                words.append(Word(word, None, down))
            else:
                cards = card.finditer(word)
                words += (Word(it[0], ranks[it[1].upper()] + suits[it[2].upper()], down) for it in cards)
    unread = [word.text for word in words if not word.card]
    slips = [Message("{word} is not a card.", word=quote(word)) for word in unread if word not in UNKNOWN]
    if unknown := len(unread) - len(slips):
        slips.append(
            counted(
                "Replace the ? with the face-down card.",
                "Replace each ? with the face-down card ({count} to go).",
                unknown,
            )
        )
    return words, slips
