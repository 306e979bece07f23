"""Choosing a language, and a made-up one that shows up any English outside the catalogue."""

import re

from playwright.sync_api import expect

from demilune import deal
from demilune.games import GAMES
from demilune.records.links import position_link
from tests.support.asking import cut
from tests.support.languages import MADE_UP, german, package_with_a_made_up_language
from tests.support.losses import LOSSES, THROWN_AWAY
from tests.support.player import UPRIGHT, saved
from tests.support.servers import Server
from tests.support.wins import WINS

CLICK = "name => document.querySelector(`[data-do=${name}]`).click()"
# All that is in the page for the eye or the ear, hidden or not.
WORDS = """() => {
    const page = document.documentElement.cloneNode(true);
    for (const other of page.querySelectorAll("[hreflang], .sprite, noscript")) other.remove();
    const names = ["aria-label", "aria-valuetext", "title", "placeholder", "alt", "data-note", "data-top"];
    return [...page.querySelectorAll("*")].flatMap(element => [
        ...names.map(name => element.getAttribute(name)),
        ...[...element.childNodes].map(node => node.data),
    ]).join(" ");
}"""
NAMES = {"Demilune", "Vegas", *" ".join(game.title for game in GAMES.values()).split()}


def test_the_browsers_language_is_offered_once_and_nobody_is_redirected(over_http):
    player = over_http("/crescent?deal=1", UPRIGHT, locale="fr-CH")
    offer = player.page.locator("#language-offer")
    expect(offer).to_contain_text("français")
    assert player.page.url.endswith("/crescent?deal=1")
    assert (
        player.page.evaluate("document.querySelector('.table').getBoundingClientRect().bottom") == UPRIGHT[1]
    )
    player.reload()
    expect(offer).to_have_count(0)
    for locale in "en-US", "ja":
        expect(over_http("/", locale=locale).page.locator("#language-offer")).to_have_count(0)


def test_a_game_goes_on_in_another_language_which_loads_only_its_own_words(visit):
    record = deal("crescent", 1).play("p13-uD")
    player = visit("/crescent", before=saved(record))
    player.use_tool("Settings")
    player.page.locator("#settings").get_by_role("link", name="Deutsch").click()
    player.page.wait_for_url("**/de/crescent")
    assert player.seated().sees(record)
    expect(player.page.locator("[data-pile=p1]")).to_have_accessible_name(re.compile("oben Karo-Dame"))
    player.drag("p1", "p2")
    expect(player.notice).to_have_text(german("Piles build in suit, one rank up or down."))
    loaded = " ".join(player.page.evaluate("performance.getEntriesByType('resource').map(it => it.name)"))
    assert set(re.findall(r"languages/(\w+)", loaded)) == {"de"}

    player.page.evaluate(CLICK, "share")
    expect(player.page.locator("[data-shares=position] input")).to_have_value(
        player.url + position_link(record)
    )
    player.open("/de/crescent?puzzle=12").ready()
    player.page.evaluate(CLICK, "share")
    expect(player.page.locator("[data-shares=deal] input")).to_have_value(f"{player.url}/crescent?puzzle=12")
    expect(player.page.locator("footer .aside")).to_contain_text("KI")
    player.open("/crescent/rules#shuffles").page.locator("#language-offer a").click()
    player.page.wait_for_url("**/de/crescent/rules#shuffles")


def test_a_made_up_language_needs_no_code_and_leaves_no_english(over_http, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(package_with_a_made_up_language(tmp_path)))
    found = set()

    def read(ready=None):
        if ready:
            page.locator(ready).first.wait_for(state="attached")
        found.update(re.findall(r"[A-Za-z]{3,}", re.sub(r"http\S+", "", page.evaluate(WORDS))))

    def press(command, ready):
        page.evaluate(CLICK, command)
        read(ready)
        page.keyboard.press("Escape")

    with Server() as server:
        player = over_http(
            f"/{MADE_UP}/crescent", server=server, before=saved(cut(WINS["crescent"], -8)), locale=MADE_UP
        )
        page, player.url = player.page, f"{server.url}/{MADE_UP}"
        player.ready()
        for command in "games", "new", "today", "coach", "statistics", "course", "words", "enter", "share":
            press(command, "dialog[open]")
        press("verdict", "#notice .button, #notice p:has-text('.')")
        player.drag("uC", "uD")
        player.make(WINS["crescent"].moves[-8])
        for game in GAMES:
            player.open(position_link(cut(WINS[game], -6))).ready()
            player.make(WINS[game].moves[-6])
            press("hint", "#notice [data-piles]")
            page.keyboard.press("p")
            page.keyboard.press("m")
            press("words", "dialog[open]")
        # No pair shows in this deal, so its lesson invites a move that names no card.
        player.open("/criss-cross?deal=1").ready()
        page.evaluate(CLICK, "lesson")
        for _ in "12":
            page.evaluate(CLICK, "lesson-next")
        read("[data-pile=stock].hinted")
        player.open(position_link(THROWN_AWAY)).page.locator("#ending h2").wait_for()
        page.evaluate(CLICK, "review")
        read("#dock .pin")
        for _ in "123":
            page.locator("#dock .actions button").first.click()
            read()
        pages = {
            position_link(WINS["klondike"]): "#ending h2",
            position_link(LOSSES["criss-cross"]): "#ending h2",
            "/crescent?puzzle=today": "#dock .title",
            "/crescent?lesson=rules": "#dock .title",
            "/spider?deal=0": "#notice p",
            "/": "#run:not(:empty)",
        }
        assert player.page.request.get(f"{server.url}/uk-ua/Privacy").url == f"{player.url}/privacy"
        for path, ready in (
            pages | dict.fromkeys(["/klondike/rules", "/privacy", "/contact", "/no"])
        ).items():
            player.open(path)
            read(ready)
    assert found - NAMES == set()
    assert "Demilune" in found
