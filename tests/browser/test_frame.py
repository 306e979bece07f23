"""The frame around the board: nothing in it lies on the cards, and it takes no input meant for them."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from demilune import deal
from demilune.games import GAMES
from demilune.records.links import position_link
from tests.support.looks import inside, overlap
from tests.support.losses import LOSSES, THROWN_AWAY
from tests.support.messages import tell
from tests.support.player import UPRIGHT, WAIT, link, saved
from tests.support.wins import WINS

# The longest that are met in ordinary play, and one far longer.
ORDINARY = [
    ("The coach found no win, but has not proved that there is none.", "Review"),
    ("Peek. Move the 10♣: uncovers the 10♦ as a landing place for the Q♦.", "Play it"),
    ("This game can be won, and your chances are 45%. The coach peeked at the hidden cards.", None),
    ("Back at the start.", "Undo restart"),
]
LONG = "Your saved game was damaged, so it has been set aside and this is a new deal. " * 4

LOOK = """async () => {
    await Promise.all(document.querySelector("#ending").getAnimations().map(each => each.finished));
    for (const _ of "12") await new Promise(requestAnimationFrame);
    const box = e => ({...e.getBoundingClientRect().toJSON(), name: e.id || e.textContent});
    const shown = css => [...document.querySelectorAll(css)].filter(e =>
        e.offsetWidth && e.offsetHeight && e.checkVisibility({visibilityProperty: true}));
    const panels = shown(".notice, #finish, #lesson, #dock, #ending");
    return {
        cards: shown("[data-in], [data-pile]").map(box),
        controls: shown(".controls button").map(box),
        panels: panels.map(box),
        clipped: panels.filter(e => e.scrollHeight > e.clientHeight + 1 || e.scrollWidth > e.clientWidth + 1)
            .map(box),
    };
}"""


def check_clear(player, size, panel):
    """The panel shows whole, and nothing lies on a card, a control or another panel. Gives the cards."""
    seen = player.page.evaluate(LOOK)
    panels = seen["panels"]
    assert panel is None or panel in [box["name"] for box in panels]
    assert seen["clipped"] == []
    assert [box for box in panels + seen["cards"] + seen["controls"] if not inside(box, *size)] == []
    for at, box in enumerate(panels):
        assert [
            other for other in seen["cards"] + seen["controls"] + panels[:at] if overlap(box, other)
        ] == []
    return seen["cards"]


def check_each_size(player, panel):
    player.page.locator(f"#{panel}").wait_for()
    for size in player.each_size_from_here():
        check_clear(player, size, panel)


def command(player, name):
    player.page.locator(f"[data-do={name}]").first.dispatch_event("click")


@pytest.mark.parametrize("game", GAMES)
def test_nothing_lies_on_the_cards(visit, game):
    player = visit(link(deal(game, 1)))
    player.page.locator("#lesson").wait_for()
    for size in player.each_size():
        tell(player, "notify", *ORDINARY[1])
        check_clear(player, size, "notice")
        tell(player, "dismiss")
        check_clear(player, size, "lesson")
    if game != "crescent":  # Its suits are in Plan.
        command(player, "suits")
        check_each_size(player, "dock")
        player.press("Done")
    player.open(position_link(LOSSES[game]))
    check_each_size(player, "ending")
    player.open(position_link(WINS[game]))
    expect(player.page.locator("#ending")).to_contain_text("You won")
    check_each_size(player, "ending")
    player.press("Review")
    check_each_size(player, "dock")


def test_a_short_message_keeps_its_size_in_the_first_lesson_s_taller_room(visit):
    player = visit("/klondike", UPRIGHT).ready()
    expect(player.page.locator("#lesson")).to_be_visible()
    tell(player, "notify", "That card is covered.")
    size = "css => getComputedStyle(document.querySelector(css)).fontSize"
    assert player.page.evaluate(size, "#notice") == player.page.evaluate(size, ".strip")


@pytest.mark.parametrize("game", ["crescent", "criss-cross"], ids=["with Shuffle", "without"])
def test_an_ordinary_message_moves_no_card_and_a_long_one_covers_none(visit, game):
    player = visit(f"/{game}", before=saved(deal(game, 1)))
    player.ready()
    for size in player.each_size():
        still = check_clear(player, size, None)
        for text, offer in ORDINARY:
            tell(player, "notify", text, offer)
            assert check_clear(player, size, "notice") == still, text
        tell(player, "warn", "The server can’t be reached. Your game is kept. Trying again…")
        assert check_clear(player, size, "trouble") == still
        tell(player, "warn")
        tell(player, "notify", LONG, "Export or make room")
        check_clear(player, size, "notice")
        tell(player, "dismiss")


def test_the_offer_to_finish_shares_the_strip_with_a_hint(visit):
    won = WINS["crescent"]
    player = visit("/crescent", before=saved(replace(won, moves=won.moves[:-2])))
    player.button("Finish for me").wait_for()
    still = [check_clear(player, size, "finish") for size in player.each_size()]
    player.press("Hint")
    player.reach_the_move()
    assert [check_clear(player, size, "finish") for size in player.each_size()] == still


def test_a_loss_can_be_put_away_and_brought_back(visit):
    player = visit("/nestor", UPRIGHT, before=saved(THROWN_AWAY))
    player.press("Close the result")
    expect(player.page.locator("#ending")).to_be_hidden()
    player.press("What next?")
    player.press("New deal")
    player.wait_for(0)


# Stops every animation as it begins, so that a panel stays new for as long as the test needs.
FROZEN = """{
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...given) {
        return Object.assign(animate.apply(this, given), {playbackRate: 0});
    };
}"""


def test_a_new_panel_takes_no_tap_or_enter_meant_for_the_board(visit):
    lost = THROWN_AWAY
    player = visit("/nestor", UPRIGHT, before=saved(replace(lost, moves=lost.moves[:-1])) + FROZEN)
    player.ready()
    for pile in lost.moves[-1].split("+"):
        player.page.locator(f"[data-pile={pile}]").press("Enter")
    back = player.button("New deal")
    expect(player.button("See why")).to_be_focused()
    player.page.keyboard.press("Enter")
    player.button("Rewind").wait_for()
    box = back.bounding_box()
    player.tap_at(*(middle := (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)))
    assert player.sees(lost)
    player.page.evaluate("document.getAnimations().forEach(each => each.cancel())")
    player.tap_at(*middle)
    player.wait_for(0)


def test_a_double_tap_never_presses_what_comes_under_it(visit):
    player = visit("/crescent", UPRIGHT, before=saved(deal("crescent", 3)))
    player.press("Hint")
    player.button("Show me").dblclick()
    player.press("Play it")
    player.wait_for(1)
    player.open(position_link(THROWN_AWAY)).press("See why")
    player.button("Done").dblclick()
    expect(player.button("See why")).to_be_visible()
    player.button("See why").press("Enter")
    player.page.get_by_role("slider").press("Escape")
    expect(player.button("See why")).to_be_focused()


def test_a_double_or_held_press_spends_one_shuffle(visit):
    record = deal("crescent", 1, shuffles=9)
    player = visit(link(record))
    player.ready()
    # The handlers run a second apart, as on a slow device, and only the events' own times are close.
    player.page.evaluate(WAIT, 0)
    player.page.evaluate("() => { let now = 0; performance.now = () => (now += 1000); }")
    keys = player.page.keyboard

    def hold_enter():
        player.button("Shuffle").focus()
        keys.down("Enter")
        player.page.evaluate(WAIT, 500)
        keys.down("Enter")
        keys.up("Enter")

    for press_twice in player.button("Shuffle").dblclick, lambda: keys.type("ss"), hold_enter:
        player.page.evaluate(WAIT, 500)
        press_twice()
        record = record.play("shuffle")
    # The table in words waits its turn behind every shuffle.
    keys.press("w")
    player.page.locator("#words").wait_for()
    assert player.sees(record)


def test_a_swipe_on_the_frame_leaves_the_table_in_view(visit):
    player = visit("/crescent?deal=1", UPRIGHT)
    player.page.evaluate("document.documentElement.classList.add('whole')")

    def swipe_up(x, y):
        player.stroke((x, y), (x, y - 20), (x, y - 40))
        player.page.evaluate(LOOK)
        return player.page.evaluate("scrollY")

    for part in ".bar", "#lesson", "[data-do=undo]":
        box = player.page.locator(part).bounding_box()
        assert swipe_up(box["x"] + 20, box["y"] + box["height"] - 4) == 0
    player.page.evaluate("scrollTo({top: 300, behavior: 'instant'})")
    assert swipe_up(200, 600) > 300
