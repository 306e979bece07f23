"""The table of states that a search has visited.

The stock's place matters only in a draw of three, when a card has been taken from the middle. Dealing round
leads from there to the whole draws, and dealing on leads to every later place in step with it. So one entry
serves all the places of a state, and notes the earliest that was seen one card out of step, and two.

With limited passes, an entry serves only places that are in step with each other, and notes the earliest.
"""

from demilune.solver.redealing.encoding import State, Variant
from kernels.compiling import Array, inlined
from kernels.redealing.card_sets import size

_VISITED = 1 << 12
_NOTES = 2 * _VISITED - 1


@inlined
def mix(key: int, value: int) -> int:
    key = (key ^ value) * 0x2545F4914F6CDD1D
    return key ^ key >> 32 & 0xFFFFFFFF


@inlined
def visit(variant: Variant, state: State, seen: Array) -> tuple[int, int]:
    """Record the state. Gives its slot and the slot's old value, which is unchanged on a repeat visit."""
    step = state.turn % 3 if variant.draw > 1 and state.turn < size(state.stock) else 0
    # A place that is out of step is never reached again in a later pass.
    apart = step + 3 * state.redeals if variant.limited and step else 0
    key = mix(mix(mix(mix(mix(1, state.home), state.table), state.heads), state.stock), apart)
    slot, name = mix(key, 0) & len(seen) - 1, key & ~_NOTES
    while seen[slot] and seen[slot] & ~_NOTES != name:
        slot = slot + 1 & len(seen) - 1
    former = seen[slot] | name
    seen[slot] = former | _VISITED
    if variant.limited:
        seen[slot] += max(0, 64 * state.redeals + 63 - state.turn - (former & _VISITED - 1))
    elif step:
        shift = 6 * (step - 1)
        seen[slot] += max(0, 63 - state.turn - (former >> shift & 63)) << shift
    return slot, former
