import pytest
from playwright.sync_api import expect

from demilune import deal
from demilune.feedback.inbox import Inbox
from tests.support.player import saved
from tests.support.servers import Server

INVITATION = "Something odd, or an idea?"
RECORD = deal("criss-cross", 1).play("deal")


@pytest.fixture
def server():
    """One for each test, since a server limits how often it is written to."""
    with Server() as server:
        yield server


def stored(server):
    return [entry[2:] for entry in Inbox(server.data).entries()]


def open_form(player):
    player.ready()
    player.press("Menu")
    player.page.locator("#menu").get_by_role("link", name=INVITATION).click()
    message = player.page.get_by_label("Your message", exact=True)
    expect(message).to_be_focused()
    return message


def send(player):
    player.button("Send").click()  # Unlike `press`, this needs no scripts in the page.
    expect(player.page.get_by_text("Your message has arrived")).to_be_visible()


def lose_the_answer(route):
    route.fetch()
    route.abort()


def test_a_message_outlives_a_lost_answer_and_takes_the_game_only_if_asked(over_http, server):
    player = over_http("/criss-cross", server=server, before=saved(RECORD))
    page = player.page
    open_form(player).press_sequentially("Huh? u r s")
    page.get_by_label("Email").fill("a@example.org")
    page.get_by_label("Include this game").check()
    page.route("**/feedback", lose_the_answer, times=1)
    player.press("Send")
    expect(page.locator(".contact-problem")).to_contain_text("Your text is kept")
    first = ("Huh? u r s", "a@example.org", RECORD.to_json())
    assert stored(server) == [first]

    player.open("/contact")
    expect(page.get_by_label("Criss Cross · Deal 1 · 1 move")).to_be_checked()
    expect(player.button("Use the game on the table")).to_be_hidden()
    player.open("/crescent")
    expect(open_form(player)).to_have_value("Huh? u r s")
    expect(page.get_by_label("Criss Cross · Deal 1 · 1 move")).to_be_checked()
    with page.expect_request("**/feedback") as again:
        send(player)
    assert again.value.post_data_json["record"] == RECORD.to_dict()
    assert "demilune.draft" not in player.storage()
    player.press("Back to the game")

    page.locator("footer").get_by_role("link", name=INVITATION).click()
    page.get_by_label("Your message", exact=True).fill("No game this time")
    send(player)
    assert stored(server) == [first, ("No game this time", None, None)]


def test_a_draft_takes_the_game_on_the_table_only_when_told_to(over_http, server):
    without_its_game = {"format": 1, "token": "1-2-3-4", "message": "Odd", "reply": "", "attach": True}
    player = over_http("/criss-cross", server=server, before=saved(RECORD))
    player.page.evaluate("draft => localStorage['demilune.draft'] = JSON.stringify(draft)", without_its_game)
    expect(open_form(player)).to_have_value("Odd")
    expect(player.page.get_by_label("Include this game")).not_to_be_checked()
    player.page.get_by_label("Include this game").check()
    player.page.keyboard.press("Escape")
    player.make("deal")
    open_form(player)
    player.press("Use the game on the table")
    send(player)
    assert stored(server) == [("Odd", None, RECORD.play("deal").to_json())]


def test_only_a_whole_press_outside_a_dialog_closes_it(visit):
    player = visit("/criss-cross")
    message, mouse = open_form(player), player.page.mouse
    message.fill("Some words to select")
    box = message.bounding_box()
    inside, outside = (box["x"] + 100, box["y"] + 20), (5, 5)
    for start, end in (outside, inside), (inside, outside), (outside, outside):
        assert message.is_visible()
        mouse.move(*start)
        mouse.down()
        mouse.move(*end, steps=2)
        mouse.up()
    expect(message).to_be_hidden()


def test_the_page_works_with_scripts_without_them_and_without_storage(over_http, server):
    blocked = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('Blocked'); }})"
    ways = {"Scripts": {}, "None": {"java_script_enabled": False}, "No storage": {"before": blocked}}
    for text, way in ways.items():
        player = over_http("/contact", server=server, **way)
        player.page.get_by_label("Your message", exact=True).fill(text)
        player.page.get_by_label("Email").fill("nobody")
        player.button("Send").click()
        expect(player.page.get_by_role("alert")).to_contain_text("not an email address")
        player.page.get_by_label("Email").fill("")
        send(player)
    assert stored(server) == [(text, None, None) for text in ways]
