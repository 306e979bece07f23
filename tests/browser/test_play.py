"""Making moves, and how a game ends."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from demilune import Record, deal, replay
from tests.support.player import SIDEWAYS, UPRIGHT, link, saved
from tests.support.wins import WINS

HARD = deal("crescent", 1, shuffles=3)
PAIRS = deal("criss-cross", 3)


def test_a_win_is_celebrated_and_undo_clears_the_table(visit):
    won = WINS["criss-cross"]
    nearly = replace(won, moves=won.moves[:-1])
    player = visit("/criss-cross", before=saved(nearly), reduced_motion="no-preference")
    player.make(won.moves[-1])
    expect(player.page.locator("#confetti .card")).to_have_count(13)
    player.press("Undo")
    assert player.sees(nearly)
    expect(player.page.locator("#confetti *")).to_have_count(0)
    expect(player.page.locator("#ending")).to_be_hidden()


def test_a_loss_is_announced_with_ways_on(visit):
    layout = {"p1": "2C", "p2": "3C", "p3": "6C", "p4": "7C", "stock": "4C", "waste": "2D 3D 6D 7D 4D"}
    record = Record.from_dict({"game": "criss-cross", "layout": layout})
    player = visit("/criss-cross", before=saved(record))
    player.make("deal")
    assert player.status == "lost"
    expect(player.page.locator("#ending")).to_contain_text("No moves left")
    for name in "Undo", "Restart", "New game", "Try this deal again", "Deal another":
        expect(player.button(name)).to_be_enabled()
    expect(player.page.locator("[data-pile=stock].empty")).to_contain_text("0")
    player.press("Take back a move")
    assert player.sees(record)


def test_a_finger_drags_without_scrolling(visit):
    player = visit(link(HARD), SIDEWAYS)
    player.play(["p13-uD", "p1-dD"])
    player.drag("uD", "p8")
    assert player.sees(HARD.play("p13-uD", "p1-dD", "uD-p8"))
    assert player.page.evaluate("scrollY") == 0


def test_a_drop_that_partly_overlaps_its_target_lands(visit):
    player = visit(link(HARD))
    player.drag("p13", "uD", off=(65, -70))
    assert player.sees(HARD.play("p13-uD"))


def test_an_illegal_drop_returns_and_names_the_rule(visit):
    player = visit(link(HARD))
    player.stop_the_clock()
    player.drag("p1", "p2")
    expect(player.notice).to_have_text("Piles build in suit, one rank up or down.")
    assert player.sees(HARD)
    player.page.clock.run_for(10_000)
    expect(player.notice).to_be_empty()


@pytest.mark.parametrize("by", ["drag", "tap"])
def test_every_legal_move_can_be_made(visit, by):
    start = HARD.play("p13-uD", "p1-dD")
    player = visit("/crescent", before=saved(start))
    for move in replay(start).legal:
        player.make(move, by)
        assert player.sees(start.play(move))
        player.press("Undo")
        player.wait_for(2)


def test_ten_fast_taps_on_the_stock_deal_ten_cards(visit):
    player = visit(link(PAIRS), UPRIGHT, is_mobile=True)
    release = player.hold_answers()
    for _ in range(10):
        player.tap("stock", after=80)
    release()
    assert player.sees(PAIRS.play(*["deal"] * 10))
    assert player.page.evaluate("visualViewport.scale") == 1


def test_cards_land_before_the_server_answers_and_no_input_is_lost(visit):
    player = visit(link(HARD))
    release = player.hold_answers()
    player.drag("p13", "uD")
    player.drag("p1", "p2")  # Illegal, which is known only later.
    player.drag("p8", "uD")
    player.press("Shuffle")
    assert (player.piles()["uD"], player.moves) == (["AD", "2D", "3D"], 0)
    release()
    assert player.sees(HARD.play("p13-uD", "p8-uD", "shuffle"))
