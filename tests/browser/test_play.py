"""Making moves, and how a game ends."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from demilune import Record, deal, replay
from demilune.rules.cards import pack
from tests.support.player import SIDEWAYS, UPRIGHT, WAIT, link, saved
from tests.support.wins import WINS

HARD = deal("crescent", 1, shuffles=3)


LEAPING = """() => document.querySelector(".board").getAnimations({subtree: true})
    .filter(leap => leap.effect.getTiming().fill === "forwards")
    .map(leap => leap.effect.target.dataset.face)"""
# Holds each leap at its start, so that the cascade lasts for as long as the test needs.
HELD = """{
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        const animation = animate.call(this, frames, timing);
        if (timing.fill === "forwards") animation.pause();
        return animation;
    };
}"""


def test_a_win_cascades_the_players_cards_until_a_tap_or_undo(over_http):
    won = WINS["criss-cross"]
    nearly = replace(won, moves=won.moves[:-1])
    player = over_http("/criss-cross", before=saved(nearly) + HELD, reduced_motion="no-preference")
    page = player.page
    for stop in (lambda: page.mouse.click(20, 400)), (lambda: player.press("Undo")):
        player.make(won.moves[-1])
        assert sorted(player.until(f"() => ({LEAPING})().length && ({LEAPING})()")) == sorted(pack("CDHS"))
        expect(page.locator("#ending")).to_be_hidden()
        page.evaluate(WAIT, 1000)
        stop()
        player.until(f"() => ({LEAPING})().length === 0")
        if player.status == "won":
            expect(page.locator("#ending")).to_be_visible()
            expect(page.locator(".board .card:visible, .board .caption:visible")).to_have_count(0)
            player.press("Undo")
        assert player.sees(nearly)
        expect(page.locator("#ending")).to_be_hidden()


def test_without_motion_a_win_has_its_result_in_the_middle_of_a_clear_table(visit):
    won = WINS["klondike"]
    player = visit("/klondike", before=saved(replace(won, moves=won.moves[:-1])))
    player.make(won.moves[-1])
    expect(player.page.locator("#ending")).to_contain_text("You won")
    assert player.page.evaluate(LEAPING) == []
    expect(player.page.locator("[data-in]:visible")).to_have_count(0)
    for _ in player.each_size():
        result, felt = (player.page.locator(part).bounding_box() for part in ("#ending", ".felt"))
        for start, length in ("x", "width"), ("y", "height"):
            assert result[start] + result[length] / 2 == pytest.approx(felt[start] + felt[length] / 2, abs=2)
    player.press("Close the result")
    expect(player.page.locator("[data-in]:visible")).to_have_count(52)


def test_each_pair_lights_a_step_and_an_undo_gives_its_cards_back(visit):
    player = visit(link(start := deal("criss-cross", 26)))
    player.play(["deal", "p2+stock", "p2+p3"])
    lit = player.page.locator(".pair-steps .lit")
    expect(player.page.locator(".pair-steps i")).to_have_count(26)
    expect(lit).to_have_count(2)
    expect(player.page.locator(".pairs .card:visible")).to_have_count(0)
    player.press("Undo")
    assert player.sees(start.play("deal", "p2+stock"))
    expect(lit).to_have_count(1)
    expect(player.page.locator("[data-in]:visible")).to_have_count(50)


def test_a_loss_is_announced_with_ways_on(visit):
    layout = {"p1": "2C", "p2": "3C", "p3": "6C", "p4": "7C", "stock": "4C", "waste": "2D 3D 6D 7D 4D"}
    record = Record.from_dict({"game": "criss-cross", "layout": layout})
    player = visit("/criss-cross", before=saved(record))
    player.make("deal")
    assert player.status == "lost"
    expect(player.page.locator("#ending")).to_contain_text("No moves left")
    for name in "Undo", "Restart", "New game", "New deal":
        expect(player.button(name)).to_be_enabled()
    expect(player.page.locator("[data-pile=stock].empty")).to_contain_text("0")
    player.press("Undo")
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


def test_an_illegal_drop_returns_and_names_the_rule(over_http):
    player = over_http(link(HARD))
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


def test_ten_fast_taps_on_the_stock_deal_ten_cards(over_http):
    start = deal("klondike", 3, draw=1)
    player = over_http(link(start), UPRIGHT, is_mobile=True)
    release = player.hold_answers()
    for _ in range(10):
        player.tap("stock", after=80)
    release()
    assert player.sees(start.play(*["deal"] * 10))
    assert player.page.evaluate("visualViewport.scale") == 1


def test_cards_land_before_the_server_answers_and_no_input_is_lost(over_http):
    player = over_http(link(HARD))
    release = player.hold_answers()
    player.drag("p13", "uD")
    player.drag("p1", "p2")  # Illegal, which is known only later.
    player.drag("p8", "uD")
    player.press("Shuffle")
    assert (player.piles()["uD"], player.moves) == (["AD", "2D", "3D"], 0)
    release()
    assert player.sees(HARD.play("p13-uD", "p8-uD", "shuffle"))
