"""Winnable deals and daily deals, in the page."""

import json
from dataclasses import replace
from datetime import date

import pytest
from playwright.sync_api import expect

from demilune import Record, deal, replay
from demilune.dealing import daily_deal, proven_deals, usual_kind
from demilune.games import GAMES
from demilune.records.record import rules_of
from tests.support.player import SIDEWAYS, UPRIGHT, link, saved
from tests.support.stores import plays_in
from tests.support.wins import WINS

# In Auckland it is already the 25th.
CLOCK = """if (location.host) {
    const now = Date.parse(sessionStorage.now ?? "2026-12-24T20:00Z");
    Date = class extends Date { constructor(...given) { super(...(given.length ? given : [now])); } };
}"""
CHRISTMAS = daily_deal("crescent", date(2026, 12, 25))
BEGUN = deal("crescent", 1, shuffles=3).play("p13-uD")


def on_table(player):
    storage = player.storage()
    game = player.page.get_attribute(".table", "data-game")
    return json.loads(storage["demilune.play." + storage[f"demilune.current.{game}"]])


def is_proven(player, kind="winnable"):
    record = Record.from_dict(on_table(player)["record"])
    return record.deal in proven_deals(rules_of(record), kind)


def submit(player, name):
    player.press(name)
    expect(player.page.locator("#new-game")).to_be_hidden()


def test_each_game_starts_on_its_usual_kind_in_one_request(visit):
    player = visit("/privacy")
    for game in GAMES:
        player.open(f"/{game}")
        asked = player.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
        assert [url.rpartition("/")[2] for url in asked if url.endswith(("v1/deal", "v1/view"))] == ["deal"]
        assert usual_kind(game) == "any" or is_proven(player)
        player.press("New game")
        expect(player.page.locator("[name=kind]:checked")).to_have_value(usual_kind(game))


def test_the_kind_is_dealt_and_remembered(visit):
    player = visit("/criss-cross")
    for label, kind in ("by sound play", "sound"), ("with foresight", "foresight"):
        player.press("New game")
        player.page.get_by_label(label).check()
        submit(player, "Deal")
        assert is_proven(player, kind)
    player.page.evaluate("localStorage.removeItem('demilune.current.criss-cross'); sessionStorage.clear()")
    player.reload()
    assert is_proven(player, "foresight")
    player.press("New game")
    expect(player.page.get_by_label("with foresight")).to_be_checked()
    player.page.get_by_label("Deal number").fill("1")
    expect(player.page.get_by_label("with foresight")).to_be_disabled()
    submit(player, "Deal")
    assert player.sees(deal("criss-cross", 1))


def test_today_is_the_players_own_and_resumes(visit):
    player = visit("/crescent?daily=today", before=CLOCK + saved(BEGUN), timezone_id="Pacific/Auckland")
    assert player.sees(CHRISTMAS)
    expect(player.page.locator("#deal")).to_have_text("Daily · 25 Dec")
    assert on_table(player)["daily"] == "2026-12-25"
    player.make("shuffle")
    player.press("New game")
    submit(player, "Back to my last game")
    expect(player.page.locator("#deal")).to_have_text("Hard · Deal 1")
    assert player.open("/crescent?daily=2026-12-25").sees(CHRISTMAS.play("shuffle"))
    player.press("New game")
    submit(player, "Play today’s")
    assert player.sees(CHRISTMAS.play("shuffle"))
    assert on_table(player)["previous"] == "kept"


def test_a_day_can_be_played_once_it_has_begun_anywhere(visit):
    player = visit("/crescent?daily=2026-12-26", before=CLOCK + saved(BEGUN), timezone_id="Europe/London")
    expect(player.notice).to_contain_text("26 Dec is not out yet")
    assert player.sees(BEGUN)
    assert player.open("/crescent?daily=2026-12-25").sees(CHRISTMAS)
    player.press("New game")
    day = player.page.get_by_label("Day", exact=True)
    expect(day).to_have_attribute("max", "2026-12-24")
    day.fill("2026-03-09")
    submit(player, "Play 9 Mar")
    assert player.sees(daily_deal("crescent", date(2026, 3, 9)))
    player.reload()
    expect(player.page.locator("#deal")).to_have_text("Daily · 9 Mar")


def test_a_reload_after_midnight_keeps_the_game_and_offers_the_new_days(visit):
    player = visit("/crescent?daily=today", before=CLOCK, timezone_id="Europe/London")
    player.make("shuffle")
    player.page.evaluate("sessionStorage.now = '2026-12-25T00:01Z'")
    player.reload()
    assert player.sees(daily_deal("crescent", date(2026, 12, 24)).play("shuffle"))
    player.press("Play today’s")
    assert player.sees(CHRISTMAS)


@pytest.mark.parametrize(("own", "word"), [(BEGUN, "played"), (WINS["criss-cross"], "won")])
def test_a_link_to_a_deal_already_played_says_so_and_offers_its_start(visit, own, word):
    player = visit(f"/{own.game}", before=saved(own)).open(link(own))
    expect(player.notice).to_contain_text(f"You have {word} this deal before")
    player.reload()
    assert player.sees(own)
    assert "before" not in player.notice.inner_text()
    player.open(link(own)).press("Start afresh")
    assert player.sees(replace(own, moves=()))
    assert sorted(play["cursor"] for play in plays_in(player).values()) == [0, len(own.moves)]


def test_a_layout_has_no_difficulty(visit):
    layout = {name: list(cards) for name, cards in replay(BEGUN).layout.items()}
    typed = Record.from_dict({"game": "crescent", "options": {"shuffles": 3}, "layout": layout})
    expect(visit("/crescent", before=saved(typed)).page.locator("#deal")).to_have_text("Your layout")


def test_the_home_page_leads_to_todays_deal(visit):
    player = visit("/", before=CLOCK, timezone_id="Pacific/Auckland")
    player.page.get_by_role("link", name="today’s Criss Cross").click()
    player.page.wait_for_selector("[data-status]", state="attached")
    assert player.sees(daily_deal("criss-cross", date(2026, 12, 25)))


@pytest.mark.parametrize("size", [UPRIGHT, SIDEWAYS])
def test_the_dialog_fits_a_phone(visit, size):
    player = visit("/criss-cross", size)
    for game in "criss-cross", "crescent":
        player.open(f"/{game}").press("New game")
        for name in "Deal", "Play today’s":
            expect(player.button(name)).to_be_in_viewport(ratio=1)
    player.page.get_by_text("More options").click()
    expect(player.button("Deal")).to_be_in_viewport(ratio=1)
