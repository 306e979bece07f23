import pytest

from demilune import deal, replay
from demilune.engine.view import view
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
        assert [[id, grip["to"]] for id, _ in pile["cards"][-len(run["landings"]) :]] == run["landings"]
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
def test_one_tap_never_makes_a_pair(game):
    record = cut(WINS[game], -1)
    assert replay(record).legal
    assert view(record)["taps"] == {}
