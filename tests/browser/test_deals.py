"""Winnable deals and daily deals, in the page."""

import json
from dataclasses import replace
from datetime import date

import pytest
from playwright.sync_api import expect

from demilune import Record, deal, replay
from demilune.dealing import daily_deal, proven_deals
from demilune.games import GAMES
from demilune.records.record import rules_of
from tests.support.player import CLOCK, SIDEWAYS, UPRIGHT, link, saved
from tests.support.stores import holding, won
from tests.support.stores import play as stored_play
from tests.support.wins import WINS

FIRST_KINDS = {"crescent": "habits", "criss-cross": "sound", "klondike": "fair"}
CHRISTMAS = daily_deal("crescent", date(2026, 12, 25))
BEGUN = deal("crescent", 1, shuffles=3).play("p13-uD")


def is_proven(player, kind="winnable"):
    record = Record.from_dict(player.game()["record"])
    return record.deal in proven_deals(rules_of(record), kind)


def submit(player, name):
    player.press(name)
    expect(player.page.locator("#new-game")).to_be_hidden()


def test_a_newcomer_gets_each_games_first_deal_in_one_request(over_http):
    player = over_http("/privacy")
    for game in GAMES:
        player.open(f"/{game}")
        asked = player.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
        assert [url.rpartition("/")[2] for url in asked if url.endswith(("v1/deal", "v1/view"))] == ["deal"]
        kind = FIRST_KINDS.get(game, "winnable")
        assert is_proven(player, kind)
        player.press("New game")
        expect(player.page.locator("[name=kind]:checked")).to_have_value(kind)


def test_a_newcomer_stays_on_easy_until_the_third_win_suggests_medium(visit):
    player = visit("/crescent", UPRIGHT)
    expect(player.page.locator("#deal")).to_contain_text("Easy")
    first = player.game()
    record = Record.from_dict(first["record"])
    assert record.deal in proven_deals(rules_of(record), "habits")
    record, (*moves, last) = replace(WINS["crescent"], moves=()), WINS["crescent"].moves
    wins = [won(n, replace(record, deal=5000 + n).play("shuffle")) for n in (1, 2)]
    player.open("/privacy").page.evaluate(
        "plays => plays.forEach(play => localStorage['demilune.play.' + play.id] = JSON.stringify(play))",
        [*wins, stored_play(3, record.play(*moves))],
    )
    player.open("/crescent#game=p3").make(last)
    player.press("Play Medium")
    expect(player.page.locator("#deal")).to_contain_text("Medium")
    assert is_proven(player)
    player.press("New game")
    expect(player.page.locator("[name=kind]:checked")).to_have_value("habits")


def test_the_open_stock_shows_in_order_on_a_phone_either_way_up(visit):
    player = visit("/criss-cross", UPRIGHT)
    player.press("New game")
    player.page.get_by_label("the whole stock shows").check()
    submit(player, "Deal")
    coming = replay(Record.from_dict(player.game()["record"])).layout["stock"][-2::-1]
    cards = player.page.locator(".board-note li")
    for width, height in UPRIGHT, SIDEWAYS:
        player.page.set_viewport_size({"width": width, "height": height})
        expect(cards).to_have_text([card[0].replace("T", "10") for card in coming])
        expect(cards.last).to_be_in_viewport(ratio=1)
        assert cards.evaluate_all("cards => cards.every(card => card.scrollWidth <= card.clientWidth)")


def test_the_kind_is_dealt_and_remembered(visit):
    player = visit("/criss-cross")
    for label, kind in ("Gentle", "sound"), ("Tricky", "foresight"):
        player.press("New game")
        player.page.locator("#new-game details").evaluate("fold => (fold.open = true)")
        player.page.get_by_label(label).check()
        submit(player, "Deal")
        assert is_proven(player, kind)
    player.page.evaluate("localStorage.removeItem('demilune.current.criss-cross'); sessionStorage.clear()")
    player.reload()
    assert is_proven(player, "foresight")
    player.press("New game")
    expect(player.page.locator("#custom-gist")).to_have_text("Kind of deal: Tricky")
    player.page.locator("#new-game summary").click()
    player.page.get_by_label("Deal number").fill("1")
    expect(player.page.get_by_label("Tricky")).to_be_disabled()
    submit(player, "Deal")
    assert player.sees(deal("criss-cross", 1))


def test_today_is_the_players_own_and_resumes(over_http):
    player = over_http("/crescent?daily=today", before=CLOCK + saved(BEGUN), timezone_id="Pacific/Auckland")
    assert player.sees(CHRISTMAS)
    expect(player.page.locator("#deal")).to_have_text("Daily, 25 Dec")
    assert player.game()["daily"] == "2026-12-25"
    player.make("shuffle")
    player.take_up("Deal 1")
    expect(player.page.locator("#deal")).to_have_text("Hard · Deal 1")
    assert player.open("/crescent?daily=2026-12-25").sees(CHRISTMAS.play("shuffle"))
    player.press("Today")
    player.page.get_by_role("link", name="Today’s deal Crescent Begun").click()
    assert player.sees(CHRISTMAS.play("shuffle"))


def test_a_day_can_be_played_once_it_has_begun_anywhere(over_http):
    player = over_http("/crescent?daily=2026-12-26", before=CLOCK + saved(BEGUN), timezone_id="Europe/London")
    expect(player.notice).to_contain_text("26 Dec is not out yet")
    assert player.sees(BEGUN)
    assert player.open("/crescent?daily=2026-12-25").sees(CHRISTMAS)
    player.press("Today")
    player.press("Earlier days")
    expect(player.button("24 Dec: Not played")).to_be_focused()
    player.press("9 Dec: Not played")
    expect(player.page.locator("#deal")).to_have_text("Daily, 9 Dec")
    player.reload()
    assert player.sees(daily_deal("crescent", date(2026, 12, 9)))


def test_a_reload_after_midnight_keeps_the_game_and_offers_the_new_days(over_http):
    player = over_http("/crescent?daily=today", before=CLOCK, timezone_id="Europe/London")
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
    assert sorted(each["lines"][0]["cursor"] for each in player.games().values()) == [0, len(own.moves)]


def test_a_layout_has_no_difficulty(visit):
    layout = {name: list(cards) for name, cards in replay(BEGUN).layout.items()}
    typed = Record.from_dict({"game": "crescent", "options": {"shuffles": 3}, "layout": layout})
    expect(visit("/crescent", before=saved(typed)).page.locator("#deal")).to_have_text("Your layout")


def test_the_home_page_leads_to_todays_deal(over_http):
    player = over_http("/", before=CLOCK, timezone_id="Pacific/Auckland")
    player.page.get_by_role("link", name="today’s Criss Cross").click()
    player.page.wait_for_selector("[data-status]", state="attached")
    assert player.sees(daily_deal("criss-cross", date(2026, 12, 25)))


@pytest.mark.parametrize("game", ["criss-cross", "crescent"])
def test_the_dialog_fits_a_phone(visit, game):
    player = visit(f"/{game}", UPRIGHT)
    player.press("New game")
    for _ in player.each_size([UPRIGHT, SIDEWAYS]):
        expect(player.button("Deal")).to_be_in_viewport(ratio=1)
    if game == "crescent":
        player.page.locator("#new-game summary").click()
        for _ in player.each_size([UPRIGHT, SIDEWAYS]):
            expect(player.button("Deal")).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(
    ("game", "kind"), [("klondike", "fair"), ("criss-cross", "sound"), ("nestor", "winnable")]
)
def test_a_newcomer_keeps_getting_kind_deals(visit, game, kind):
    player = visit(f"/{game}")
    for _ in range(2):
        assert is_proven(player, kind)
        assert player.game()["record"]["options"].get("draw", 1) == 1
        player.press("New game")
        submit(player, "Deal")


def test_the_third_win_offers_the_real_odds(visit):
    win, choices = WINS["criss-cross"], {"format": 1, "options": {}, "kind": "sound", "given": True}
    earlier = [won(number, deal("criss-cross", number).play("deal")) for number in (1, 2)]
    before = holding(earlier, {"demilune.choices.criss-cross": choices})
    player = visit("/criss-cross", before=before + saved(replace(win, moves=win.moves[:-1])))
    player.make(win.moves[-1])
    player.press("Try the real odds")
    player.wait_for(0)
    assert json.loads(player.storage()["demilune.choices.criss-cross"])["kind"] == "any"


def test_vegas_shows_its_score_and_the_passes_left(visit):
    player = visit("/klondike", before=saved(deal("klondike", 1).play("deal")))
    player.press("New game")
    player.page.get_by_label("Vegas three").check()
    submit(player, "Deal")
    expect(player.page.locator("#points")).to_have_text("Vegas −52")
    expect(player.page.locator("#deal")).to_contain_text("Vegas three")
    expect(player.page.locator("[data-pile=waste]")).to_have_text("3 passes")
