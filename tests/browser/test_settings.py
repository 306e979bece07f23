"""Each setting does what it says, at once and on the next visit."""

import colorsys
import json
import re

import pytest
from playwright.sync_api import expect

from demilune import deal, replay
from demilune.games import GAMES
from tests.support.looks import check_fit, choose, open_settings, style
from tests.support.player import SIDEWAYS, SIZES, UPRIGHT, saved

SPY = """window.heard = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) { heard++; start.call(this, when); };"""
TIME_FLIGHTS = """window.flights = [];
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (frames, timing) {
        if (this.matches(".card")) flights.push(timing.duration ?? timing);
        return animate.call(this, frames, timing);
    };"""


def having(text):
    return f"if (location.host) localStorage.setItem('demilune.settings', {json.dumps(text)})"


def rgb(player, selector, name="color"):
    colour = style(player, selector, name)
    return [float(part) / (1 if "srgb" in colour else 255) for part in re.findall(r"[\d.]+", colour)[:3]]


def dark(player):
    return max(rgb(player, "body", "backgroundColor")) < 0.3


def test_light_and_dark_follow_the_system_unless_overridden(over_http):
    player = over_http("/criss-cross?deal=1", color_scheme="dark")
    player.page.evaluate("document.documentElement.classList.add('shown')")
    assert dark(player)
    choose(player, "Light")
    assert not dark(player)
    choose(player, "System")
    assert dark(player)
    player.page.emulate_media(color_scheme="light")
    assert not dark(player)
    choose(player, "Dark")
    assert dark(player)


def test_looks_reach_other_tabs_and_are_worn_before_there_is_a_page_to_paint(over_http):
    watch = """new MutationObserver(() => {
        if (document.body) window.first ??= document.documentElement.dataset.felt ?? "default";
    }).observe(document, {subtree: true, childList: true})"""
    player = over_http("/criss-cross?deal=1", before=watch)
    rules = player.another_tab("/criss-cross/rules")
    choose(player, "Blue", "Stars")
    expect(rules.page.locator(".masthead")).to_have_css("background-color", "rgb(14, 41, 70)")
    for each in player, rules:
        each.reload()
        assert each.page.evaluate("first") == "blue"
    assert player.page.locator("[data-in=stock] use").first.get_attribute("href") == "#back-stars"
    expect(open_settings(player).get_by_label("Blue")).to_be_checked()


def test_four_colours_still_show_red_against_black(visit):
    player = visit("/crescent?deal=1")

    def inks():
        return {suit: colorsys.rgb_to_hsv(*rgb(player, f"[data-card$={suit}]")) for suit in "CDHS"}

    assert len(set(inks().values())) == 2
    choose(player, "Four colours")
    four = inks()
    assert len(set(four.values())) == 4
    assert {suit for suit, (hue, _, value) in four.items() if not 0.1 < hue < 0.9 and value > 0.7} == {*"DH"}


def test_high_contrast_by_setting_or_by_forced_colours(over_http):
    player = over_http("/crescent?deal=1")
    choose(player, "High contrast")
    assert rgb(player, ".felt", "backgroundColor") == rgb(player, "[data-card$=S]") == [0, 0, 0]
    forced = over_http("/crescent?deal=1", forced_colors="active")
    assert rgb(forced, "[data-card$=H]") == rgb(player, "[data-card$=H]") != [0, 0, 0]
    assert rgb(forced, ".card", "backgroundColor") == [1, 1, 1]
    expect(open_settings(forced).get_by_label("High contrast")).to_be_checked()


def test_motion_is_off_quick_or_slow_unless_the_system_stops_it(over_http):
    before = TIME_FLIGHTS + having('{"format": 1, "still": true}')
    player = over_http("/klondike?deal=1", before=before, reduced_motion="no-preference")

    def longest_flight():
        player.page.evaluate("flights = []")
        player.make("deal")
        return max(player.page.evaluate("flights"), default=0)

    def shown():
        field = open_settings(player).locator("#motion :checked")
        seen = field.input_value(), field.is_enabled()
        assert player.page.locator("#motion").get_by_text("by your system").is_visible() != seen[1]
        player.press("Close")
        return seen

    assert (longest_flight(), shown()) == (0, ("still", True))
    choose(player, "Quick")
    assert (quick := longest_flight()) > 0
    choose(player, "Off")
    assert longest_flight() == 0
    assert style(player, "#menu", "animationName") == "none"
    choose(player, "Slow")
    assert (longest_flight(), shown()) == (3 * quick, ("slow", True))
    player.page.emulate_media(reduced_motion="reduce")
    player.meets("[data-still]")
    assert (longest_flight(), shown()) == (0, ("still", False))


@pytest.mark.parametrize("game", ["criss-cross", "klondike", "spider", "canfield"])
def test_on_a_phone_the_stock_is_under_the_playing_thumb(visit, game):
    player = visit(f"/{game}?deal=1", UPRIGHT)
    for on_the_right in True, False:
        for size in player.each_size([SIDEWAYS, UPRIGHT]):
            x, _ = player.spot("stock")
            assert (x > size[0] / 2) == on_the_right
            assert (player.button("Undo").bounding_box()["x"] > size[0] / 2) == (
                on_the_right == (size == SIDEWAYS)
            )
            assert player.spot("p1")[0] < player.spot("p2")[0]
            check_fit(player, size)
        if on_the_right:
            choose(player, "Left-handed")


def test_large_print_has_bigger_ranks_words_and_buttons_and_two_rows_of_piles(visit):
    player, sizes = visit("/crescent?deal=1", UPRIGHT), [*SIZES, (1180, 820)]

    def measure():
        label = float(style(player, "[data-do=hint]", "fontSize").removesuffix("px"))
        return label, player.button("Skip the lesson").bounding_box()["width"]

    usual = [measure() for _ in player.each_size(sizes)]
    choose(player, "Large print")
    for size, (label, button) in zip(player.each_size(sizes), usual, strict=True):
        assert measure()[0] > label >= 13 and measure()[1] > button
        assert player.spot("p9")[1] > player.spot("p8")[1] and player.spot("p9")[0] < player.spot("p8")[0]
        assert player.page.locator("[data-card] use").first.get_attribute("href").startswith("#large-")
        check_fit(player, size)


def test_sounds_timer_and_counter_are_off_until_asked_for(visit):
    player = visit("/criss-cross?deal=1", before=SPY)
    player.make("deal")
    assert player.page.evaluate("heard") == 0
    choose(player, "Sounds", "Timer", "Move count")
    stored = json.loads(player.storage()["demilune.settings"])
    assert stored == {"format": 1, "sounds": True, "timer": True, "counter": True}
    player.play(["deal"] * 2)
    assert player.page.evaluate("heard") > 0
    choose(player, "Sounds")
    player.page.evaluate("heard = 0")
    player.make("deal")
    assert player.page.evaluate("heard") == 0


@pytest.mark.parametrize("text", ["{", '{"felt": "tartan", "back": 7}'])
def test_damaged_settings_give_the_usual_table(visit, text):
    player = visit("/criss-cross?deal=1", before=having(text))
    assert style(player, ".colophon", "backgroundColor") == "rgb(11, 51, 40)"
    assert player.page.locator("[data-in=stock] use").first.get_attribute("href") == "#back"
    expect(open_settings(player).get_by_label("Green")).to_be_checked()


def test_a_look_holds_for_the_visit_when_storage_is_full(visit):
    player = visit("/criss-cross?deal=1", before="Storage.prototype.setItem = () => { throw new Error() }")
    choose(player, "Dark")
    assert dark(player)


def test_an_enlarged_page_can_be_played_and_set(visit):
    sizes = (720, 450), (640, 320), (320, 256), (195, 332)
    player = visit("/crescent?deal=1", sizes[-1])
    player.press("Skip the lesson")
    expect(player.page.locator("#lesson")).to_be_hidden()
    for size in player.each_size(sizes):
        dialog = open_settings(player)
        assert dialog.evaluate("e => e.scrollWidth <= e.clientWidth")
        dialog.get_by_label("Left-handed").click()
        player.press("Close")
        check_fit(player, size)
        player.make(replay(deal("crescent", 1)).legal[0])
        player.press("Undo")
        player.wait_for(0)


def test_the_menu_is_short_and_the_title_leads_to_the_other_games(visit):
    player = visit("/crescent", before=saved(deal("crescent", 4_000_000_000)))
    expect(player.page.locator("#deal")).to_have_text("Medium")
    for button, dialog, entries in ("Menu", "#menu", 6), ("Crescent", "#games", len(GAMES)):
        player.page.keyboard.press("Escape")
        player.press(button)
        expect(player.page.locator(f"{dialog} .tiles > :is(a, button):visible")).to_have_count(entries)
        for _ in player.each_size():
            assert player.page.locator(dialog).evaluate("e => e.scrollHeight <= e.clientHeight")
    expect(player.page.locator("#menu")).to_contain_text("Deal 4000000000")
    player.page.locator("#games").get_by_role("link", name="Spider").click()
    expect(player.page.locator("h1")).to_have_text("Spider")


def test_a_newcomers_first_game_mentions_settings_once(visit):
    player = visit("/criss-cross?deal=1")
    player.press("Skip the lesson")
    player.play(["deal"] * 8)
    expect(player.notice).to_contain_text("are in Settings")
    player.reload()
    player.make("deal")
    expect(player.notice).to_be_empty()
