"""Crescent's moves, on states that are rows of bytes. Tests hold these to the real rules."""

import numpy as np

from demilune.solver.crescent.encoding import (
    FALLING,
    LEFT,
    PILES,
    RISING,
    SHUFFLE,
    SHUFFLES,
    SIZE,
    STARTS,
    TOPS,
)
from kernels.compiling import Array, compiled, inlined, signed

MOST_MOVES = 128


@inlined
def neighbours(card: int, other: int) -> bool:
    # Suits lie 16 apart, so 12 apart could also be a King and the next suit's Nine.
    gap = abs(signed(card) - signed(other))
    return bool((gap == 1) | ((gap == 12) & ((card ^ other) < 16)))


@inlined
def top_card(state: Array, pile: int) -> int:
    """The top card of a pile or foundation, or -1."""
    if pile >= RISING:
        return signed(state[TOPS + pile - RISING])
    end = signed(state[STARTS + pile + 1])
    return signed(state[end - 1]) if end > state[STARTS + pile] else -1


@inlined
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


@inlined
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


@compiled
def list_moves(state: Array, transfers: bool, moves: Array) -> int:
    """Write every legal move, and count them."""
    count = list_carries(state, transfers, moves)
    moves[count] = SHUFFLE
    return count + signed(state[SHUFFLES] > 0)


@inlined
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


@inlined
def mix(value: int) -> int:
    value = (value ^ (value >> 32 & 0xFFFFFFFF)) * 0x2545F4914F6CDD1D
    return value ^ (value >> 29 & 0x7FFFFFFFF)


@inlined
def fingerprint(words: Array) -> int:
    """A hash of a state that is viewed as 64-bit words."""
    total = 0
    for at in range(len(words)):
        total += mix(words[at] * (2 * at + 0x1E3779B97F4A7C15) + at)
    return mix(total)
