"""Makes a line fit to watch: no move that it can do without, and few trips round the stock."""

from demilune.solver.redealing.encoding import ALL, State, Variant
from kernels.compiling import Array, compiled
from kernels.redealing.state import allowed, deals_before, play

_NONE = -1


@compiled
def trim(variant: Variant, deal: Array, root: State, line: Array) -> int:
    """Rewrite a winning line in place, and say how long it now is."""
    state, length = root, 0
    while state.home != ALL:
        rest = line[length:]
        if not allowed(variant, deal, state, rest[0]) or _wins(variant, deal, state, rest[1:], _NONE):
            for at in range(1, len(rest)):
                rest[at - 1] = rest[at]
            line = line[:-1]
            continue
        best, fewest = 0, deals_before(variant, deal, state, rest[0])
        for at in range(1, len(rest) if fewest else 0):
            deals = deals_before(variant, deal, state, rest[at])
            nearer = deals < fewest and allowed(variant, deal, state, rest[at])
            if nearer and _wins(variant, deal, play(variant, deal, state, rest[at]), rest, at):
                best, fewest = at, deals
        for at in range(best, 0, -1):
            rest[at], rest[at - 1] = rest[at - 1], rest[at]
        state, length = play(variant, deal, state, rest[0]), length + 1
    return length


@compiled
def _wins(variant: Variant, deal: Array, state: State, line: Array, left_out: int) -> bool:
    """Whether the line wins if every move that has become impossible is passed over."""
    for at in range(len(line)):
        if at != left_out and state.home != ALL and allowed(variant, deal, state, line[at]):
            state = play(variant, deal, state, line[at])
    return state.home == ALL
