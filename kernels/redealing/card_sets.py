"""Operations on sets of cards. The package's `encoding` says which of the 52 bits each card has."""

from typing import Any

from numba.extending import intrinsic, overload

from demilune.solver.redealing.encoding import ALL, BASES
from kernels.compiling import inlined

_FIRST_TWINS, _FIRST_COLOURS = ALL // 3, ALL // 5


@intrinsic
def _ones(_: Any, word: Any) -> Any:
    """The processor's own count of bits, for which Numba has no name."""
    return word(word), lambda _, builder, __, arguments: builder.ctpop(*arguments)


def size(cards: int) -> int:
    return int(cards).bit_count()


overload(size)(lambda cards: lambda cards: _ones(cards))


@inlined
def lowest(cards: int) -> int:
    return size(~cards & cards - 1)


@inlined
def tally(cards: int) -> int:
    """How many of each pair of twins are among the cards, as a number in that pair's two bits."""
    return cards - (cards >> 1 & _FIRST_TWINS)


@inlined
def either(cards: int) -> int:
    """The cards, and their twins."""
    return ((cards | cards >> 1) & _FIRST_TWINS) * 3


@inlined
def both(cards: int) -> int:
    """The cards whose twins are in the set too."""
    return (cards & cards >> 1 & _FIRST_TWINS) * 3


@inlined
def _other_colour(cards: int) -> int:
    return (cards & _FIRST_COLOURS) << 2 | cards >> 2 & _FIRST_COLOURS


@inlined
def hosts(cards: int, wraps: bool) -> int:
    """For each card, one of the twins that it builds on."""
    return cards << 4 & ALL | (_other_colour(cards >> 48) if wraps else 0)


@inlined
def guests(cards: int, wraps: bool) -> int:
    """For each card, one of the twins that build on it."""
    return cards >> 4 | (_other_colour(cards & BASES) << 48 if wraps else 0)


@inlined
def next_in_suit(cards: int) -> int:
    return _other_colour(cards << 4 & ALL)


@inlined
def previous_in_suit(cards: int) -> int:
    return _other_colour(cards >> 4)
