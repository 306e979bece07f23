"""With Criss Cross's stock open, everything shows, and the coach is exact without peeking."""

import pytest

from demilune import deal, hint, replay, review, solve
from demilune.dealing import proven_deals
from demilune.engine.view import view
from demilune.games import find_game
from demilune.rules.notation import write_move
from players.playing import play, simple_criss_cross

OPEN = find_game("criss-cross", {"open": True})
FORESIGHT = proven_deals(OPEN, "foresight")[:4]


def test_the_view_has_the_whole_stock_in_order():
    record = deal("criss-cross", 1, open=True)
    stock, shown = replay(record).layout["stock"], view(record)
    assert stock == replay(deal("criss-cross", 1)).layout["stock"]
    assert [face for _, face in shown["piles"][4]["cards"]] == stock
    assert list(shown["note"]["cards"]) == stock[::-1][1:]
    assert shown["note"]["spoken"].endswith("and 41 more")
    assert not view(record.play(*["deal"] * 47))["note"]["cards"]
    assert not view(deal("criss-cross", 1))["note"]["cards"]


def test_hints_win_without_peeking():
    record = deal("criss-cross", FORESIGHT[0], open=True)
    while (given := hint(record)).move:
        assert (given.peeked, given.verdict) == (False, "winnable")
        record = record.play(given.move)
    assert replay(record).status == "won"


@pytest.mark.parametrize("number", FORESIGHT)
def test_the_review_names_the_losing_move(number):
    start = deal("criss-cross", number, open=True)
    moves = [write_move(OPEN, move) for move in play(OPEN, number, simple_criss_cross)[1]]
    found = review(start.play(*moves))
    (mistake,) = found.mistakes
    before = start.play(*moves[: mistake.number - 1])
    assert solve(before.play(mistake.move)).verdict == "unwinnable"
    assert solve(before.play(*mistake.better)).verdict == "winnable"
    assert found.chances[mistake.number - 1 : mistake.number + 1] == (1, 0)
    assert mistake.habit == "read-ahead"
    assert "hindsight" not in found.summary.lower()


def test_dealing_past_the_pair_that_wins_is_named():
    (mistake,) = review(deal("criss-cross", FORESIGHT[0], open=True).play(*["deal"] * 48)).mistakes
    assert (mistake.move, mistake.habit) == ("deal", "take-pairs")
