"""A game with no search or coach of its own gets only true answers."""

from functools import cache

import pytest

from demilune import deal, replay, solve
from demilune.coach.coaching import Coaching
from demilune.coach.registry import coaching_of
from demilune.engine.view import view
from demilune.games import GAMES
from demilune.games.klondike import Klondike
from demilune.records.record import final_position
from demilune.solver.registry import EVERY_MOVE, SEARCHERS, searcher_of
from tests.support.asking import ask, wandered
from tests.support.golf import Golf


@cache
def winnable(position, rules=Golf({})):  # noqa: B008 (the rules hold no state)
    return rules.won(position) or any(winnable(rules.apply(position, move)) for move in rules.legal(position))


@pytest.fixture
def games(monkeypatch):
    monkeypatch.setitem(GAMES, "golf", Golf)
    return [
        wandered(deal("golf", number), count, seed=number) for number in range(1, 21) for count in range(8)
    ]


def test_verdicts_and_dead_ends_are_true(games):
    met = set()
    for game in games:
        verdict = "winnable" if winnable(final_position(game)) else "unwinnable"
        dead_end = ask("dead-end", game)["dead_end"]
        assert solve(game).verdict == ask("verdict", game)["verdict"] == verdict
        assert ask("hint", game)["verdict"] in (verdict, "unknown")
        met.add((verdict, dead_end))
    assert met == {("winnable", False), ("unwinnable", False), ("unwinnable", True)}


def test_hints_claim_only_what_is_so(games):
    plain = [(game, hint) for game in games if (hint := ask("hint", game))["move"] and not hint["win"]]
    assert plain
    for game, hint in plain:
        assert hint["move"] in replay(game).legal
        assert hint["why"].startswith(("comes next", "begins a win", "wins the game"))
    peeks = [(game, hint) for game in games if (hint := ask("hint", game, peek=True))["win"]]
    assert peeks
    for game, hint in peeks:
        assert replay(game.play(*hint["win"])).status == "won"
        assert hint["why"] in (
            "comes next",
            f"begins a win in {len(hint['win'])} moves",
            "wins the game",
        )


class Easier(Klondike):
    """A subclass may change any rule, so Klondike's proofs of loss need not hold."""


@pytest.mark.parametrize("rules", [Easier({}), Klondike({"jokers": 1})])
def test_a_variant_inherits_neither_a_kernel_nor_its_coaching(rules):
    assert searcher_of(Klondike({})).kernel
    assert searcher_of(rules) is EVERY_MOVE
    assert coaching_of(rules) == Coaching()


def test_every_listed_search_supports_its_games_options():
    assert all(searcher_of(game({})) is not EVERY_MOVE for game in SEARCHERS)


def test_the_table_is_offered_no_finish_and_no_safe_move(games):
    assert {(shown["finish"], shown["safe"]) for shown in map(view, games)} == {(None, None)}
