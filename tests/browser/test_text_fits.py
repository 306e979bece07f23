"""No text is cut off or lies on other text, in any window: in English or German, or with settings on."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from demilune import deal
from demilune.games import GAMES
from demilune.records.links import position_link
from tests.support.asking import cut
from tests.support.losses import LOSSES
from tests.support.player import SIDEWAYS, UPRIGHT, saved, settings
from tests.support.wins import WINS

FINDER = (Path(__file__).parents[1] / "support/text_faults.js").read_text(encoding="utf-8")
PHONES = [(320, 568), (375, 553), UPRIGHT, (568, 320), SIDEWAYS]
# Each width at which the frame changes is here at its tightest.
WINDOWS = [*PHONES, (600, 900), (861, 700), (1101, 700), (1281, 800), (1366, 650), (1501, 800), (1920, 1080)]
SWITCHES = "large-print", "timer", "counter", "left-handed", "four-colour", "contrast", "live"
LOOKS = {
    "English": "",
    "everything on": settings(dict.fromkeys(SWITCHES, True)),
    "German": 'localStorage["demilune.language"] = "de";',
}
CLICK = "name => document.querySelector(`[data-do=${name}]`).click()"
BAR = "document.querySelector('.bar').offsetHeight"


def faults(player, sizes=WINDOWS):
    return [
        f"{size}: {fault}"
        for size in player.each_size(sizes)
        for fault in player.page.evaluate("textFaults()")
    ]


def sit(visit, looks, record):
    prefix = "/de" if looks == "German" else ""
    player = visit(f"{prefix}/{record.game}", UPRIGHT, before=FINDER + LOOKS[looks] + saved(record))
    player.url += prefix
    player.ready()
    return player


@pytest.mark.parametrize("looks", LOOKS)
def test_every_table(visit, looks):
    player, found = sit(visit, looks, cut(WINS["crescent"], -16)), []
    found += faults(player)
    others = [cut(WINS[game], 12) for game in list(GAMES)[1:]]
    for record in *others, deal("criss-cross", 1, open=True).play(*["deal"] * 9):
        player.open(position_link(record)).ready()
        player.page.evaluate("document.querySelector('#notice').replaceChildren()")
        found += [f"{record.game} {fault}" for fault in faults(player, [*PHONES, (861, 700), (1366, 650)])]
    assert not found, "\n".join(found)


@pytest.mark.parametrize("looks", LOOKS)
def test_restarts_message_fits_the_bar_as_it_stands(visit, looks):
    player = sit(visit, looks, cut(WINS["crescent"], 5))
    quiet = [player.page.evaluate(BAR) for _ in player.each_size(WINDOWS)]
    player.page.evaluate(CLICK, "restart")
    expect(player.notice.locator("button")).to_have_count(2)
    for size, height in zip(player.each_size(WINDOWS), quiet, strict=True):
        assert player.page.evaluate(f"[textFaults(), {BAR}]") == [[], height], size


@pytest.mark.parametrize("looks", LOOKS)
def test_dialogs_endings_lessons_and_the_home_page(visit, looks):
    player, found = sit(visit, looks, cut(WINS["crescent"], 5)), []
    sizes = [(320, 568), UPRIGHT, (568, 320), SIDEWAYS, (1281, 800)]
    for name in "menu", "games", "new", "settings", "today", "coach", "statistics", "share", "course", "keys":
        player.page.evaluate(CLICK, name)
        player.page.locator("dialog[open]").wait_for()
        found += [f"{name} {fault}" for fault in faults(player, sizes)]
        player.page.keyboard.press("Escape")
    pages = {
        "/crescent?lesson=rules": "#dock .title",
        "/klondike?deal=1": "[role=application]",
        position_link(WINS["crescent"]): "#ending h2",
        position_link(LOSSES["criss-cross"]): "#ending h2",
        "/": "#run:not(:empty)",
    }
    for path, ready in pages.items():
        player.open(path).page.locator(ready).wait_for()
        found += [f"{path[:20]} {fault}" for fault in faults(player, sizes)]
    assert not found, "\n".join(found)


def test_a_review_keeps_its_buttons_in_the_window(visit):
    player = sit(visit, "German", deal("criss-cross", 5).play(*["deal"] * 48))
    player.page.evaluate(CLICK, "review")
    player.page.locator("#dock .primary").click()
    player.page.locator("#dock .habit").wait_for()
    for size in player.each_size(PHONES):
        assert player.page.evaluate("textFaults()") == [], size
        for button in player.page.locator("#dock .button").all():
            expect(button).to_be_in_viewport(ratio=1)


def test_text_that_does_not_fit_is_found(visit):
    player = sit(visit, "German", cut(WINS["crescent"], 5))
    player.page.evaluate("""() => {
        document.querySelector("[data-do=hint]").style.cssText = "flex: 0 0 10px";
        document.querySelector(".board-note").style.translate = "0 -20px";
    }""")
    found = player.page.evaluate("textFaults()")
    assert '"Tipp" is cut off by control' in found
    assert any("von 104" in fault and "lies on" in fault for fault in found)


def test_wide_dialogs_keep_clear_of_a_notch(over_http):
    player = over_http("/crescent?deal=1", SIDEWAYS)
    player.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 59, "bottom": 21}})
    for dialog in player.page.locator("dialog").all():
        box = dialog.evaluate(
            "e => { e.showModal(); const box = e.getBoundingClientRect().toJSON(); e.close(); return box }"
        )
        assert box["left"] >= 59 and box["bottom"] <= SIDEWAYS[1] - 21


def test_a_newcomer_on_a_phone_sees_a_play_button_without_scrolling(visit):
    player = visit("/", UPRIGHT)
    for _, height in player.each_size([*PHONES[:3], SIDEWAYS]):
        box = player.page.get_by_role("link", name="Play Crescent").bounding_box()
        assert box["y"] + box["height"] <= height
