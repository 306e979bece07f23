"""Spider's positions, steps and weights as its kernel reads them."""

from itertools import accumulate

from demilune.games.spider import DONE, RUN, Spider
from demilune.rules.cards import KING, SUITS
from demilune.rules.game import Game
from demilune.rules.position import Position

__all__ = ["DONE", "KING", "RUN"]  # The kernel takes what it needs of the rules from here.

KERNEL = "spider"

# A card is four times its rank, plus its suit. The piles lie end to end. Then come where each starts,
# each column's count of face-down cards, how many columns there are, and room for the cards being carried.
STARTS, DOWN, COLUMNS, HAND, SIZE = 104, 117, 127, 128, 144
STOCK = Spider.stock

DEAL_STEP = 0  # Any other step is a carry: 256 × cards + 16 × source + target.

# The weights that make up a state's cost, in the order in which they are sent.
TERMS = (
    *("break", "break_king", "break_on_blank", "break_on_lower", "break_on_next", "break_rank"),
    *("break_under_rank", "off_suit", "off_suit_rank", "floor", "floor_king", "floor_rank"),
    *("lands", "lands_in_suit", "heaps", "one_heap", "long_run", "gap", "first_gap", "second_gap"),
    *("face_down", "finished", "tops", "movable", "clearable", "toll", "crowding"),
)
UNIT = 2**30  # A weight is sent as a whole number of these parts.


def encode(rules: Game, position: Position) -> list[int]:
    cards = [4 * card.rank + SUITS.index(card.suit) for pile in position.piles for card in pile]
    state = [0] * SIZE
    state[: len(cards)] = cards
    state[STARTS:DOWN] = accumulate(map(len, position.piles), initial=0)
    state[DOWN : DOWN + len(position.down)] = position.down
    state[COLUMNS] = len(rules.columns)  # type: ignore[attr-defined]
    return state
