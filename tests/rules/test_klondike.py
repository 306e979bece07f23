import pytest

from demilune import IllegalMove, ImpossibleLayout, Record, UnreadableRecord, deal, replay
from tests.support.layouts import face_down, holds, laid, run, tap


def table(draw=3, spare="stock", **piles):
    return laid("klondike", spare, {"draw": draw}, **piles)


def test_the_deal_is_seven_columns_with_their_tops_face_up():
    record = deal("klondike", 9)
    assert [len(cards) for cards in replay(record).layout.values()] == [*range(1, 8), 24, 0, 0, 0, 0, 0]
    assert face_down(record) == {"p2": 1, "p3": 2, "p4": 3, "p5": 4, "p6": 5, "p7": 6, "stock": 24}


def test_an_uncovered_card_turns_over_and_a_hidden_one_never_moves():
    record = deal("klondike", 13)
    assert face_down(record.play("p4-fD"))["p4"] == 2
    with pytest.raises(IllegalMove, match="Only face-up cards"):
        record.play("p5-p3:2")


def test_every_typed_in_column_card_is_face_up():
    assert list(face_down(table(p1="2C 9H KS"))) == ["stock"]


def test_columns_build_down_in_alternating_colours():
    record = table(p1="7S", p2="6H", p3="6C", p4="8H", p5="5D", waste="6D")
    assert {move for move in replay(record).legal if move.endswith("-p1")} == {"p2-p1", "waste-p1"}


def test_a_whole_or_partial_run_moves():
    record = table(p1="2D 8S 7H 6C", p2="9D", p3="8C")
    assert holds(record.play("p1-p2:3"), "p1", "p2") == ["2D", "9D 8S 7H 6C"]
    assert holds(record.play("p1-p3:2"), "p1", "p3") == ["2D 8S", "8C 7H 6C"]


@pytest.mark.parametrize("text", ["P1 – P2 : 3", "p1-p2：３"])
def test_a_run_move_reads_however_it_was_typed(text):
    assert table(p1="8S 7H 6C", p2="9D").play(text).moves == ("p1-p2:3",)


def test_a_run_of_one_is_a_plain_move():
    assert table(p1="8S", p2="9D").play("p1-p2:1").moves == ("p1-p2",)


@pytest.mark.parametrize("text", ["p1-p2:0", "p1-p2:", "p1-p2:x", "p1-p2:-1", "deal:3", "p1+p2"])
def test_a_misspelt_run_move_is_shown_an_example(text):
    with pytest.raises(UnreadableRecord, match="p1-p3:2"):
        deal("klondike", 1).play(text)


def test_only_kings_fill_gaps():
    record = table(p1="4C KS QH", waste="KD")
    assert {move for move in replay(record).legal if "-p2" in move} == {"p1-p2:2", "waste-p2"}


def test_foundations_rise_from_the_ace_and_give_cards_back():
    record = table(p1="2H", p2="3S", waste="AH").play("waste-fH", "p1-fH")
    assert holds(record, "fH") == ["AH 2H"]
    assert holds(record.play("fH-p2"), "fH", "p2") == ["AH", "3S 2H"]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("p3-p2", "alternating colours"),
        ("p4-p5", "alternating colours"),  # A King on an Ace.
        ("p1-p2:3", "move together"),
        ("p1-p2:9", "move together"),
        ("p2-p7", "Only a King"),
        ("p7-p1", "no card"),
        ("p1-p1", "another pile"),
        ("p1-fH:2", "one at a time"),
        ("p5-fD", "own suit"),
        ("p2-fD", "from the ace of diamonds"),
        ("waste-p2:2", "top card"),
        ("stock-p2", "must be dealt"),
        ("p1-waste", "No card can be put"),
        ("p1-stock", "No card can be put"),
    ],
)
def test_an_illegal_move_names_its_rule(move, rule):
    record = table(p1="8S 3S 2H", p2="9D", p3="8H", p4="KH", p5="AS", waste="8C 7D", fH="AH")
    with pytest.raises(IllegalMove, match=rule):
        record.play(move)


@pytest.mark.parametrize(("draw", "after"), [(3, ["2C", "5C 4C 3C"]), (1, ["2C 3C 4C", "5C"])])
def test_the_stock_deals_three_or_one(draw, after):
    assert holds(table(draw, "p7", stock="2C 3C 4C 5C").play("deal"), "stock", "waste") == after


def test_the_last_draw_may_be_short_and_passes_are_unlimited():
    record = table(spare="p7", stock="2C 3C 4C 5C")
    assert holds(record.play("deal", "deal"), "stock", "waste") == ["", "5C 4C 3C 2C"]
    assert holds(record.play(*["deal"] * 3 * 20), "stock", "waste") == ["2C 3C 4C 5C", ""]


def test_the_draw_is_one_or_three():
    assert deal("klondike", 1).options == {"draw": 3, "passes": 0}
    with pytest.raises(UnreadableRecord, match="1 or 3, not 2"):
        deal("klondike", 1, draw=2)


def test_a_tap_prefers_the_foundation_and_then_the_first_column():
    record = table(p1="2H", p2="3S", p3="6D", p4="7S", p5="7C", p6="9C KS", fH="AH")
    assert [tap(record, card) for card in ("2H", "6D", "KS")] == ["p1-fH", "p3-p4", "p6-p7"]


def test_full_foundations_win():
    record = table(
        spare="p1", fH=run("H", "A23456789TJQ"), **{f"f{s}": run(s, "A23456789TJQK") for s in "CDS"}
    )
    assert (replay(record).status, replay(record.play("p1-fH")).status) == ("playing", "won")


def test_the_game_is_lost_with_no_move_and_nothing_to_deal():
    record = table(spare="p1", p1="9C")
    assert replay(record).status == "lost"
    with pytest.raises(IllegalMove, match="are empty"):
        record.play("deal")


@pytest.mark.parametrize(
    ("piles", "cause"),
    [
        ({"p1": "5C 5C"}, "5C appears twice"),
        ({"fH": "2H"}, "2H is out of place in fH"),
        ({"fH": "AH 2D"}, "2D is out of place in fH"),
    ],
)
def test_an_impossible_layout_names_the_card(piles, cause):
    with pytest.raises(ImpossibleLayout, match=cause):
        table(**piles)


def test_a_layout_needs_every_card():
    with pytest.raises(ImpossibleLayout, match="lacks 3D"):
        Record.from_dict({"game": "klondike", "layout": replay(deal("klondike", 1)).layout | {"p1": []}})
