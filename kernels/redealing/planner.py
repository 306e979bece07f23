"""Klondike's ways to a new card, found best first by what each state is worth to a fair player."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from demilune.solver.redealing.encoding import CARD, HOME, NEXT_DRAW, State, Variant
from kernels.compiling import Array, compiled, inlined
from kernels.memory import reserve
from kernels.redealing.card_sets import lowest, size
from kernels.redealing.choices import MOST_CHOICES, choices, spare
from kernels.redealing.features import FACTS, MOST_FEATURES, list_features
from kernels.redealing.seen import visit
from kernels.redealing.state import comes_up, deals_before, load, needed, place_in_stock, play, save
from kernels.redealing.worth import SURE, UNITS, chance

PARENT, LAST_MOVE, WORTH, COST = 6, 7, 8, 9  # A row of the tree is a state, then these.
_ROW_BITS = 16  # A ranking is a row's worth less its cost, above these bits for the row.

# What each deal costs, and dealing past a card that could safely go home. Dearer, they lose games.
_DEAL, _PASSING = SURE // 1250, SURE // 50
# A move costs the stake over this. The network likes cards in play too well, and most moves can wait.
_HASTE, _HASTE_IF_LIMITED = 40, 200


class Desk(NamedTuple):
    """The room that a search works in."""

    weights: Array
    facts: Array
    rows: Array
    units: Array
    moves: Array
    tree: Array
    seen: Array
    waiting: Array  # Rankings of the states to go on from.
    plans: Array  # Rankings of those that show a new card.


class Breadth(NamedTuple):
    states: int  # It goes past this only while it has no plan.
    margin: float  # How far a state may be behind the best plan and still be tried, as a share of the stake.


@inlined
def new_desk(weights: Array, entries: int) -> Desk:
    states = entries * 3 // 4
    return Desk(
        weights,
        reserve(FACTS, np.int64),
        reserve(MOST_FEATURES, np.uint16),
        reserve(UNITS, np.float32),
        reserve(MOST_CHOICES + 1, np.int64),
        reserve((states, COST + 1), np.int64),
        reserve(entries, np.int64),
        reserve(states, np.int64),
        reserve(states, np.int64),
    )


@compiled
def find_plans(variant: Variant, deal: Array, root: State, unseen: int, desk: Desk, breadth: Breadth) -> int:
    """Write their rankings on the desk, and say how many there are."""
    tree, room = desk.tree, len(desk.tree) - len(desk.moves)
    desk.seen.fill(0)
    visit(variant, root, desk.seen)
    save(tree[0], root)
    tree[0, WORTH], tree[0, COST] = _worth(variant, deal, root, unseen, desk), 0
    desk.waiting[0], waiting, plans, rows, best = 0, 1, 0, 1, 0
    at_stake = stake(tree[0, WORTH])
    while waiting and rows < (breadth.states if plans else room):
        score, parent = take_best(desk.waiting, waiting)
        if plans and score < best - breadth.margin * at_stake:
            break
        state, waiting = load(tree[parent]), waiting - 1
        for move in desk.moves[: _moves(variant, deal, state, unseen, desk.moves)]:
            if move == NEXT_DRAW:
                turn = min(state.turn + variant.draw, size(state.stock))
                after = State(state.home, state.table, state.heads, state.stock, turn, state.redeals)
            else:
                after = play(variant, deal, state, move)
                slot, former = visit(variant, after, desk.seen)
                if desk.seen[slot] == former:
                    continue
            row = tree[rows]
            save(row, after)
            row[PARENT], row[LAST_MOVE], row[WORTH] = parent, move, _worth(variant, deal, after, unseen, desk)
            row[COST] = tree[parent, COST] + _cost(variant, deal, state, unseen, move, at_stake)
            score = row[WORTH] - row[COST]
            if move == NEXT_DRAW or after.table & unseen:
                best = max(best, score) if plans else score
                desk.plans[plans], plans = ranking(score, rows), plans + 1
            else:
                desk.waiting[waiting], waiting = ranking(score, rows), waiting + 1
            rows += 1
    return plans


@inlined
def ranking(score: int, row: int) -> int:
    return score << _ROW_BITS | row


@inlined
def take_best(rankings: Array, count: int) -> tuple[int, int]:
    """Remove the highest of the first so many, and give its score and its row."""
    best = 0
    for at in range(1, count):
        if rankings[at] > rankings[best]:
            best = at
    taken, rankings[best] = rankings[best], rankings[count - 1]
    return taken >> _ROW_BITS, taken & (1 << _ROW_BITS) - 1


@inlined
def stake(worth: int) -> int:
    """How much play can still change. The network's errors are in proportion to it."""
    return int(sqrt(worth * (SURE - worth))) + SURE // 50


@inlined
def still_unseen(deal: Array, state: State, unseen: int) -> int:
    """Once the cards that this state shows have been looked at."""
    cards = unseen & state.stock
    while cards:
        card, cards = lowest(cards), cards & cards - 1
        unseen ^= (place_in_stock(deal, state, card) <= state.turn) << card
    return unseen & ~state.table


@compiled
def _worth(variant: Variant, deal: Array, state: State, unseen: int, desk: Desk) -> int:
    count = list_features(variant, deal, state, unseen, desk.facts, desk.rows)
    return int(SURE * chance(desk.weights, desk.rows[:count], desk.units))


@inlined
def _moves(variant: Variant, deal: Array, state: State, unseen: int, moves: Array) -> int:
    """Until the stock has been seen, only the waste's top card can be counted on."""
    looking = state.stock & unseen != 0
    draw, columns, fills, wraps, gives_back, limited = variant
    known = State(
        state.home, state.table, state.heads, state.stock & ~unseen, state.turn, state.redeals * (not looking)
    )
    count = choices(Variant(draw, columns, fills, wraps, gives_back, limited or looking), deal, known, moves)
    forced = count == 1 and _is_safe(variant, state, moves[0]) and not state.stock >> moves[0] & 1
    moves[count] = NEXT_DRAW
    return count + (looking and not forced)


@inlined
def _is_safe(variant: Variant, state: State, move: int) -> bool:
    return move & ~CARD == HOME and spare(variant, state.home) >> move & 1 != 0


@inlined
def _cost(variant: Variant, deal: Array, state: State, unseen: int, move: int, at_stake: int) -> int:
    """What a move must gain to be worth making."""
    deals = 1 if move == NEXT_DRAW else deals_before(variant, deal, state, move)
    cost, cards = _DEAL * deals, needed(state.home) & spare(variant, state.home) & state.stock & ~unseen
    while cards and deals:
        card, cards = lowest(cards), cards & cards - 1
        shows = comes_up(variant, state, place_in_stock(deal, state, card))
        cost += _PASSING * (shows and deals_before(variant, deal, state, card) < deals)
    if move == NEXT_DRAW or _is_safe(variant, state, move):
        return cost
    if not variant.limited:
        return cost + at_stake // _HASTE
    # With limited passes, a card of the stock cannot wait.
    return cost if state.stock >> (move & CARD) & 1 else cost + at_stake // _HASTE_IF_LIMITED
