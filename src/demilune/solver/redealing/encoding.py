"""Klondike and Canfield as their kernel reads them: sets of cards, of 52 bits each.

Each step up from the base rank has four bits. Twins, the two cards of one rank and colour, lie side by side,
and the colours change places at every step, so a card builds on the twins four bits above it.

A state does not say which of two twins a run lies on, since it can cross over once either is bare.
"""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from demilune.games.canfield import Canfield
from demilune.games.redealing import RedealingGame
from demilune.rules.cards import SUITS, Card, pack
from demilune.rules.position import Position

KERNEL = "redealing"

ALL = 2**52 - 1
BASES, KINGS = 0xF, 0xF << 48  # The first and last cards to go home.

# A move is a card's number and where it goes.
CARD, HOME, BUILD, GAP = 63, 0, 64, 128
NEXT_DRAW = 192  # The deal that shows new cards of the stock. It ends a fair plan.
END = -1  # It closes a line.

# A deal is what play never changes, as rows with an entry for each card.
BENEATH = 0  # The run that shows when this card first leaves its column.
NEXT_HEAD = 1  # That run's head.
COVERED = 2  # All the cards beneath it there.
SOONER = 3  # The cards that come before it as the stock is dealt.
RESERVE = 4  # Not by card: the reserve from the bottom, with all of it as the last entry.
ROWS, WHOLE = 5, 52
DEAL_SIZE, STATE_SIZE = ROWS * (WHOLE + 1), 6
CARD_SETS = 4  # The first fields of a state, which dealing does not change.


class Variant(NamedTuple):
    draw: int
    columns: int
    fills: int  # The cards that may go in a gap.
    wraps: bool  # Whether a base card may be built on.
    gives_back: bool
    limited: bool  # Whether the passes through the stock are.


class State(NamedTuple):
    """A card that is in none of these sets is covered, or in the reserve."""

    home: int
    table: int  # The top run of each column.
    heads: int  # The cards that those runs start from.
    stock: int  # With the waste.
    turn: int  # How many of those are in the waste.
    redeals: int  # How many more times the waste may be turned over, if that is limited.


def variant_of(rules: RedealingGame) -> Variant:
    if isinstance(rules, Canfield):
        return Variant(rules.draw, len(rules.columns), ALL, not rules.options["strict"], False, False)
    return Variant(rules.draw, len(rules.columns), KINGS, False, True, bool(rules.passes))


def encode(rules: RedealingGame, position: Position) -> list[int]:
    """A sample: the deal's rows, and then the state."""
    numbers = _numbers(rules.base(position))
    piles = [[numbers[card] for card in cards] for cards in position.piles]
    deal, table, heads = [[0] * (WHOLE + 1) for _ in range(ROWS)], 0, 0
    for column in rules.columns:
        cards, down = position.piles[column], rules.face_down(position, column)
        run = head = covered = 0
        for at, card in enumerate(piles[column]):
            if at <= down or not rules.runs(cards[at], cards[at - 1]):
                deal[BENEATH][card], deal[NEXT_HEAD][card], deal[COVERED][card] = run, head, covered
                run, head = 0, 1 << card
            run, covered = run | 1 << card, covered | 1 << card
        table, heads = table | run, heads | head
    stock = 0
    for card in piles[rules.waste] + piles[rules.stock][::-1]:
        deal[SOONER][card], stock = stock, stock | 1 << card
    reserve = [1 << card for cards in piles[rules.foundations.stop :] for card in cards]
    deal[RESERVE][: len(reserve)], deal[RESERVE][WHOLE] = reserve, sum(reserve)
    home = sum(1 << card for pile in rules.foundations for card in piles[pile])
    return [*chain(*deal), *State(home, table, heads, stock, len(piles[rules.waste]), position.redeals)]


def number_of(card: Card, base: int) -> int:
    step = (card.rank - base) % 13
    return 4 * step + 2 * ((step + card.red) % 2) + (card.suit in "HS")


@cache
def _numbers(base: int) -> dict[str, int]:
    return {card: number_of(Card(card), base) for card in pack(SUITS)}


def set_of(cards: Iterable[Card], base: int) -> int:
    return sum(1 << number_of(card, base) for card in cards)


def state_in(numbers: Sequence[int]) -> State:
    """The state that these end with, as a sample does."""
    return State(*numbers[-STATE_SIZE:])
