"""Grows a beam by a layer. Only two layers of states are kept, but every state leaves a node: its offer."""

from kernels.compiling import Array, inlined, signed
from kernels.memory import copy
from kernels.spider.offers import (
    COST,
    FINISHES,
    MARKS,
    MOST_OFFERS,
    NEXT,
    PARENT,
    SHOWS,
    STARVED,
    STEP,
    WINS,
    offer_state,
    offer_steps,
)
from kernels.spider.state import copy_state, play

_WIN = 1 << 20  # What a win takes off a cost, so that nothing beats it.


@inlined
def plant(starts: Array, table: Array, notes: Array, nodes: Array) -> int:
    """Give each start a node. The result is the row of one that is already won, or -1."""
    winner = -1
    for row in range(len(starts)):
        offer_state(starts[row], table, notes, nodes[row])
        nodes[row, PARENT] = -1
        if nodes[row, MARKS] & WINS:
            winner = row
    return winner


@inlined
def expand(
    layer: Array, nodes: Array, first: int, table: Array, notes: Array, spare: Array, offers: Array
) -> tuple[int, int]:
    """Count the offers of a layer whose nodes begin at `first`. Find the best that shows or wins, or -1."""
    count, best = 0, -1
    for row in range(len(layer)):
        if count + MOST_OFFERS > len(offers):
            break
        more = offer_steps(layer[row], signed(nodes[first + row, COST]), table, notes, offers[count:])
        for at in range(count, count + more):
            offer = offers[at]
            offer[PARENT] = first + row
            if offer[MARKS] & FINISHES:  # Rare enough to play and score from scratch.
                copy_state(layer[row], spare)
                play(spare, signed(offer[STEP]))
                offer_state(spare, table, notes, offer)
                offer[COST] += offer[NEXT] - _WIN * (offer[MARKS] & WINS > 0)
            ends = offer[MARKS] & (SHOWS | WINS) > 0 and not offer[MARKS] & STARVED
            if ends and (best < 0 or offer[COST] < offers[best, COST]):
                best = at
        count += more
    return count, best


@inlined
def take(offers: Array, chosen: Array, layer: Array, first: int, states: Array, nodes: Array) -> int:
    """Make the states and nodes of the chosen offers. The result is their least cost."""
    least = _WIN
    for row in range(len(chosen)):
        offer = offers[chosen[row]]
        copy(offer, nodes[row])
        copy_state(layer[offer[PARENT] - first], states[row])
        play(states[row], signed(offer[STEP]))
        least = min(least, offer[COST])
    return least
