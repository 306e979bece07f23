"""Plan, and holding Undo."""

from playwright.sync_api import expect

from demilune import deal, replay
from demilune.rules.cards import Card
from tests.browser.test_keyboard import Typist
from tests.browser.test_seeing import faces
from tests.support.asking import cut
from tests.support.losses import LOSSES
from tests.support.player import UPRIGHT, saved
from tests.support.wins import WINS

WON = WINS["crescent"]
BEGUN = deal("crescent", 1, shuffles=3).play("shuffle")


def test_two_lines_are_tried_from_a_mark(visit):
    player = visit("/crescent", UPRIGHT, before=saved(BEGUN)).ready()
    first, *_, second = (move for move in replay(BEGUN).legal if move != "shuffle")
    spots = [player.spot(pile) for pile in ("p1", "uC")]
    player.press("Plan")
    assert [player.spot(pile) for pile in ("p1", "uC")] == spots
    player.press("Mark")
    player.make(first)
    player.button("Back 1").dblclick()
    assert player.sees(BEGUN)
    expect(player.button("Mark")).to_have_attribute("aria-pressed", "true")
    expect(player.button("Forward 1")).to_be_enabled()
    player.make(second)
    player.press("Other line")
    player.meets("[data-moves='2']").eventually(lambda: player.kept_moves()[-1] == first)
    player.reload()
    player.press("New game")
    player.press("Restart this deal")
    player.wait_for(0)
    player.press("Plan")  # It comes in front of the message.
    player.press("Back")
    assert player.sees(BEGUN)
    player.press("Forward 1")
    assert player.sees(BEGUN.play(first))
    assert "helped" not in player.game()


def test_a_suit_or_the_shuffle_stays_lit_through_play_by_keys_and_by_ear(visit):
    player = visit("/crescent", before=saved(cut(WON, 2)))
    typist, layout = Typist(player), replay(cut(WON, 2)).layout
    piles = [cards for name, cards in layout.items() if name.startswith("p")]
    heard = typist.hears("3")
    assert all(str(Card(card).spoken) in heard for cards in piles for card in cards if card[1] == "H")
    assert "spades" not in heard
    assert typist.hears("k") == "This position is marked."
    player.make(WON.moves[2])
    assert {face[1] for face in faces(player, ".card:not(.dimmed)")} == {"H"}
    assert typist.hears("f").startswith("A shuffle would bring up")
    typist.keys("b")
    player.wait_for(2)
    assert typist.hears("o") == "At move 3."
    assert faces(player, ".surfacing") == [cards[0] for cards in piles]
    assert faces(player, ".dimmed") == []
    typist.keys("3")
    expect(player.page.locator(".surfacing")).to_have_count(0)
    typist.keys("l")
    expect(player.page.locator(".dimmed, .surfacing")).to_have_count(0)
    typist.keys("l")
    expect(player.button("Mark")).to_be_focused()
    typist.keys("Escape")
    expect(player.button("Plan")).to_be_focused()
    expect(player.page.locator("#progress")).to_be_visible()


def test_plan_tells_nothing_of_a_hidden_card(visit):
    player = visit("/crescent", before=saved(deal("crescent", 1, hidden=True)))
    typist = Typist(player)
    assert typist.hears("3").count("of hearts") == len(faces(player, "[data-card$=H]"))
    assert None not in faces(player, ".dimmed")
    typist.keys("f")
    expect(player.notice).to_contain_text("no card that you can see")
    assert faces(player, ".surfacing") == []


def test_plan_leads_out_of_a_loss_and_gives_way_to_a_review(visit):
    lost = LOSSES["crescent"]
    player = visit("/crescent", before=saved(lost)).ready()
    player.press("Plan")
    player.page.locator("[data-do=plan-back]").click()
    player.wait_for(lost.moves.index("shuffle") + 1)
    player.press("Coach")
    player.press("Review this game")
    expect(player.page.locator("#plan")).to_be_hidden()
    expect(player.button("Plan")).to_be_disabled()
    player.press("Done")
    expect(player.button("Plan")).to_be_enabled()


def test_the_first_real_shuffle_offers_plan_once(visit):
    player = visit("/crescent?lesson=rules", UPRIGHT).ready()
    expect(player.button("Restart")).to_be_visible()
    expect(player.button("Plan")).to_be_hidden()
    player.press("Close")
    player.make("shuffle")
    expect(player.notice).to_contain_text("Plan lets you")
    expect(player.page.locator(".planning")).to_have_count(0)
    player.press("Open Plan")
    expect(player.page.locator("#plan")).to_be_visible()
    player.press("Plan")
    player.make("shuffle")
    expect(player.page.locator("#progress")).to_be_visible()


def test_undo_and_redo_repeat_while_they_are_held(visit):
    player = visit("/crescent", UPRIGHT, before=saved(cut(WON, 3))).ready()
    page, box = player.page, player.button("Undo").bounding_box()
    finger = {"x": box["x"] + 20, "y": box["y"] + 20}
    player.devtools.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    player.wait_for(0)
    player.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.button("Redo").hover()
    page.mouse.down()
    player.wait_for(3)
    page.mouse.up()
    player.button("Undo").focus()
    for _ in range(2):
        page.keyboard.down("Space")
    page.keyboard.up("Space")
    assert len(player.kept_moves()) == 1
