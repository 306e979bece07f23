"""Proofs of loss, held to the real rules."""

import random

import pytest

from demilune.games.crescent import Crescent
from demilune.rules.cards import RANKS, SUITS
from demilune.rules.position import CARRY, Move
from demilune.solver.crescent.encoding import KERNEL, encode
from demilune.solver.kernel import Kernel
from demilune.solver.kernel_layout import GAVE_UP, LOST
from demilune.solver.search import Budget


def proven_lost(position, transfers=False, states=10_000_000):
    with Kernel(KERNEL) as kernel:
        return kernel.search("prove", encode(position), transfers, budget=Budget(states=states))[0] == LOST


def complete_foundations():
    runs = {"u": RANKS, "d": RANKS[::-1]}
    return {way + suit: [rank + suit for rank in run] for way, run in runs.items() for suit in SUITS}


def endgame(rng, cards, piles, shuffles, transfers):
    """A game and a position in which the last cards of one or two suits lie at random."""
    game = Crescent({"shuffles": shuffles, "transfers": transfers})
    layout = complete_foundations()
    suits = SUITS[: rng.randint(1, 2)]
    taken = []
    for _ in range(cards):
        homes = [run for name, run in layout.items() if name[1] in suits and len(run) > 1]
        taken.append(rng.choice(homes).pop())
    rng.shuffle(taken)
    for card in taken:
        layout.setdefault(f"p{rng.randint(1, piles)}", []).append(card)
    return game, game.set_up(layout)


def winnable(game, start, most):
    """By plain search, or None if that meets more than `most` positions."""
    seen, waiting = set(), [start]
    for position in waiting:
        if game.won(position):
            return True
        if len(seen) > most:
            return None
        for move in game.legal(position):
            after = game.apply(position, move)
            if (key := (tuple(map("".join, after.piles)), after.shuffles)) not in seen:
                seen.add(key)
                waiting.append(after)
    return False


@pytest.mark.parametrize("transfers", [False, True])
@pytest.mark.parametrize("shuffles", [0, 1, 2])
def test_agrees_with_plain_search_on_small_endgames(shuffles, transfers):
    rng = random.Random(shuffles)
    answers = []
    for _ in range(60):
        game, position = endgame(rng, rng.randint(3, 9), rng.randint(1, 3), shuffles, transfers)
        answers.append(winnable(game, position, 400))
        if answers[-1] is not None:
            assert proven_lost(position, transfers) != answers[-1], position
    assert answers.count(True) >= 5
    assert answers.count(False) >= 5


def test_no_position_on_the_way_to_a_win_is_lost():
    game = Crescent({"shuffles": 0, "transfers": False})
    rng = random.Random(0)
    for _ in range(4):
        # Walk back from a win, by undoing legal moves.
        position = game.set_up(complete_foundations())
        for undone in range(1, 81):
            moves = [Move(CARRY, source, target) for source in range(24) for target in range(24)]
            rng.shuffle(moves)
            for move in moves:
                if len(position.piles[move.target]) > 1 and move.source < 16:
                    before = position.carry(move.target, move.source)
                    if not game.objection(before, move):
                        position = before
                        break
            if undone % 5 == 0:
                assert not proven_lost(position, states=70_000), position


def test_proves_a_loss_that_is_too_wide_for_plain_search():
    # The clubs have the run of the table, but the King of hearts has nowhere to go.
    layout = complete_foundations()
    clubs = layout["uC"][1:] + layout["dC"][1:]
    layout |= {"uC": ["AC"], "dC": ["KC"], "uH": layout["uH"][:-2], "p16": ["QH", "KH"]}
    layout |= {f"p{pile + 1}": clubs[pile::12] for pile in range(12)}
    game = Crescent({"shuffles": 0, "transfers": False})
    assert proven_lost(game.set_up(layout))
    assert not proven_lost(game.set_up(layout | {"p16": ["KH", "QH"]}))


def test_a_fresh_deal_with_shuffles_gets_only_the_short_proof():
    position, budget = Crescent({"shuffles": 3}).deal(1), Budget(states=50_000)
    with Kernel(KERNEL) as kernel:
        assert kernel.search("prove", encode(position), False, budget=budget) == (GAVE_UP, [])
