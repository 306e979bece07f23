"""What the board tells the player unasked. tests/rules/test_answers.py checks the facts themselves."""

import re

from playwright.sync_api import expect

from demilune import deal, replay
from tests.support.player import UPRIGHT, link

RECORD = deal("crescent", 1)
LAYOUT = replay(RECORD).layout
PILES = [LAYOUT[f"p{pile}"] for pile in range(1, 17)]


def faces(cards):
    return cards.evaluate_all("cards => cards.map(card => card.dataset.card)")


def test_needed_cards_are_marked_and_spoken_until_the_player_says_not(visit):
    player = visit(link(RECORD))
    page, needed = player.page, [card for cards in PILES for card in cards if card[0] in "2Q"]
    expect(page.get_by_role("button", name=re.compile("^rising clubs"))).to_have_accessible_name(
        "rising clubs, ace of clubs on top, 1 card, needs two of clubs, 8 of 104 cards home"
    )
    expect(page.locator(".needed")).to_have_count(16)
    assert faces(page.locator(".needed")) == needed
    expect(page.locator(".board-note")).to_be_hidden()
    page.keyboard.press("w")
    expect(page.locator("#words-piles")).to_contain_text("A shuffle would bring up")
    assert page.text_content("#words-piles").count("(needed)") == 16
    page.keyboard.press("Escape")
    spoken = page.get_by_role("button", name="needed")
    expect(spoken).to_have_count(sum(any(card in needed for card in cards) for cards in PILES))
    player.press("Menu")
    player.press("Settings")
    page.get_by_label("Mark the needed cards").uncheck()
    page.keyboard.press("Escape")
    expect(page.locator(".needed")).to_have_count(0)
    expect(spoken).to_have_count(0)


def test_resting_on_shuffle_previews_it_and_a_hold_spends_none(visit):
    player = visit(link(RECORD), UPRIGHT)
    page, shuffle, lit = player.page, player.button("Shuffle"), player.page.locator(".surfacing")
    expect(page.locator(".needed")).to_have_count(16)
    shuffle.hover()
    expect(lit).to_have_count(16)
    assert faces(lit) == [cards[0] for cards in PILES]
    page.mouse.down()
    page.wait_for_timeout(600)
    page.mouse.up()
    page.mouse.move(0, 0)
    expect(lit).to_have_count(0)

    box = shuffle.bounding_box()
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    player.devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    expect(lit).to_have_count(16)
    player.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(lit).to_have_count(0)

    shuffle.focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Shift+Tab")
    expect(lit).to_have_count(16)
    expect(player.button("Undo")).to_be_disabled()
    page.keyboard.press("Enter")
    assert player.sees(RECORD.play("shuffle"))
    expect(lit).to_have_count(0)
