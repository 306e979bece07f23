"""Crescent's positions as rows of bytes, and its moves on them. Tests hold these to the real rules.

A card is 16 × suit + rank. A move is 32 × source + target, with piles numbered as in the game.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from demilune.rules import position
from demilune.rules.cards import SUITS, Card
from demilune.rules.position import CARRY, Move, Position
from demilune.solver.kernel import leaf

Array = NDArray[Any]
# In a kernel, int() keeps a byte unsigned, and a difference of bytes would wrap round. This widens it.
signed: Callable[[Any], int] = np.int64  # type: ignore[assignment]

PILES, RISING, FALLING = 16, 16, 20
SHUFFLE = 1023
MOST_MOVES = 128

# A state is the piles' cards end to end, where each pile starts, the foundations' top cards, and the
# shuffles left. One start more than there are piles closes the last, and so counts the cards.
STARTS, LEFT, TOPS, SHUFFLES, SIZE = 96, 112, 113, 121, 128


def card_code(card: Card) -> int:
    return 16 * SUITS.index(card.suit) + card.rank


def encode(position: Position) -> Array:
    piles, foundations = position.piles[:PILES], position.piles[PILES:]
    cards = [card_code(card) for pile in piles for card in pile]
    state = np.zeros(SIZE, np.uint8)
    state[: len(cards)] = cards
    state[STARTS + 1 : TOPS] = np.cumsum([len(pile) for pile in piles])
    state[TOPS:SHUFFLES] = [card_code(pile[-1]) for pile in foundations]
    state[SHUFFLES] = position.shuffles
    return state


def encode_move(move: Move) -> int:
    return SHUFFLE if move == position.SHUFFLE else 32 * move.source + move.target


def decode_move(move: int) -> Move:
    return position.SHUFFLE if move == SHUFFLE else Move(CARRY, int(move) // 32, int(move) % 32)


@leaf
def neighbours(card: int, other: int) -> bool:
    # Suits lie 16 apart, so 12 apart could also be a King and the next suit's Nine.
    gap = abs(signed(card) - signed(other))
    return bool((gap == 1) | ((gap == 12) & ((card ^ other) < 16)))


@leaf
def top_card(state: Array, pile: int) -> int:
    """The top card of a pile or foundation, or -1."""
    if pile >= RISING:
        return signed(state[TOPS + pile - RISING])
    end = signed(state[STARTS + pile + 1])
    return signed(state[end - 1]) if end > state[STARTS + pile] else -1


@leaf
def allowed(state: Array, source: int, target: int, transfers: bool) -> bool:
    card, top = top_card(state, source), top_card(state, target)
    if card < 0 or top < 0:
        return False
    base = 0 if source < FALLING else 12
    if source >= RISING and (card & 15 == base or (target >= RISING and not transfers)):
        return False
    if target < RISING:
        return neighbours(card, top)
    return card == top + (1 if target < FALLING else -1)


@leaf
def list_carries(state: Array, transfers: bool, moves: Array) -> int:
    """Write every legal move but the shuffle, and count them."""
    exposed = 0
    for pile in range(PILES):
        top = top_card(state, pile)
        if top >= 0:
            exposed |= 1 << top
    count = 0
    for source in range(PILES + 8):
        card = top_card(state, source)
        if card < 0:
            continue
        suit, rank = card >> 4, card & 15
        above, below = card + (1 if rank < 12 else -12), card - (1 if rank else -12)
        if (exposed >> above | exposed >> below) & 1:
            for target in range(PILES):
                top = top_card(state, target)
                if (top == above) | (top == below) and allowed(state, source, target, transfers):
                    moves[count] = 32 * source + target
                    count += 1
        for target in RISING + suit, FALLING + suit:
            if allowed(state, source, target, transfers):
                moves[count] = 32 * source + target
                count += 1
    return count


@leaf
def play(state: Array, move: int, after: Array) -> None:
    """Write the state that a legal move leads to."""
    for at in range(SIZE):
        after[at] = state[at]
    if move == SHUFFLE:
        after[SHUFFLES] -= 1
        for pile in range(PILES):
            start, end = signed(state[STARTS + pile]), signed(state[STARTS + pile + 1])
            for at in range(start, end):
                after[at] = state[at + 1 if at + 1 < end else start]
        return
    source, target = move >> 5, move & 31
    card = top_card(state, source)
    # A foundation's card comes from, or goes to, the free space after the last pile.
    taken = signed(state[STARTS + source + 1]) - 1 if source < RISING else signed(state[LEFT])
    put = signed(state[STARTS + min(target + 1, PILES)]) - (source < min(target, RISING))
    for at in range(np.uint64(taken), np.uint64(put)):
        after[at] = state[at + np.uint64(1)]
    for at in range(np.uint64(put), np.uint64(taken)):
        after[at + np.uint64(1)] = state[at]
    for pile in range(PILES):
        after[STARTS + pile + 1] += np.uint8(pile >= target) - np.uint8(pile >= source)
    if source >= RISING:
        after[TOPS + source - RISING] = card + (-1 if source < FALLING else 1)
    if target < RISING:
        after[put] = card
    else:
        after[TOPS + target - RISING] = card
        if source < RISING:
            after[put] = 0


@leaf
def mix(value: int) -> int:
    value = (value ^ (value >> 32 & 0xFFFFFFFF)) * 0x2545F4914F6CDD1D
    return value ^ (value >> 29 & 0x7FFFFFFFF)


@leaf
def fingerprint(words: Array) -> int:
    """A hash of a state that is viewed as 64-bit words."""
    total = 0
    for at in range(len(words)):
        total += mix(words[at] * (2 * at + 0x1E3779B97F4A7C15) + at)
    return mix(total)
