import pytest

from demilune import IllegalMove, ImpossibleLayout, Record, UnreadableRecord, deal, replay
from demilune.games import find_game
from tests.support.layouts import face_down, holds


def table(**piles):
    return Record.from_dict({"game": "nestor", "layout": piles})


@pytest.mark.parametrize("number", range(1, 6))
def test_the_deal_is_eight_columns_of_six_ranks_and_four_reserve_cards_all_face_up(number):
    record = deal("nestor", number)
    assert [len({card[0] for card in cards}) for cards in replay(record).layout.values()] == [6] * 8 + [1] * 4
    assert face_down(record) == {}


def test_a_repeated_rank_goes_to_the_bottom_of_the_deck():
    rules = find_game("nestor", {})
    cards = [card for card in rules.pack() if card != "KS"]
    cards.insert(-1, "KS")  # The second card to be dealt, straight after another King.
    piles = rules.lay_out(cards)
    assert (piles[0], piles[-1]) == (["KD", "QD", "JD", "TD", "9D", "8D"], ["KS"])


def test_the_deal_finishes_when_only_repeats_are_left():
    cards = " ".join(holds(deal("nestor", 247), "p8", "r1", "r2", "r3", "r4"))
    assert cards == "2D 8C 5C TC 7D 2C 5D 5H TH 8H"
    assert len({card[0] for card in cards.split()}) < 6


def test_any_two_exposed_cards_of_a_rank_pair():
    board = replay(table(p1="9C 5C", p2="9D 5D", r1="5H", r2="5S"))
    assert set(board.legal) == {"p1+p2", "p1+r1", "p1+r2", "p2+r1", "p2+r2", "r1+r2"}


def test_a_pair_frees_the_card_beneath_and_gaps_stay_empty():
    record = table(p1="9C 5C", p2="9D", r1="5H").play("r1+p1")
    assert holds(record, "p1", "r1") == ["9C", ""]
    assert replay(record).legal == ["p1+p2"]


@pytest.mark.parametrize(
    ("move", "rule"), [("p1+p2", "same rank"), ("p1+r1", "empty"), ("p1+p1", "different")]
)
def test_an_illegal_move_names_its_rule(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        table(p1="6D JC", p2="6C", p3="JS").play(move)


@pytest.mark.parametrize("move", ["p1-p2", "p1+p2:2", "deal"])
def test_nothing_is_carried_or_dealt(move):
    with pytest.raises(UnreadableRecord, match="not a move in Nestor"):
        deal("nestor", 1).play(move)


def test_the_order_of_the_cards_decides_between_a_win_and_a_loss():
    assert replay(table(p1="5C JS", p2="5H JD").play("p1+p2", "p1+p2")).status == "won"
    assert replay(table(p1="5C JS", p2="JD 5H")).status == "lost"


@pytest.mark.parametrize(
    ("piles", "cause"),
    [
        ({"p1": "5C", "r1": "5C"}, "appears twice"),
        ({"p1": "5C"}, "in pairs"),
        ({"r1": "5C 5D"}, "r1 holds one"),
    ],
)
def test_an_impossible_layout_names_its_cause(piles, cause):
    with pytest.raises(ImpossibleLayout, match=cause):
        table(**piles)
