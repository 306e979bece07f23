import pytest

from demilune import Record, deal
from demilune.engine.view import view
from demilune.rules.cards import pack
from tests.support.asking import cut
from tests.support.wins import WINS

VIEWS = [(record := cut(WINS["crescent"], count), view(record)) for count in range(0, 135, 3)]


def test_every_run_is_legal_and_lands_where_it_says():
    runs = [(record, run) for record, shown in VIEWS for run in shown["runs"]]
    assert len(runs) > 20
    for record, run in runs:
        [grip] = run["grips"]
        after = view(record.play(*run["move"].split()))
        [pile] = [pile for pile in after["piles"] if pile["name"] == grip["to"]]
        assert [(id, grip["to"]) for id, _ in pile["cards"][-len(run["landings"]) :]] == run["landings"]
        assert pile["cards"][-1][0] == grip["card"]


def test_a_tap_sends_home_a_card_that_one_foundation_takes():
    sent = 0
    for _, shown in VIEWS:
        homing = [legal for legal in shown["legal"] if legal["move"][0] == "p" and "-p" not in legal["move"]]
        cards = [legal["grips"][0]["card"] for legal in homing]
        for card, legal in zip(cards, homing, strict=True):
            assert shown["taps"].get(str(card)) == (legal["move"] if cards.count(card) == 1 else None)
            sent += 1
    assert sent > 40


def test_a_run_takes_no_face_down_card():
    start = deal("crescent", 1, shuffles=9, hidden=True)
    assert not any(view(start.play(*WINS["crescent"].moves[:count]))["runs"] for count in range(0, 60, 4))


@pytest.mark.parametrize("game", ["criss-cross", "nestor", "simple-pairs"])
def test_pairs_are_kept_in_the_order_that_they_were_made(game):
    before, won = view(cut(WINS[game], -1)), view(WINS[game])
    last = [card for pile in before["piles"] for card in pile["cards"]]
    assert won["paired"] == [*before["paired"], *last]
    assert len(won["paired"]) == 2 * won["score"]["made"] == 52
    assert set(before["taps"].values()) == {WINS[game].moves[-1]}


def test_a_king_takes_a_gap_by_one_tap_unless_it_heads_its_column():
    rest = [card for card in pack("CDHS") if card not in ("KS", "KH", "2C")]
    layout = {"p1": ["KS"], "p2": ["2C", "KH"], "stock": rest}
    shown = view(Record.from_dict({"game": "klondike", "layout": layout}))
    assert "p1-p3" in [legal["move"] for legal in shown["legal"]]
    assert list(shown["taps"].values()) == ["p2-p3"]


@pytest.mark.parametrize(
    ("game", "columns", "tapped"),
    [
        ("klondike", "5H, 9D, 6S, 6C", "p1-p3"),
        ("klondike", "AH, 2S, 2C", "p1-fH"),
        ("spider", "KS 5S, , 6H, 6H", "p1-p3"),
        ("spider", "KS 5S, 8H 7H 6H, 6S, 6S", "p1-p3"),
        ("spider", "KS 5S, 6H, 8H 7H 6S, 7S 6S", "p1-p4"),
        ("spider", "KS 5S, 9H", "p1-p3"),
    ],
)
def test_a_card_with_several_places_takes_the_best(game, columns, tapped):
    layout = {f"p{number}": cards.split() for number, cards in enumerate(columns.split(","), 1)}
    options, rest = ({"suits": 2}, pack("SH" * 4)) if game == "spider" else ({}, pack("CDHS"))
    for card in columns.replace(",", "").split():
        rest.remove(card)
    layout["p7"] = sorted(rest)
    shown = view(Record.from_dict({"game": game, "options": options, "layout": layout}))
    assert shown["taps"][str(shown["piles"][0]["cards"][-1][0])] == tapped
