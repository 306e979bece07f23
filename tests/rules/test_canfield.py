import pytest

from demilune import IllegalMove, ImpossibleLayout, deal, replay
from demilune.engine.view import view
from tests.support.faults import FAULTS
from tests.support.layouts import face_down, holds, laid, run, tap


def table(spare="stock", **piles):
    """The base rank is nine, unless the example says otherwise."""
    return laid("canfield", spare, **{"fH": "9H"} | piles)


def test_the_deal_is_a_reserve_four_columns_and_a_base_card():
    record = deal("canfield", 1)
    sizes = {name: len(cards) for name, cards in replay(record).layout.items() if cards}
    assert sizes == {"p1": 1, "p2": 1, "p3": 1, "p4": 1, "stock": 34, "fD": 1, "reserve": 13}
    assert face_down(record) == {"stock": 34, "reserve": 12}


def test_every_foundation_starts_from_the_base_rank():
    legal = replay(table(p1="9S", p2="AC", p3="TH", p4="TD")).legal
    assert {move for move in legal if "-f" in move} == {"p1-fS", "p3-fH"}


def test_foundations_wrap_from_king_to_ace():
    assert holds(table(p1="AH", fH=run("H", "9TJQK")).play("p1-fH"), "fH") == ["9H TH JH QH KH AH"]


def test_columns_fall_in_alternating_colours_and_wrap():
    legal = replay(table(p1="AC", p2="KD", p3="KS", p4="2D")).legal
    assert set(legal) == {"p2-p1", "p1-p4", "deal"}


@pytest.mark.parametrize("strict", [False, True])
def test_only_the_strict_game_builds_nothing_on_the_base_rank(strict):
    record = table(options={"strict": strict}, p1="9S", p2="8H", p3="2C", p4="2S")
    assert set(replay(record).legal) == {"p1-fS", "deal", *["p2-p1"] * (not strict)}


def test_a_whole_or_partial_run_moves():
    record = table(p1="2H AS KD", p2="3C", p3="2D")
    assert holds(record.play("p1-p2:3"), "p1", "p2") == ["", "3C 2H AS KD"]
    assert holds(record.play("p1-p3:2"), "p1", "p3") == ["2H", "2D AS KD"]


@pytest.mark.parametrize("move", ["p1-fS", "p1-p2"])
def test_the_reserve_fills_a_gap_at_once(move):
    record = table(p1="9S", p2="TD", p3="2C", p4="2S", reserve="JD 4C").play(move)
    assert holds(record, "p1", "reserve") == ["4C", "JD"]
    assert list(face_down(record)) == ["stock"]


def test_the_reserve_plays_to_columns_and_foundations():
    record = table(p1="5D", p2="2D", p3="2C", p4="2S", reserve="TH 4C").play("reserve-p1", "reserve-fH")
    assert holds(record, "p1", "fH", "reserve") == ["5D 4C", "9H TH", ""]


def test_once_the_reserve_is_gone_any_card_fills_a_gap():
    legal = replay(table(p1="7S 6H", waste="3D")).legal
    assert {move for move in legal if "-p2" in move} == {"p1-p2", "p1-p2:2", "waste-p2"}


def test_the_stock_deals_three_at_a_time_in_unlimited_passes():
    record = table("p4", stock="2C 3C 4C 5C")
    assert holds(record.play("deal"), "stock", "waste") == ["2C", "5C 4C 3C"]
    assert holds(record.play(*["deal"] * 3 * 20), "stock", "waste") == ["2C 3C 4C 5C", ""]


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("fH-p1", "stays there"),
        ("p2-fS", "from the nine of spades"),
        ("p3-p1", "alternating colours"),
        ("p1-reserve", "No card can be put on the reserve"),
        ("reserve-p4:2", "top card"),
    ],
)
def test_an_illegal_move_names_its_rule(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        table(p1="JS", p2="AS", p3="TC", p4="6D", reserve="5S 4D", fH="9H TH").play(move)


def test_a_tap_prefers_the_foundation():
    assert tap(table(p1="TH", p2="JS"), "TH") == "p1-fH"


def test_full_foundations_win():
    record = table("p1", fH=run("H", "9TJQKA234567"), **{f"f{s}": run(s, "9TJQKA2345678") for s in "CDS"})
    assert (replay(record).status, replay(record.play("p1-fH")).status) == ("playing", "won")


def test_the_game_is_lost_with_no_move_and_nothing_to_deal():
    assert replay(table("reserve", p1="2C", p2="2D", p3="2H", p4="2S", reserve="5C")).status == "lost"


@pytest.mark.parametrize(
    ("piles", "cause"),
    [
        ({"fH": ""}, "sets the base rank"),
        ({"fS": "8S"}, "8S is out of place in fS, which rises from 9S"),
        ({"fH": "9H JH"}, "JH is out of place"),
        ({"p1": "2C", "reserve": "4C"}, "p2 cannot be empty: 4C"),
        ({"p1": "9H"}, "9H appears twice"),
    ],
)
def test_an_impossible_layout_names_its_cause(piles, cause):
    with pytest.raises(ImpossibleLayout, match=cause):
        table(**piles)


@pytest.mark.parametrize(
    ("others", "safe"),
    [
        ({"fC": "9C TC", "fS": "9S TS", "fD": "9D"}, "p1-fH"),
        ({"fC": "9C TC", "fS": "9S", "fD": "9D"}, None),
        ({"fC": "9C TC", "fS": "9S TS"}, None),
    ],
)
def test_a_card_goes_home_unasked_only_when_no_other_could_need_it(others, safe):
    assert view(table(p1="QH", fH="9H TH JH", **others))["safe"] == safe


def test_games_that_build_on_the_base_rank_replay():
    statuses = [replay(FAULTS[f"canfield-{name}"]).status for name in ("on-base", "won-51", "won-98")]
    assert statuses == ["playing", "won", "won"]
