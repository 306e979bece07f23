import pytest

from demilune import IllegalMove, ImpossibleLayout, Record, deal, replay
from demilune.engine.view import view


def table(cards, stock="", waste=""):
    """The table's cards from left to right, with - for a gap."""
    piles = {f"p{n}": card.strip("-") for n, card in enumerate(cards.split(), 1)}
    return Record.from_dict({"game": "criss-cross", "layout": piles | {"stock": stock, "waste": waste}})


def leads_to(record, move, expected):
    return replay(record.play(move)).layout == replay(expected).layout


def test_the_deal_is_four_cards_and_a_stock():
    assert [len(cards) for cards in replay(deal("criss-cross", 9)).layout.values()] == [1, 1, 1, 1, 48, 0]


def test_only_the_top_of_the_stock_is_face_up():
    stock = view(deal("criss-cross", 1))["piles"][4]
    assert [card for _, card in stock["cards"]] == [None] * 47 + ["5S"]


def test_any_two_playable_cards_of_a_rank_pair_and_none_has_to():
    board = replay(table("5C 5D 9C 9D", stock="5H", waste="5S"))
    assert set(board.legal) == {
        *("p1+p2", "p3+p4", "p1+stock", "p2+stock", "p1+waste", "p2+waste", "stock+waste", "deal")
    }


@pytest.mark.parametrize("move", ["p1+p3", "p3+p1"])
def test_gaps_refill_from_left_to_right(move):
    assert leads_to(table("5C 9C 5D 9D", stock="2C 2D"), move, table("2D 9C 2C 9D"))


def test_a_paired_stock_card_leaves_before_the_refill():
    assert leads_to(table("5C 9C 9D 2C", stock="2D 5D"), "p1+stock", table("2D 9C 9D 2C"))


def test_the_last_stock_card_fills_the_left_gap_and_the_waste_fills_none():
    start = table("5C 9C 5D 9D", stock="2C", waste="2D")
    assert leads_to(start, "p1+p3", table("2C 9C - 9D", waste="2D"))


def test_dealing_turns_one_card_onto_the_waste():
    start = table("5C 9C 5D 9D", stock="2C 2D 3C", waste="3D")
    assert leads_to(start, "deal", table("5C 9C 5D 9D", stock="2C 2D", waste="3D 3C"))


def test_pairing_the_waste_frees_the_card_beneath():
    record = table("5C 9C", waste="9D 5D")
    assert replay(record).legal == ["p1+waste"]
    assert replay(record.play("p1+waste")).legal == ["p2+waste"]


@pytest.mark.parametrize(
    ("move", "rule"),
    [("p1+p2", "same rank"), ("p1+p4", "empty pile"), ("waste+waste", "different"), ("deal", "no redeal")],
)
def test_an_illegal_move_names_its_rule(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        table("5C 9C 5D", waste="9D 2C 2D").play(move)


def test_removing_every_card_wins():
    board = replay(table("5C", waste="5D").play("p1+waste"))
    assert (board.status, board.legal) == ("won", [])


def test_the_game_is_lost_once_the_stock_is_spent_and_nothing_matches():
    record = table("2C 3C 4C 5C", stock="9D", waste="2D 3D 4D 9C 5D 7C 7D")
    assert replay(record).status == "playing"
    assert replay(record.play("deal")).status == "lost"


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ({"p1": "5C", "p2": "5C"}, "5C appears twice"),
        ({"p1": "5C"}, "5C cannot be all"),
        ({"p1": "5C 5D"}, "5D cannot lie on 5C"),
        ({"p1": "5C", "stock": "5D"}, "p2 cannot be empty: 5D"),
    ],
)
def test_an_impossible_layout_names_the_card(layout, cause):
    with pytest.raises(ImpossibleLayout, match=cause):
        Record.from_dict({"game": "criss-cross", "layout": layout})
