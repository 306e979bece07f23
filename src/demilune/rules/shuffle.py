"""Deal numbers. A number names the same cards for ever, so nothing here may change."""

import random
from collections.abc import Iterator, Sequence
from typing import TypeVar

LAST_DEAL = 2**32 - 1
DECK = "CSHD"  # The order of the suits before shuffling.
_FIRST_TWISTER_DEAL = 32_000

T = TypeVar("T")


def shuffled(cards: Sequence[T], number: int) -> list[T]:
    """The cards in the order of this deal, to be dealt from the end."""
    cards = list(cards)
    for i, j in _swaps(number, len(cards)):
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def _swaps(number: int, size: int) -> Iterator[tuple[int, int]]:
    places = range(size - 1, 0, -1)
    if number < _FIRST_TWISTER_DEAL:
        x = number
        for i in places:
            x = (214013 * x + 2531011) % 2**31
            yield i, (x >> 16) % (i + 1)
    else:
        # Python promises to keep random() stable, and makes no such promise for shuffle().
        fraction = random.Random(number).random
        for i in places:
            yield i, int(fraction() * (i + 1))
