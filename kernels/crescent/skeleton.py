"""An easier game than Crescent with no shuffle left, so that a loss in it is a loss in the real one.

An anchor is a pile's card that lies on no neighbour. A skeleton is the piles up to their highest anchors;
every other card is loose. Only an anchor's move changes the skeleton, and in the easier game an anchor may
move whenever its suit's loose cards could lie so as to give it a place, whether or not they can get there.
A skeleton is also lost if one of its suits is lost with the other three out of the way.
"""

from typing import NamedTuple

import numpy as np

from demilune.solver.crescent.encoding import LEFT, PILES, SIZE, STARTS
from demilune.solver.kernel_layout import GAVE_UP, LOST, UNSETTLED, WON
from kernels.compiling import Array, compiled, inlined, signed
from kernels.crescent.state import mix, neighbours
from kernels.crescent.suit_runs import MOST_TASKS, WHOLE_SUIT, can_land, with_rank, without_rank
from kernels.memory import reserve

SKELETONS, FAILURES, ANSWERS, DEEPEST = 1 << 22, 1 << 18, 1 << 16, 100
ALIVE = WON  # In the easier game, which says nothing of the real one.
EVERY_SUIT, NO_PILE = 15, -1

# A skeleton's steps: try each suit alone, then the anchors that uncover a card, then those that empty a pile.
UNCOVERING, EMPTYING, DONE = 4, 4 + PILES, 4 + 2 * PILES


class Memory(NamedTuple):
    hashes: Array
    verdicts: Array
    failures: Array
    answers: Array  # Recent questions to `can_land`, each with its answer in the lowest bit.
    work: Array
    held: Array
    # Room to work in.
    line: Array
    steps: Array
    tasks: Array


@inlined
def new_memory() -> Memory:
    return Memory(
        hashes=reserve(SKELETONS, np.int64),
        verdicts=reserve(SKELETONS, np.uint8),
        failures=reserve(FAILURES, np.int64),
        answers=reserve(ANSWERS, np.int64),
        work=reserve(1, np.int64),
        held=reserve(1, np.int64),
        line=reserve((DEEPEST, SIZE), np.uint8),
        steps=reserve(DEEPEST, np.int64),
        tasks=reserve(MOST_TASKS, np.int64),
    )


@inlined
def start_of(state: Array, pile: int) -> int:
    return signed(state[STARTS + pile])


@compiled
def slot_of(table: Array, key: int) -> int:
    """Where a hash is, or belongs, in a table that is never full."""
    slot = key >> 8 & len(table) - 1
    while table[slot] != 0 and table[slot] != key:
        slot = slot + 1 & len(table) - 1
    return slot


@compiled
def hash_cards(state: Array, start: int, end: int) -> int:
    key = 0
    for at in range(start, end):
        key = mix(key + signed(state[at]) + 0x1E3779B97F4A7C15)
    return mix(key)


@compiled
def hash_piles(state: Array) -> int:
    """The same for any order of the piles."""
    key = 1
    for pile in range(PILES):
        key += hash_cards(state, start_of(state, pile), start_of(state, pile + 1))
    return key


@compiled
def strip(state: Array, suits: int, lifted: int, skeleton: Array) -> None:
    """Write the skeleton of a set of suits, once the top card of the pile `lifted` has gone."""
    end = skeleton[STARTS] = 0
    for pile in range(PILES):
        start = end
        for at in range(start_of(state, pile), start_of(state, pile + 1) - (pile == lifted)):
            skeleton[end] = state[at]
            end += suits >> (state[at] >> 4) & 1
        while end > start + 1 and neighbours(skeleton[end - 1], skeleton[end - 2]):
            end -= 1
        skeleton[STARTS + pile + 1] = end


@compiled
def can_lift(skeleton: Array, lifted: int, memory: Memory) -> bool:
    card = signed(skeleton[start_of(skeleton, lifted + 1) - 1])
    loose, anchors = WHOLE_SUIT, 0
    for pile in range(PILES):
        end = start_of(skeleton, pile + 1)
        for at in range(start_of(skeleton, pile), end):
            if skeleton[at] >> 4 == card >> 4:
                rank = signed(skeleton[at]) & 15
                loose = without_rank(loose, rank)
                if at == end - 1 and pile != lifted:
                    anchors = with_rank(anchors, rank)
    # The rank counts from 1 here, so that no question is mistaken for a blank entry.
    question, answers = (loose << 26 | anchors) << 4 | (card & 15) + 1, memory.answers
    slot = mix(question) >> 8 & ANSWERS - 1
    if answers[slot] >> 1 != question:
        lands = can_land(card & 15, loose, anchors, memory.failures, memory.tasks, memory.work)
        answers[slot] = question << 1 | lands
    return bool(answers[slot] & 1)


@compiled
def mixed(skeleton: Array) -> bool:
    differences = 0
    for at in range(start_of(skeleton, PILES)):
        differences |= skeleton[at] ^ skeleton[0]
    return differences > 15


@compiled
def judge(state: Array, memory: Memory, allowance: int) -> int:
    """The verdict on a state's skeleton. Once the work passes the allowance it is UNSETTLED: ask again."""
    hashes, verdicts, _, _, work, held, line, steps, _ = memory
    depth, suits, lifted = -1, EVERY_SUIT, NO_PILE
    while True:
        # Look at the next skeleton, and go down into it if it is new.
        child = line[depth + 1]
        strip(line[depth] if depth >= 0 else state, suits, lifted, child)
        verdict = verdicts[slot_of(hashes, hash_piles(child))] if child[LEFT] else ALIVE
        work[0] += 4
        if verdict == UNSETTLED:
            depth += 1
            steps[depth] = -1 if mixed(child) else UNCOVERING - 1
        # Climb until some skeleton has another step to try.
        while True:
            if depth < 0:
                return int(verdict)
            skeleton, step = line[depth], steps[depth]
            if verdict != (LOST if step < UNCOVERING else ALIVE):
                for step in range(steps[depth] + 1, DONE + 1):
                    if step < UNCOVERING:
                        suits, lifted = 1 << step, NO_PILE
                        break
                    suits, lifted = EVERY_SUIT, (step - UNCOVERING) % PILES
                    height = start_of(skeleton, lifted + 1) - start_of(skeleton, lifted)
                    due = height > 1 if step < EMPTYING else height == 1 and step < DONE
                    if due and can_lift(skeleton, lifted, memory):
                        break
                steps[depth] = step
                if step < DONE:
                    break
                verdict = LOST
            key = hash_piles(skeleton)
            slot = slot_of(hashes, key)
            hashes[slot], verdicts[slot] = key, verdict
            held[0] += 1
            depth -= 1
            if held[0] > SKELETONS * 3 // 4:
                return GAVE_UP
            if work[0] >= allowance:
                return UNSETTLED
