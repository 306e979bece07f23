"""Whether a card could land anywhere, if its suit's loose cards might lie in any legal way.

Loose cards lie on the foundations, or in runs of neighbours that start from an anchor. A hand is a bag of
one suit's cards: a bit for each rank that it holds, and 13 places up, a bit for each that it holds twice.
"""

from kernels.compiling import Array, compiled
from kernels.crescent.state import mix

RANKS = (1 << 13) - 1
HAND = (1 << 26) - 1
WHOLE_SUIT = HAND - (1 << 13) - (1 << 25)  # One Ace and one King are bases.
LANDED = 13

# A task is the loose cards yet to lay, the ends of the runs that may grow, and the rank that has to land.
ENDS, LANDER, FAILED = 26, 52, 1 << 56
MOST_TASKS = 4 * 48


@compiled
def with_rank(hand: int, rank: int) -> int:
    return hand | 1 << (rank + 13 * (hand >> rank & 1))


@compiled
def without_rank(hand: int, rank: int) -> int:
    return hand ^ 1 << (rank + 13 * (hand >> rank + 13 & 1))


@compiled
def beside(ranks: int) -> int:
    return (ranks << 1 | ranks >> 1 | ranks << 12 | ranks >> 12) & RANKS


@compiled
def within_reach(loose: int, ends: int, lander: int) -> bool:
    """A quick test that each card has a chain of neighbours to some end."""
    reached, near = 0, beside(ends & RANKS)
    while near & loose != reached:
        reached = near & loose
        near |= beside(reached)
    return reached == loose & RANKS and (lander == LANDED or near >> lander & 1 == 1)


@compiled
def lay_runs(task: int, failures: Array, stack: Array) -> int:
    """Count the steps that it takes to do a task. The count is negative if the task cannot be done."""
    stack[0], depth, steps = task, 1, 0
    while depth:
        depth -= 1
        task = stack[depth]
        slot = mix(task & FAILED - 1) >> 8 & len(failures) - 1
        if task & FAILED:
            failures[slot] = task
            continue
        steps += 1
        loose, ends, lander = task & HAND, task >> ENDS & HAND, task >> LANDER
        if not within_reach(loose, ends, lander):
            continue
        if not loose:
            return steps
        if failures[slot] == task | FAILED:
            continue
        end = 0
        while not ends >> end & 1:
            end += 1
        others = without_rank(ends, end)
        # Beneath its choices lies the task itself, to be recorded once they have all failed.
        stack[depth] = task | FAILED
        closed = LANDED if beside(1 << end) >> lander & 1 else lander
        stack[depth + 1] = loose | others << ENDS | closed << LANDER
        depth += 2
        for rank in (end + 12) % 13, (end + 1) % 13:
            if loose >> rank & 1:
                stack[depth] = without_rank(loose, rank) | with_rank(others, rank) << ENDS | lander << LANDER
                depth += 1
    return -steps


@compiled
def can_land(rank: int, loose: int, anchors: int, failures: Array, stack: Array, work: Array) -> bool:
    """Whether some way to lay every loose card leaves a place for this rank. `work` counts the steps."""
    for rising in range(1, 14):
        rest = loose
        for falling in range(11, -2, -1):
            lander = LANDED if rank in (rising, falling) else rank
            if within_reach(rest, anchors, lander):
                steps = lay_runs(rest | anchors << ENDS | lander << LANDER, failures, stack)
                work[0] += abs(steps)
                if steps > 0:
                    return True
            if falling < 0 or not rest >> falling & 1:
                break
            rest = without_rank(rest, falling)
        if rising > 12 or not loose >> rising & 1:
            break
        loose = without_rank(loose, rising)
    return False
