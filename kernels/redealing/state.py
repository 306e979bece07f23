"""The moves of Klondike and Canfield, on sets of cards. Tests hold these to the real rules.

Dealing is not a move: a card is played from the stock if dealing can bring it up.
"""

from demilune.solver.redealing.encoding import (
    ALL,
    BASES,
    BENEATH,
    BUILD,
    CARD,
    GAP,
    HOME,
    NEXT_HEAD,
    RESERVE,
    SOONER,
    WHOLE,
    State,
    Variant,
)
from kernels.compiling import Array, inlined
from kernels.redealing.card_sets import (
    either,
    guests,
    hosts,
    lowest,
    next_in_suit,
    previous_in_suit,
    size,
    tally,
)


@inlined
def deals_before(variant: Variant, deal: Array, state: State, move: int) -> int:
    """How often the stock must be dealt, or turned over, before this move."""
    if not state.stock >> (move & CARD) & 1:
        return 0
    place, cards, draw = place_in_stock(deal, state, move & CARD), size(state.stock), variant.draw
    if in_this_pass(variant, state, place):
        return (place - state.turn + draw - 1) // draw
    return (cards - state.turn + draw - 1) // draw + 1 + (place + draw - 1) // draw


@inlined
def load(row: Array) -> State:
    return State(row[0], row[1], row[2], row[3], row[4], row[5])


@inlined
def save(row: Array, state: State) -> None:
    row[0], row[1], row[2], row[3], row[4], row[5] = state


@inlined
def buried(state: State) -> int:
    return ALL ^ (state.home | state.table | state.stock)


@inlined
def needed(home: int) -> int:
    """The card that each foundation takes next."""
    return (next_in_suit(home) | BASES) & ~home


@inlined
def home_tops(home: int) -> int:
    return home & ~previous_in_suit(home)


@inlined
def bare(variant: Variant, state: State) -> int:
    """The twins of which at least one is uncovered: the table has more of them than cards built on them."""
    return either(tally(state.table) - tally(hosts(state.table & ~state.heads, variant.wraps)))


@inlined
def covering(deal: Array, state: State) -> int:
    """The heads that have cards beneath them."""
    covers, cards = 0, state.heads
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        covers |= (deal[BENEATH, card] & buried(state) != 0) << card
    return covers


@inlined
def reserve_top(deal: Array, state: State) -> int:
    left = deal[RESERVE, WHOLE] & buried(state)
    return deal[RESERVE, size(left) - 1] if left else 0


@inlined
def place_in_stock(deal: Array, state: State, card: int) -> int:
    """How many cards are in the waste when this one is on top."""
    return size(deal[SOONER, card] & state.stock) + 1


@inlined
def in_this_pass(variant: Variant, state: State, place: int) -> bool:
    in_step = variant.draw == 1 or (place - state.turn) % 3 == 0
    return place >= state.turn and (in_step or place == size(state.stock))


@inlined
def comes_up(variant: Variant, state: State, place: int) -> bool:
    if (variant.draw == 1 or place % 3 == 0) and (state.redeals > 0 or not variant.limited):
        return True
    return in_this_pass(variant, state, place)


@inlined
def loose_cards(variant: Variant, state: State) -> int:
    """The stock's cards, if any can be had at any time: when they are drawn singly, with no limit."""
    return state.stock if variant.draw == 1 and not variant.limited else 0


@inlined
def allowed(variant: Variant, deal: Array, state: State, move: int) -> bool:
    card, where, free = 1 << (move & CARD), move & ~CARD, bare(variant, state)
    if where == HOME:
        fits = needed(state.home) & (free | ~state.table)
    elif where == BUILD:
        fits = guests(free, variant.wraps) & (state.heads | ~state.table)
    else:
        fits = variant.fills if size(state.heads) < variant.columns else 0
    if card & fits & state.stock:
        return comes_up(variant, state, place_in_stock(deal, state, move & CARD))
    taken_back = home_tops(state.home) if variant.gives_back else 0
    return card & fits & (state.table | taken_back | reserve_top(deal, state)) != 0


@inlined
def play(variant: Variant, deal: Array, state: State, move: int) -> State:
    number, where = move & CARD, move & ~CARD
    card = 1 << number
    home, table, heads, stock, turn, redeals = state
    if card & stock:
        place = place_in_stock(deal, state, number)
        if variant.limited and not in_this_pass(variant, state, place):
            redeals -= 1
        stock, turn = stock ^ card, place - 1
    elif card & heads:
        if deal[BENEATH, number] & buried(state):
            table, heads = table | deal[BENEATH, number], heads | deal[NEXT_HEAD, number]
        else:
            filler = reserve_top(deal, state)
            table, heads = table | filler, heads | filler
    home, table = (home | card, table & ~card) if where == HOME else (home & ~card, table | card)
    return State(home, table, heads | card if where == GAP else heads & ~card, stock, turn, redeals)
