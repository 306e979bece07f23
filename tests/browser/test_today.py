"""Today, a game's result and its trend, and challenges, in the page."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from demilune import deal
from tests.support.player import UPRIGHT, link, saved
from tests.support.stores import holding, open_statistics, play, plays_in, won
from tests.support.wins import WINS

BEGUN = deal("crescent", 1, shuffles=3).play("p13-uD")
TOPS = "[...document.querySelectorAll('.today a, .showcase')].map(each => each.getBoundingClientRect().top)"


def test_a_returning_player_s_home_page_leads_with_today_and_does_not_shift(visit):
    player = visit("/", UPRIGHT)
    page, today = player.page, player.page.get_by_role("region", name="Today")
    expect(today).to_be_hidden()
    dailies = [won(day, WINS["criss-cross"]) | {"daily": f"2026-03-0{day}"} for day in (1, 2)]
    page.evaluate(holding(dailies, {"demilune.puzzles.crescent": {"format": 1, "days": ["2026-03-02"]}}))
    page.evaluate(saved(BEGUN))
    page.clock.set_fixed_time("2026-03-02T12:00")
    page.route("**/home-page.js", lambda request: request.abort(), times=1)
    player.reload()
    unfilled = page.evaluate(TOPS)
    player.reload()
    expect(today).to_contain_text("2 days won in a row")
    assert page.evaluate(TOPS) == unfilled
    for name in "Today’s deal Criss Cross Won", "Today’s puzzle Crescent Solved":
        expect(today.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    today.get_by_role("link", name="Continue Crescent Deal 1 · 1 move").click()
    page.wait_for_selector("[data-status]", state="attached")
    assert player.sees(BEGUN)


def test_a_win_gets_its_par_unaided_and_statistics_leads_with_the_trend(visit):
    win = WINS["crescent"]
    old = play(1, BEGUN, lost=1, habit="twins")
    player = visit("/crescent", before=holding([old]) + saved(replace(win, moves=win.moves[:-1])))
    player.make(win.moves[-1])
    expect(player.page.locator("#ending")).to_contain_text(re.compile("would do|the fewest known"))
    dialog = open_statistics(player).page.locator("#statistics")
    expect(dialog).to_contain_text("57 cards home on average in your last 2 games")
    expect(dialog.get_by_role("img", name="Lost, 9 cards home. Won, ")).to_be_visible()
    expect(dialog.get_by_role("link", name="Practise")).to_have_attribute("href", "/crescent?puzzle=twins")
    plays = plays_in(player)
    assert plays["p1"] == old
    assert plays["kept"]["shuffles"]["used"] == win.moves.count("shuffle")
    assert "assisted" not in plays["kept"]


def test_a_challenge_starts_afresh_and_ends_with_both_results(visit):
    win = WINS["criss-cross"]
    player = visit("/criss-cross", before=saved(win))
    for address in link(win) + "#challenge=1.20.3", "/criss-cross?deal=0#challenge=1.20.30.0.own":
        expect(player.open(address).notice).to_contain_text("That challenge can’t be opened")
        assert player.sees(win) and list(plays_in(player)) == ["kept"]
    player.open(link(win) + "#challenge=1.20.30.0.own")
    assert player.sees(replace(win, moves=()))
    [id] = set(plays_in(player)) - {"kept"}
    player.page.evaluate(
        """([key, record]) => {
            const cursor = record.moves.length;
            localStorage[key] = JSON.stringify({...JSON.parse(localStorage[key]), record, cursor});
        }""",
        [f"demilune.play.{id}", win.to_dict()],
    )
    player.reload()
    results = player.page.locator("#ending dd")
    expect(results).to_have_text([f"won in {len(win.moves)} moves Ahead", "20 of 26 pairs made"])
