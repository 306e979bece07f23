"""Every question is bounded. Work is counted here; `benchmarks/typed_positions.py` times it."""

import pytest

from demilune import hint, solve
from demilune.games import GAMES
from demilune.records.record import final_position, rules_of
from demilune.solver.crescent import search as crescent
from demilune.solver.kernel import Kernel
from demilune.solver.registry import search, searcher_of
from demilune.solver.search import Budget
from players.coached import review
from tests.support.asking import ask
from tests.support.faults import FAULTS
from tests.support.typed import typed_position

CRAMPED = FAULTS["crescent-cramped"]


def test_a_cramped_position_is_lost_at_once_though_shuffles_are_left():
    assert solve(CRAMPED, states=2000).verdict == "unwinnable"
    assert hint(CRAMPED)[::3] == (None, "unwinnable")


def test_a_try_that_finds_no_move_is_still_charged_for(monkeypatch):
    monkeypatch.setattr(crescent, "_PROOF_WITH_SHUFFLES", 0)
    looks = []
    budget = Budget(states=50_000, abandoned=lambda: bool(looks.append(1)))
    assert search(rules_of(CRAMPED), final_position(CRAMPED), budget).verdict == "unknown"
    assert len(looks) < 250


@pytest.mark.parametrize("game", GAMES)
def test_a_typed_position_is_searched_within_its_budget(game):
    verdicts = set()
    for seed in range(30):
        record, budget = typed_position(game, seed), Budget(states=10_000)
        verdict = search(rules_of(record), final_position(record), budget).verdict
        assert verdict != "unknown" or budget.used < 3 * budget.states, seed
        verdicts.add(verdict)
    assert verdicts >= {"winnable", "unwinnable"}


@pytest.fixture
def work(monkeypatch):
    """The states that each search in a kernel has spent."""
    run, spent = Kernel.run, []

    def counted(kernel, job, *arguments):
        answer = run(kernel, job, *arguments)
        spent.extend(answer[1:2] * (job != "trim"))
        return answer

    monkeypatch.setattr(Kernel, "run", counted)
    return spent


def test_the_careful_player_is_charged_for_its_games(work):
    """With nine shuffles left, each position that it loses from costs as much as a short search."""
    assert ask("hint", typed_position("crescent", 116))["verdict"] == "unknown"
    assert 1 < sum(work) / searcher_of(rules_of(CRAMPED)).pace < 2


def test_a_review_that_was_once_the_slowest_takes_few_states(work):
    assert review(FAULTS["crescent-slow-review"])["mistakes"]
    assert 0 < sum(work) < 1_500_000
