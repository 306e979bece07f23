"""The moves that a search tries. If a state can be won, it can be won by these alone."""

from demilune.solver.redealing.encoding import BASES, BUILD, GAP, HOME, State, Variant
from kernels.compiling import Array, inlined
from kernels.redealing.card_sets import both, either, guests, hosts, lowest, next_in_suit, size
from kernels.redealing.state import (
    bare,
    comes_up,
    covering,
    home_tops,
    loose_cards,
    needed,
    place_in_stock,
    reserve_top,
)

MOST_CHOICES = 96


@inlined
def choices(variant: Variant, deal: Array, state: State, moves: Array) -> int:
    """Write the moves, and say how many there are."""
    free, top, wanted = bare(variant, state), reserve_top(deal, state), needed(state.home)
    loose = loose_cards(variant, state)
    safe = spare(variant, state.home)
    homing = wanted & (state.table & free | top | loose)
    if homing & safe:
        moves[0] = lowest(homing & safe) + HOME
        return 1

    returnable = state.home * variant.gives_back
    of_use = wanted | guests(free | either(returnable), variant.wraps) | variant.fills * (top == 0)
    drawn = _drawn(variant, deal, state, state.stock & of_use & ~loose)
    covers, stuck = covering(deal, state), wanted & state.table & ~free
    sought = hosts(state.heads | top | drawn, variant.wraps) | stuck
    placed = top | drawn | _fetched(variant, returnable, loose, ~free, sought) & ~(state.home & safe)
    # A run is split only to send home the card that this frees.
    splits = either(guests(stuck, variant.wraps)) & state.table & ~state.heads
    fillers, gap = variant.fills & (covers | placed | splits), size(state.heads) < variant.columns
    # A whole column moves only to let the reserve in, or to make a gap that is wanted.
    movers = state.heads if top or (fillers and not gap) else covers

    count = _add(moves, 0, homing | wanted & drawn, HOME)
    count = _add(moves, count, guests(free, variant.wraps) & (movers | placed), BUILD)
    return _add(moves, count, fillers * gap, GAP)


@inlined
def spare(variant: Variant, home: int) -> int:
    """The cards that no column needs: whatever builds on one can go home instead, and is spare too."""
    near, bearing_nothing = home | needed(home), 0 if variant.wraps else BASES
    # A card that is home needs no place, unless the rules let it come back to be built on.
    settled = 0 if variant.gives_back else home
    cards = hosts(both(near if variant.gives_back else home), variant.wraps) | bearing_nothing
    for _ in range(2):
        cards = hosts(both(settled | near & cards), variant.wraps) | bearing_nothing
    return cards


@inlined
def _drawn(variant: Variant, deal: Array, state: State, cards: int) -> int:
    """Those of the cards that dealing can bring up."""
    drawn = 0
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        drawn |= comes_up(variant, state, place_in_stock(deal, state, card)) << card
    return drawn


@inlined
def _fetched(variant: Variant, home: int, loose: int, full: int, sought: int) -> int:
    """The cards worth bringing to the table, from home or from a loose stock.

    Each is a place that is `sought` and `full`, or must come down before such a one can. The rest can wait.
    """
    fetched, before = 0, -1
    while fetched != before:
        lacking = either(sought | hosts(fetched, variant.wraps)) & full
        before, fetched = fetched, lacking & (loose | home) | next_in_suit(fetched & home) & home
    return fetched & (loose | home_tops(home))


@inlined
def _add(moves: Array, count: int, cards: int, where: int) -> int:
    while cards:
        moves[count], count, cards = lowest(cards) + where, count + 1, cards & cards - 1
    return count
