from collections import Counter

import pytest

from demilune import IllegalMove, ImpossibleLayout, UnreadableRecord, deal, replay
from tests.support.layouts import face_down, holds, laid, run, tap

COLUMNS = [f"p{n}" for n in range(1, 11)]
FALLING = "KQJT98765432A"
FILLED = dict(zip(COLUMNS[1:9], ["KC", "KD", "KH", "QC", "QD", "QH", "JC", "JD"], strict=True))


def table(suits=4, **piles):
    return laid("spider", "p10", {"suits": suits}, **piles)


def test_the_deal_is_ten_columns_with_their_tops_face_up():
    record = deal("spider", 9)
    assert [len(cards) for cards in replay(record).layout.values()] == [6] * 4 + [5] * 6 + [50, 0]
    assert list(face_down(record).values()) == [5] * 4 + [4] * 6 + [50]


@pytest.mark.parametrize(("suits", "used"), [(1, "S"), (2, "SH"), (4, "CDHS")])
def test_two_decks_come_in_one_two_or_four_suits(suits, used):
    cards = Counter(card for pile in replay(deal("spider", 9, suits=suits)).layout.values() for card in pile)
    assert cards == {rank + suit: 8 // suits for rank in FALLING for suit in used}


def test_there_is_no_game_of_three_suits():
    with pytest.raises(UnreadableRecord, match="1, 2 or 4, not 3"):
        deal("spider", 1, suits=3)


def test_an_uncovered_card_turns_over():
    assert face_down(deal("spider", 11).play("p2-p5"))["p2"] == 4


def test_columns_build_down_in_any_suit():
    legal = replay(table(p1="7S", p2="6S", p3="6H", p4="8S", p5="7H")).legal
    assert {move for move in legal if move.endswith("-p1")} == {"p2-p1", "p3-p1"}


def test_a_whole_or_partial_run_in_one_suit_moves():
    record = table(p1="9D 8S 7S 6S", p2="9H", p3="8C")
    assert holds(record.play("p1-p2:3"), "p1", "p2") == ["9D", "9H 8S 7S 6S"]
    assert holds(record.play("p1-p3:2"), "p1", "p3") == ["9D 8S", "8C 7S 6S"]


def test_anything_fills_a_gap():
    assert {"p1-p3", "p1-p3:2", "p2-p3"} <= set(replay(table(p1="5H 4H", p2="KS")).legal)


def test_the_stock_deals_a_row_of_ten():
    record = table(p1="9S", **FILLED, stock=run("H", "A23456789T")).play("deal")
    assert [cards[-2:] for cards in holds(record, *COLUMNS, "stock")] == [*run("H", FALLING[3:]).split(), ""]


def test_the_stock_holds_five_rows():
    with pytest.raises(IllegalMove, match=r"Move 6 .*spent"):
        deal("spider", 1).play(*["deal"] * 6)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("p1-p2:3", "in one suit"),
        ("p2-p1", "down one rank"),
        ("p3-p4", "down one rank"),  # A King on an Ace.
        ("deal", "Fill every gap"),
        ("stock-p5", "must be dealt"),
        ("p3-done", "leaves by itself"),
        ("done-p5", "never comes back"),
    ],
)
def test_an_illegal_move_names_its_rule(move, rule):
    record = table(
        p1="8S 7H 6H", p2="9S", p3="KS", p4="AS", stock=run("D", FALLING[3:]), done=run("C", FALLING)
    )
    with pytest.raises(IllegalMove, match=rule):
        record.play(move)


def test_a_complete_run_leaves_the_table():
    record = table(p1="4D " + run("S", FALLING[:-3]), p2="3S 2S AS").play("p2-p1:3")
    assert holds(record, "p1", "done") == ["4D", run("S", FALLING)]


def test_a_dealt_ace_can_complete_a_run():
    record = table(p1=run("S", FALLING[:-1]), **FILLED, stock=run("H", "23456789T") + " AS").play("deal")
    assert holds(record, "p1", "done") == ["", run("S", FALLING)]


def test_a_run_in_mixed_suits_stays():
    assert holds(table(p1=run("S", FALLING[:-1]), p2="AH").play("p2-p1"), "done") == [""]


def test_a_tap_prefers_the_cards_own_suit():
    assert tap(table(p1="6H", p2="7S", p3="7H"), "6H") == "p1-p3"


def test_eight_runs_win():
    record = table(1, p1=run("S", FALLING[:-1]), done=run("S", FALLING * 7))
    assert (replay(record).status, replay(record.play("p10-p1")).status) == ("playing", "won")


def test_the_game_is_lost_with_no_move_and_no_row_to_deal():
    tops = ["KS", "KH", "9S", "9H", "7S", "7H", "5S", "5H", "3S", "3H"]
    assert replay(table(**dict(zip(COLUMNS, tops, strict=True)))).status == "lost"


@pytest.mark.parametrize(
    ("suits", "piles", "cause"),
    [
        (4, {"p1": "5C 5C 5C"}, "5C appears 3 times, but Spider has 2"),
        (1, {"p1": "5H"}, "5H appears once, but Spider has 0"),
        (4, {"stock": "5C 6C 7C"}, "rows of ten, not 3"),
        (4, {"done": "KS QH"}, "QH is out of place"),
        (4, {"done": "KS QS"}, "stops at QS"),
        (4, {"p1": run("S", FALLING)}, "from KS in p1 is complete"),
        (4, {"p1": f"2D {run('S', FALLING)} 9H"}, "from KS in p1 is complete"),
    ],
)
def test_an_impossible_layout_names_its_cause(suits, piles, cause):
    with pytest.raises(ImpossibleLayout, match=cause):
        table(suits, **piles)
