"""No text is cut off or lies on other text, in any window: in any language, or with settings on."""

import json
import re
from itertools import cycle, pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

from demilune import deal
from demilune.games import GAMES
from demilune.languages import languages, speaking
from demilune.records.links import position_link
from demilune.rules.message import Message
from scripts.environment import ROOT
from tests.support.asking import cut
from tests.support.losses import LOSSES
from tests.support.messages import tell
from tests.support.player import SIDEWAYS, UPRIGHT, saved, settings
from tests.support.stores import play
from tests.support.wins import WINS

FINDER = (Path(__file__).parents[1] / "support/text_faults.js").read_text(encoding="utf-8")
PHONES = [(320, 568), (375, 553), UPRIGHT, (568, 320), SIDEWAYS]
# Each width at which the frame changes is here at its tightest.
WINDOWS = [*PHONES, (600, 900), (861, 700), (1101, 700), (1281, 800), (1366, 650), (1501, 800), (1920, 1080)]
SWITCHES = "large-print", "timer", "counter", "left-handed", "four-colour", "contrast", "live"
LOOKS = {
    "English": "",
    "everything on": settings(dict.fromkeys(SWITCHES, True)),
    "de": 'if (location.host) localStorage["demilune.language"] = "de";',
}
EVERY_LOOK = LOOKS | {
    code: f'if (location.host) localStorage["demilune.language"] = "{code}";'
    for code in languages()
    if code != "en"
}
# The labels of a message's buttons, or of the dock's.
LABELS = re.compile(r'(?:label: |offerOf\("[\w-]+", )t\(("[^"]*")\)')
EACH_MESSAGE = """messages => messages.flatMap(([text, labels]) => {
    frame.notify(text, labels.map(label => ({label, run() {}})));
    return textFaults(document.querySelector(".strip"));
})"""
DIALOGS = "menu games how new settings today coach statistics share course keys enter contact"
CLICK = "name => document.querySelector(`[data-do=${name}]`).click()"
STRIP = "document.querySelector('.strip').offsetHeight"


def faults(player, sizes=WINDOWS):
    return [
        f"{size}: {fault}"
        for size in player.each_size_from_here(sizes)
        for fault in player.page.evaluate("textFaults()")
    ]


def sit(visit, looks, record):
    prefix = f"/{looks}" if looks in languages() else ""
    player = visit(f"{prefix}/{record.game}", UPRIGHT, before=FINDER + EVERY_LOOK[looks] + saved(record))
    player.url += prefix
    player.ready()
    return player


@pytest.fixture
def way_in(visit, over_http):
    """The shared engine speaks only English and German."""
    return lambda looks: over_http if looks in {*EVERY_LOOK} - {*LOOKS} else visit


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
def test_restarts_message_fits_the_strip_as_it_stands(visit, looks):
    player = sit(visit, looks, cut(WINS["crescent"], 5))
    quiet = [player.page.evaluate(STRIP) for _ in player.each_size(WINDOWS)]
    player.page.evaluate(CLICK, "restart")
    expect(player.notice.locator("button")).to_have_count(2)
    for size, height in zip(player.each_size(WINDOWS), quiet, strict=True):
        assert player.page.evaluate(f"[textFaults(), {STRIP}]") == [[], height], size


@pytest.mark.parametrize("language", languages())
def test_every_message_fits_with_every_button(way_in, language):
    """Each sentence that a script can say is shown, with the next two labels in turn."""
    scripts = "".join(path.read_text("utf-8") for path in (ROOT / "page/scripts").rglob("*.js"))
    with speaking(language):
        said, labels = (
            [str(Message(json.loads(each))) for each in sorted({*found}) if "{" not in each]
            for found in (re.findall(r'\bt\(("[^"]*\.")\)', scripts), LABELS.findall(scripts))
        )
    pairs = cycle(pairwise(labels))
    messages = [(text, next(pairs)) for text in said]
    assert len(messages) > len(labels) > 20
    player = sit(way_in(language), language if language != "en" else "English", cut(WINS["crescent"], 5))
    tell(player, "dismiss")
    for size in player.each_size([PHONES[0], PHONES[3]]):
        assert player.page.evaluate(EACH_MESSAGE, messages) == [], size


@pytest.mark.parametrize("looks", EVERY_LOOK)
def test_plan_dialogs_endings_lessons_and_the_home_page(way_in, looks):
    player, found = sit(way_in(looks), looks, cut(WINS["crescent"], 5)), []
    sizes = [(320, 568), UPRIGHT, (568, 320), SIDEWAYS, (1281, 800)]
    quiet = [player.page.evaluate(STRIP) for _ in player.each_size(sizes)]
    player.page.evaluate(CLICK, "plan")
    player.meets(".planning")
    for size, height in zip(player.each_size(sizes), quiet, strict=True):
        assert player.page.evaluate(f"[textFaults(), {STRIP}]") == [[], height], size
    # No dialog depends on the table behind it, which would be most of the cost of each new size.
    player.page.evaluate("document.querySelector('.table').style.contentVisibility = 'hidden'")
    for name in DIALOGS.split():
        player.page.evaluate(CLICK, name)
        player.until("() => document.querySelector('dialog[open]')")
        player.page.evaluate("document.querySelectorAll('details').forEach(fold => (fold.open = true))")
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
    # Only the player's own games speak of the road.
    for n, ended, ready in (1, WINS["crescent"], ".moons"), (2, LOSSES["crescent"], ".road-line button"):
        player.page.evaluate("text => localStorage['demilune.play.p'] = text", json.dumps(play(n, ended)))
        player.open(f"/crescent#game=p{n}").meets(ready)
        found += [f"{ready} {fault}" for fault in faults(player, sizes)]
    assert not found, "\n".join(found)


def test_a_review_keeps_its_buttons_in_the_window(visit):
    player = sit(visit, "de", deal("criss-cross", 5).play(*["deal"] * 48))
    player.page.evaluate(CLICK, "review")
    player.page.locator("#dock .primary").click()
    player.page.locator("#dock .habit").wait_for()
    for size in player.each_size(PHONES):
        assert player.page.evaluate("textFaults()") == [], size
        for button in player.page.locator("#dock .button").all():
            expect(button).to_be_in_viewport(ratio=1)


def test_text_that_does_not_fit_is_found(visit):
    player = sit(visit, "de", cut(WINS["crescent"], 5))
    player.page.evaluate("""() => {
        document.querySelector("[data-do=hint]").style.cssText = "flex: 0 0 10px";
        document.querySelector(".foundation .caption").style.top = "50%";
    }""")
    found = player.page.evaluate("textFaults()")
    assert '"Tipp" is cut off by control' in found
    assert any("↑" in fault and "lies on" in fault for fault in found)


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
