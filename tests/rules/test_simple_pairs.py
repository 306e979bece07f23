import pytest

from demilune import IllegalMove, ImpossibleLayout, Record, UnreadableRecord, deal, replay
from tests.support.layouts import face_down, holds, run

NINE = "5C 9C 5D 9D 2C 2D 3C 3D 9H"


def table(cards, stock=""):
    piles = {f"p{n}": card for n, card in enumerate(cards.split(), 1)}
    return Record.from_dict({"game": "simple-pairs", "layout": piles | {"stock": stock}})


def test_the_deal_is_nine_face_up_cards_and_a_face_down_stock():
    record = deal("simple-pairs", 9)
    assert [len(cards) for cards in replay(record).layout.values()] == [1] * 9 + [43]
    assert face_down(record) == {"stock": 43}


def test_any_two_table_cards_of_a_rank_pair():
    assert set(replay(table(NINE, "9S")).legal) == {"p1+p3", "p2+p4", "p2+p9", "p4+p9", "p5+p6", "p7+p8"}


@pytest.mark.parametrize("move", ["p1+p3", "p3+p1"])
def test_the_stock_refills_the_gaps_in_order(move):
    assert holds(table(NINE, "9S KC KD").play(move), "p1", "p3", "stock") == ["KD", "KC", "9S"]


def test_gaps_stay_empty_once_the_stock_is_spent():
    assert holds(table(NINE, "9S").play("p1+p3"), "p1", "p3", "stock") == ["9S", "", ""]


@pytest.mark.parametrize(("move", "rule"), [("p1+p2", "same rank"), ("p9+stock", "only refills")])
def test_an_illegal_move_names_its_rule(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        table(NINE, "9S").play(move)


@pytest.mark.parametrize("move", ["deal", "p1+waste"])
def test_there_is_no_dealing_and_no_waste(move):
    with pytest.raises(UnreadableRecord, match="not a move in Simple Pairs"):
        deal("simple-pairs", 1).play(move)


def test_removing_every_card_wins():
    assert replay(table("5C 5D").play("p1+p2")).status == "won"


def test_nine_different_ranks_lose():
    assert replay(table(run("C", "A23456789"), run("D", "A23456789"))).status == "lost"


@pytest.mark.parametrize(
    ("cards", "stock", "cause"),
    [("5C 5C", "", "appears twice"), ("5C", "", "in pairs"), ("5C", "5D", "p2 cannot be empty: 5D")],
)
def test_an_impossible_layout_names_its_cause(cards, stock, cause):
    with pytest.raises(ImpossibleLayout, match=cause):
        table(cards, stock)
