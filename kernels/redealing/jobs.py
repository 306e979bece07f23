"""What the package may ask of this kernel. A `sample` is a deal's rows and then a state, from `encode`."""

import numpy as np

from demilune.solver.kernel_layout import GAVE_UP, LOST, UNSETTLED, WON
from demilune.solver.redealing.encoding import (
    BUILD,
    DEAL_SIZE,
    GAP,
    HOME,
    ROWS,
    STATE_SIZE,
    WHOLE,
    State,
    Variant,
)
from kernels.compiling import Array, inlined
from kernels.memory import copied, counters, report, reserve, viewed
from kernels.redealing.choices import MOST_CHOICES, choices
from kernels.redealing.depth_first import MOVE, dive, new_path
from kernels.redealing.planner import LAST_MOVE, PARENT, new_desk
from kernels.redealing.prospects import list_plans
from kernels.redealing.state import allowed, load, play, save
from kernels.redealing.trials import best_row
from kernels.redealing.trimming import trim
from kernels.redealing.worth import learned_weights

DIVE = 1000  # States.
FORESIGHT = 300  # States. At this size, a search that sees every card wins nearly as often as fair hints.
_SMALL_TABLE, _LARGE_DESK = 1024, 8192
_PROGRESS = counters("dives", "used")


def search(allowance: int, rules: Array, sample: Array, entries: int, first_seed: int) -> Array:
    """Go on with short searches, each in a new order, until a table of this many entries is nearly full."""
    variant, (deal, root) = _variant(rules), _unpacked(sample)
    progress, path, seen = reserve(1, _PROGRESS)[0], new_path(), reserve(entries, np.int64)
    room, outcome, length, work = entries * 4 // 5 - progress.used, UNSETTLED, 0, 0
    while outcome == UNSETTLED and work < min(room, allowance):
        most = min(DIVE, min(room, allowance) - work)
        outcome, length, used = dive(variant, deal, root, seen, path, most, first_seed + progress.dives)
        work, progress.dives = work + used, progress.dives + 1
    progress.used += work
    line = copied(path[:length, MOVE], np.int64)
    if outcome == WON:
        return report(WON, work, line[: trim(variant, deal, root, line)])
    return report(GAVE_UP if outcome != LOST and work == room else outcome, work, line)


def play_out(rules: Array, samples: Array, line: Array) -> Array:
    """For each sample, the outcome of a short search after this line."""
    variant, seen, path = _variant(rules), reserve(_SMALL_TABLE, np.int64), new_path()
    outcomes = reserve(len(samples) // (DEAL_SIZE + STATE_SIZE), np.int64)
    for at in range(len(outcomes)):
        deal, state = _unpacked(samples[at * (DEAL_SIZE + STATE_SIZE) :])
        for move in line:
            state = play(variant, deal, state, move)
        seen.fill(0)
        outcomes[at] = dive(variant, deal, state, seen, path, FORESIGHT, 0)[0]
    return outcomes


def plans(rules: Array, sample: Array, unseen: int) -> Array:
    """Canfield's lines that turn up an unseen card, each closed by END. It needs a blank memory."""
    deal, root = _unpacked(sample)
    return list_plans(_variant(rules), deal, root, unseen)


def klondike_plan(rules: Array, sample: Array, unseen: int) -> Array:
    """A fair player's moves, as far as the next of the unseen cards. Where those lie has no say."""
    variant, (deal, root) = _variant(rules), _unpacked(sample)
    desk = new_desk(learned_weights(variant), _LARGE_DESK)
    row, line = best_row(variant, deal, root, unseen, desk), reserve(_LARGE_DESK, np.int64)
    start = len(line)
    while row:
        start -= 1
        line[start], row = desk.tree[row, LAST_MOVE], desk.tree[row, PARENT]
    return line[start:]


def successors(rules: Array, sample: Array, pruned: bool) -> Array:
    """Every move, or only those that a search tries. Each is followed by the state that it leads to."""
    variant, (deal, state) = _variant(rules), _unpacked(sample)
    moves, count = reserve(max(3 * WHOLE, MOST_CHOICES), np.int64), 0
    if pruned:
        count = choices(variant, deal, state, moves)
    else:
        for card in range(WHOLE):
            for where in HOME, BUILD, GAP:
                moves[count] = card + where
                count += allowed(variant, deal, state, card + where)
    rows = reserve((1 + STATE_SIZE) * count, np.int64)
    for at in range(count):
        row = rows[(1 + STATE_SIZE) * at :]
        row[0] = moves[at]
        save(row[1:], play(variant, deal, state, moves[at]))
    return rows


@inlined
def _variant(rules: Array) -> Variant:
    return Variant(rules[0], rules[1], rules[2], rules[3] != 0, rules[4] != 0, rules[5] != 0)


@inlined
def _unpacked(sample: Array) -> tuple[Array, State]:
    return viewed(sample, (ROWS, WHOLE + 1), np.int64), load(sample[DEAL_SIZE:])


JOBS = search, play_out, plans, klondike_plan, successors
