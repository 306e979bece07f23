"""The last move, picking out cards, and the first visit's lesson."""

import pytest
from playwright.sync_api import expect

from demilune import deal, replay
from demilune.games import GAMES
from demilune.records.links import position_link
from demilune.site.texts import read_course, read_lesson
from tests.support.looks import check_fit, choose, style
from tests.support.player import DESKTOP, SIZES, UPRIGHT, saved

CRESCENT = deal("crescent", 1)


def faces(player, selector):
    return player.page.locator(selector).evaluate_all("all => all.map(card => card.dataset.card)")


def test_the_last_move_is_marked_unless_that_is_turned_off(visit):
    player = visit("/criss-cross?deal=1")
    marked = player.page.locator(".last-moved")
    player.play(["deal"] * 4)
    expect(marked).to_have_attribute("data-card", "6S")
    assert style(player, ".last-moved", "backgroundColor") == style(player, "[data-in=p1]", "backgroundColor")
    assert marked.evaluate("card => getComputedStyle(card, '::after').content") != "none"
    player.make("p2+waste")
    expect(marked).to_have_count(0)
    player.press("Undo")
    expect(marked).to_have_attribute("data-card", "6S")
    choose(player, "Mark the last move")
    expect(marked).to_have_count(0)


def test_a_shuffle_marks_no_pile(visit):
    player = visit("/crescent", before=saved(deal("crescent", 20).play("p6-p11")))
    expect(player.page.locator(".last-moved")).to_have_count(1)
    player.make("shuffle")
    expect(player.page.locator(".last-moved")).to_have_count(0)


def test_a_spent_stock_looks_finished(visit):
    player = visit("/criss-cross", before=saved(deal("criss-cross", 1).play(*["deal"] * 48)))
    assert "✕" in player.page.locator(".stock").evaluate("e => getComputedStyle(e, '::before').content")


def test_the_mouse_picks_out_a_twin(visit):
    player = visit("/crescent?deal=1")
    player.ready()
    player.page.mouse.move(*player.spot("p1"))
    expect(player.page.locator(".twin")).to_have_attribute("data-in", "p6")
    assert faces(player, ".twin") == ["QD"]
    player.page.keyboard.press("Escape")
    expect(player.page.locator(".dimmed, .twin")).to_have_count(0)


def test_a_held_finger_picks_out_and_does_not_play(visit):
    player = visit("/crescent?deal=1", UPRIGHT)
    player.ready()
    x, y = player.spot("p1")
    player.devtools.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(player.page.locator(".twin")).to_have_attribute("data-card", "QD")
    player.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(player.page.locator(".pressed, .chosen")).to_have_count(0)
    assert {face[1] for face in faces(player, ".card:not(.dimmed)")} == {"D"}
    assert style(player, ".dimmed", "filter") != "none"
    expect(player.button("Undo")).to_be_disabled()
    player.make(replay(CRESCENT).legal[0], by="tap")
    expect(player.page.locator(".dimmed, .twin")).to_have_count(0)


def test_a_suit_stays_picked_out_and_tells_nothing_of_hidden_cards(visit):
    player = visit("/criss-cross?deal=1", UPRIGHT)
    player.use_tool("Highlight a suit")
    player.press("Hearts")
    player.play(["deal"] * 2)
    assert sorted(faces(player, "[data-card]:not(.dimmed)")) == ["9H", "AH"]
    assert None not in faces(player, ".dimmed")
    player.press("Done")
    expect(player.page.locator(".dimmed")).to_have_count(0)


@pytest.mark.parametrize("size", SIZES)
def test_the_lesson_leads_through_a_real_move_with_cards_big_enough_to_tap(visit, size):
    player = visit("/klondike?deal=1", size)
    lesson = player.page.locator("#lesson")
    first = player.spot("p1")

    def check(words, pointer, count):
        expect(lesson.locator("p:visible")).to_contain_text(words)
        expect(player.page.locator(pointer)).to_have_count(count)
        cards = check_fit(player, size)["cards"]
        assert min(card["width"] for card in cards) >= 44
        assert player.page.evaluate("scrollY") == 0

    check("foundations", ".foundation.taught", 4)
    player.press("Next")
    check("alternating", ".tableau.taught", 7)
    player.press("Next")
    check("Move the", ".hinted", 2)
    assert player.spot("p1") == first
    source = player.page.get_attribute(".card.hinted", "data-in")
    player.make(f"{source}-{player.page.get_attribute('.pile.hinted', 'data-pile')}")
    check("Tap the stock", ".pile.taught", 2)
    player.press("Play")
    expect(lesson).to_be_hidden()
    expect(player.page.locator(".taught, .hinted")).to_have_count(0)


def test_each_game_has_its_lesson_once_and_again_from_the_menu(visit):
    player = visit("/klondike", DESKTOP)
    lesson = player.page.locator("#lesson")
    player.ready()
    player.press("Next")
    player.reload()
    expect(lesson.locator("p:visible")).to_contain_text("2 of 4")
    player.press("Skip the lesson")
    expect(lesson).to_be_hidden()
    player.reload()
    expect(lesson).to_be_hidden()
    player.press("Menu")
    player.press("Quick lesson")
    expect(lesson.locator("p:visible")).to_contain_text("1 of 4")
    player.open("/criss-cross")
    expect(lesson.locator("p:visible")).to_contain_text("pairs")


def test_a_link_to_a_position_has_no_lesson(visit):
    expect(visit(position_link(CRESCENT)).page.locator("#lesson")).to_be_hidden()


@pytest.mark.parametrize(
    "game", [*(game for game in GAMES if "rules" not in read_course(game)), "one-with-no-lesson"]
)
def test_a_lesson_is_short_and_points_at_what_the_game_has(game):
    steps = read_lesson(game)
    roles = {pile.role for pile in GAMES[game].piles} if game in GAMES else {"tableau"}
    pointed = {name for about, _ in steps for name in about.split()}
    assert len(steps) in (3, 4)
    assert {"move"} < pointed <= roles | {"move", "undo", "hint", "shuffle"}
    assert max(len(words) for _, words in steps) <= 100
