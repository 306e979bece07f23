"""Scores, and Klondike's limit on passes."""

from dataclasses import replace

import pytest

from demilune import IllegalMove, UnreadableRecord, deal, replay
from demilune.engine.view import view
from tests.support.asking import cut
from tests.support.layouts import laid
from tests.support.wins import WINS


def points(record):
    return view(record)["points"]


@pytest.mark.parametrize(("draw", "deals"), [(1, 24), (3, 8)])
@pytest.mark.parametrize("passes", [1, 2, 3])
def test_the_stock_is_dealt_through_only_so_often(draw, deals, passes):
    record = deal("klondike", 1, draw=draw, passes=passes)
    assert view(record)["piles"][8]["caption"].startswith(f"{passes} pass")
    record = record.play(*["deal"] * (passes * (deals + 1) - 1))
    assert view(record)["piles"][8]["caption"] == "0 passes"
    assert "deal" not in replay(record).legal
    with pytest.raises(IllegalMove, match="last pass"):
        record.play("deal")


def test_passes_are_unlimited_unless_chosen():
    assert "deal" in replay(deal("klondike", 1).play(*["deal"] * 99)).legal
    with pytest.raises(UnreadableRecord, match="passes is 0 to 3"):
        deal("klondike", 1, passes=4)


def test_each_move_of_klondike_has_its_standard_points():
    shown = laid("klondike", "stock", {"draw": 3}, p1="9C 2H", p2="3S", fH="AH", waste="8D")
    record = replace(shown, layout={**shown.layout, "p1": ("<9C>", "2H")})
    moves = {"p1-fH": 15, "waste-p1": 20, "fH-p2": 5, "p2-fH": 15}
    for move, expected in moves.items():
        assert points(record := record.play(move)) == {"standard": expected}


@pytest.mark.parametrize(("draw", "after_each_turnover"), [(1, [0, 0, 0, 0]), (3, [30, 30, 10, 0])])
def test_turning_the_waste_over_costs_points_down_to_nothing(draw, after_each_turnover):
    record = laid("klondike", "p7", {"draw": draw}, p1="3H 2H AH", stock="KS").play(*["p1-fH"] * 3)
    scores = [points(record.play(*["deal"] * 2 * count))["standard"] for count in (1, 2, 3, 4)]
    assert scores == after_each_turnover


def test_vegas_is_scored_only_under_its_own_limits():
    scored = {
        (draw, passes)
        for draw in (1, 3)
        for passes in range(4)
        if "vegas" in points(deal("klondike", 1, draw=draw, passes=passes))
    }
    assert scored == {(1, 1), (3, 3)}
    assert points(deal("klondike", 13, passes=3).play("p4-fD")) == {"vegas": -47}


def test_the_other_games_scores():
    assert [points(cut(WINS["canfield"], count)) for count in (0, None)] == [
        {"standard": -47},
        {"standard": 208},
    ]
    assert points(WINS["spider"]) == {"standard": 1300 - len(WINS["spider"].moves)}
    assert points(WINS["crescent"]) == points(WINS["criss-cross"]) == {}
