"""What players of Klondike, Spider and Canfield expect of the table."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from demilune import Record, deal, replay
from demilune.rules.cards import RANKS
from tests.support.player import DESKTOP, UPRIGHT, link, saved
from tests.support.wins import WINS

AUTOPLAY = """if (location.host) localStorage["demilune.settings"] = '{"format": 1, "autoplay": true}';"""


def before_the_first(game, wanted):
    """The game's win up to the first move for which `wanted(before, move)` holds, and that move."""
    won = WINS[game]
    starts = (replace(won, moves=won.moves[:count]) for count in range(len(won.moves)))
    return next((start, move) for start, move in zip(starts, won.moves, strict=True) if wanted(start, move))


def face_down(player):
    return player.page.locator(".tableau [data-in]:not([data-card])").count()


@pytest.mark.parametrize("size", [DESKTOP, UPRIGHT])
def test_a_run_drags_as_one(visit, size):
    start, move = before_the_first("spider", lambda _, move: ":" in move)
    player = visit("/spider", size, before=saved(start))
    player.make(move)
    assert player.sees(start.play(move))


def test_a_run_is_moved_by_keys(visit):
    start, move = before_the_first("klondike", lambda _, move: ":" in move)
    player = visit("/klondike", before=saved(start))
    for pile in move.split(":")[0].split("-"):
        player.page.locator(f"[data-pile={pile}][tabindex]").press("Enter")
    assert player.sees(start.play(move))


def test_an_uncovered_card_turns_over_and_undo_turns_it_back(visit):
    record = WINS["klondike"]
    player = visit(link(record))
    assert face_down(player) == 21
    for move in record.moves:
        player.make(move)
        if face_down(player) < 21:
            break
    player.press("Undo")
    expect(player.page.locator(".tableau [data-in]:not([data-card])")).to_have_count(21)


@pytest.mark.parametrize("draw", [1, 3])
def test_the_draw_is_fanned_and_the_waste_turns_over(visit, draw):
    record = deal("klondike", 1, draw=draw).play(*["deal"] * (24 // draw))
    player = visit("/klondike", UPRIGHT, before=saved(record))
    lefts = player.page.locator("[data-in=waste]").evaluate_all("cards => cards.map(c => c.offsetLeft)")
    assert len(set(lefts)) == draw
    player.make("deal")
    assert len(player.piles()["stock"]) == 24


def test_a_complete_run_leaves_its_column(visit):
    start, move = before_the_first("spider", lambda start, move: replay(start.play(move)).layout["done"])
    player = visit("/spider", before=saved(start))
    player.make(move)
    assert player.piles()["done"] == [rank + "S" for rank in RANKS[::-1]]


def test_an_empty_foundation_shows_the_rank_that_starts_it(visit):
    record = deal("canfield", 2)
    assert replay(record).layout["fC"] == []
    expect(visit(link(record)).page.locator("[data-pile=fC]")).to_have_attribute("data-awaits", "9♣")


def test_safe_cards_go_home_but_one_taken_back_stays(visit):
    homes = {f"f{suit}": [rank + suit for rank in RANKS[:11]] for suit in "CDHS"}
    layout = homes | {"p1": "KC", "p2": "KD", "p3": "QC QH KS", "p4": "QD KH", "p5": "QS"}
    record = Record.from_dict({"game": "klondike", "layout": layout, "moves": ["p5-fS"]})
    player = visit("/klondike", before=saved(record) + AUTOPLAY)
    player.use_tool("Highlight a suit")
    player.play(["fS-p2", "p4-p5"])
    assert player.sees(record.play("fS-p2", "p4-p5", "p4-fD"))
    player.press("Undo")
    player.wait_for(3)
    player.make("p3-p6")
    assert player.sees(record.play("fS-p2", "p4-p5", "p3-p6", "p3-fH", "p3-fC", "p1-fC", "p4-fD", "p5-fH"))
