"""The kernel's moves against the rules, and its pruning against a search of all those moves."""

import random
from array import array

import pytest

from demilune.games import find_game
from demilune.rules.line import end_of
from demilune.rules.position import DEAL
from demilune.solver.kernel import rows, run_job
from demilune.solver.kernel_layout import LOST, WON
from demilune.solver.redealing.encoding import (
    BUILD,
    CARD_SETS,
    DEAL_SIZE,
    GAP,
    HOME,
    KERNEL,
    STATE_SIZE,
    encode,
    number_of,
    state_in,
    variant_of,
)
from demilune.solver.redealing.real_moves import real_line

SETTINGS = [("klondike", {"draw": draw, "passes": passes}) for draw in (1, 3) for passes in (0, 3)] + [
    ("canfield", {"strict": strict}) for strict in (False, True)
]


@pytest.fixture(params=SETTINGS, ids=str)
def rules(request):
    return find_game(*request.param)


def wander(rules, number, moves):
    """The positions of a game played at random, with few cards taken back."""
    chance, position = random.Random(number), rules.deal(number)
    for _ in range(moves):
        legal = rules.legal(position)
        if not legal:
            return
        weights = [0.1 if move.source in rules.foundations else 1 for move in legal]
        yield (position := rules.apply(position, chance.choices(legal, weights)[0]))


def successors(variant, sample):
    """Every move of the kernel, with the state that it leads to."""
    listed = rows(run_job(KERNEL, "successors", variant, sample, False), 1 + STATE_SIZE)
    return {row[0]: state_in(row) for row in listed}


def test_the_kernel_has_each_real_move_and_each_of_its_moves_can_really_be_made(rules):
    for position in (at for number in range(1, 7) for at in list(wander(rules, number, 120))[::8]):
        sample = encode(rules, position)
        moves = successors(variant_of(rules), sample)
        for move, state in moves.items():
            after = end_of(rules, position, real_line(rules, position, [move]))
            assert state_in(encode(rules, after)) == state
        for turned in rules.stock_round(position):
            for real in set(rules.legal(turned)) - {DEAL}:
                card = number_of(turned.piles[real.source][-real.size], rules.base(position))
                on_column = BUILD if turned.piles[real.target] else GAP
                move = card + (HOME if real.target in rules.foundations else on_column)
                crosses = (
                    state_in(encode(rules, rules.apply(turned, real)))[:CARD_SETS]
                    == state_in(sample)[:CARD_SETS]
                )
                assert move in moves or crosses


def test_no_move_wins_from_a_state_that_is_called_lost(rules):
    """A move that was wrongly left out would show here, in the state that needs it."""
    variant, chance, lost = variant_of(rules), random.Random(1), 0

    def outcomes(deal, states):
        samples = array("q")
        for state in states:
            samples += deal + array("q", state)
        return run_job(KERNEL, "play_out", variant, samples, ())

    for number in range(4001, 4401):  # Some faults in the pruning first show after 350 deals.
        sample = encode(rules, rules.deal(number))
        deal, state, passed = array("q", sample[:DEAL_SIZE]), state_in(sample), {}
        for _ in range(60):
            if state not in passed:
                if not (afters := list(successors(variant, deal + array("q", state)).values())):
                    break
                passed[state] = afters
            state = chance.choice(passed[state])
        called_lost = [
            at for at, outcome in zip(passed, outcomes(deal, passed), strict=True) if outcome == LOST
        ]
        onward = {after for state in called_lost for after in passed[state]}
        assert WON not in outcomes(deal, onward), number
        lost += len(called_lost)
    assert lost > 1000
