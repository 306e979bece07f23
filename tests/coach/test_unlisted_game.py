"""A game with no search or coach of its own gets only true answers."""

from functools import cache

import pytest

from demilune import deal, replay, solve
from demilune.engine.view import view
from demilune.games import GAMES
from demilune.records.record import final_position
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
    plain = [(game, hint) for game in games if (hint := ask("hint", game))["move"] and not hint["line"]]
    assert plain
    for game, hint in plain:
        assert hint["move"] in replay(game).legal
        assert hint["why"] == "is one of the legal moves"
    lines = [(game, line) for game in games if (line := ask("hint", game, peek=True)["line"])]
    assert lines
    for game, line in lines:
        assert replay(game.play(*(step["move"] for step in line))).status == "won"
        counted = [f"begins a win in {count} moves" for count in range(len(line), 1, -1)]
        assert [step["why"] for step in line] == [*counted, "wins the game"]


def test_the_table_is_offered_no_finish_and_no_safe_move(games):
    assert {(shown["finish"], shown["safe"]) for shown in map(view, games)} == {(None, None)}
