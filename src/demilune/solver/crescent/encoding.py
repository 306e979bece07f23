"""Crescent's positions and moves as its kernel reads them.

A card is 16 × suit + rank. A move is 32 × source + target, with piles numbered as in the game.
"""

from functools import cache
from itertools import accumulate

from demilune.rules import position
from demilune.rules.cards import SUITS, Card
from demilune.rules.position import CARRY, Move, Position

KERNEL = "crescent"

PILES, RISING, FALLING = 16, 16, 20
SHUFFLE = 1023

# A state is the piles' cards end to end, where each pile starts, the foundations' top cards, and the
# shuffles left. One start more than there are piles closes the last, and so counts the cards.
STARTS, LEFT, TOPS, SHUFFLES, SIZE = 96, 112, 113, 121, 128


def encode(position: Position) -> list[int]:
    piles, foundations = position.piles[:PILES], position.piles[PILES:]
    cards = [_code(card) for pile in piles for card in pile]
    state = [0] * SIZE
    state[: len(cards)] = cards
    state[STARTS:TOPS] = accumulate(map(len, piles), initial=0)
    state[TOPS:SHUFFLES] = [_code(pile[-1]) for pile in foundations]
    state[SHUFFLES] = position.shuffles
    return state


def encode_move(move: Move) -> int:
    return SHUFFLE if move == position.SHUFFLE else 32 * move.source + move.target


@cache
def decode_move(move: int) -> Move:
    return position.SHUFFLE if move == SHUFFLE else Move(CARRY, move // 32, move % 32)


@cache
def _code(card: Card) -> int:
    return 16 * SUITS.index(card.suit) + card.rank
