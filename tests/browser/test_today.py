"""Today, a game's result and its trend, and challenges, in the page."""

from dataclasses import replace
from datetime import date

from playwright.sync_api import expect

from demilune import deal
from demilune.dealing.puzzles import daily_puzzle, read_puzzles
from tests.support.player import CLOCK, UPRIGHT, link, saved
from tests.support.stores import holding, open_statistics, play, won
from tests.support.wins import WINS

BEGUN = deal("crescent", 1, shuffles=3).play("p13-uD")
TOPS = "[...document.querySelectorAll('.today a, .showcase')].map(each => each.getBoundingClientRect().top)"


def test_a_returning_player_s_home_page_leads_with_today_and_does_not_shift(over_http):
    player = over_http("/", UPRIGHT)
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


def test_a_win_is_praised_and_statistics_finds_its_par_and_charts_the_trend(visit):
    win = WINS["crescent"]
    old = play(1, BEGUN, lost=1, habit="twins")
    player = visit(
        "/crescent", before=holding([old, play(2, BEGUN, lost=2)]) + saved(replace(win, moves=win.moves[:-1]))
    )
    player.make(win.moves[-1])
    expect(player.page.locator("#ending")).to_contain_text("Your first Crescent win, with no help.")
    dialog = open_statistics(player).page.locator("#statistics")
    expect(dialog).to_contain_text("41 cards home on average in your last 3 games")
    expect(dialog.get_by_role("img", name="Lost, 9 cards home. Won, ")).to_be_visible()
    expect(dialog.get_by_role("link", name="Practise")).to_have_attribute("href", "/crescent?puzzle=twins")
    assert player.eventually(lambda: player.game()["won"].get("shuffles"))["used"] == win.moves.count(
        "shuffle"
    )
    assert "helped" not in player.game()


def test_a_challenge_of_a_deal_that_is_won_shows_both_results_at_once(visit):
    win = WINS["criss-cross"]
    player = visit("/criss-cross", before=saved(win))
    for address in link(win) + "#challenge=1.20.3", "/criss-cross?deal=0#challenge=1.20.30.0.own":
        expect(player.open(address).notice).to_contain_text("That challenge can’t be opened")
        assert player.sees(win) and list(player.games()) == ["kept"]
    player.open(link(win) + "#challenge=1.20.30.0.own")
    assert player.sees(win) and list(player.games()) == ["kept"]
    results = player.page.locator("#ending dd")
    expect(results).to_have_text([f"won in {len(win.moves)} moves Ahead", "20 of 26 pairs made"])
    player.open(link(win) + f"#challenge=1.26.{len(win.moves)}.0.own")
    expect(results).to_contain_text(["Tied", "Tied", "20 of 26"])


def test_a_challenge_waits_for_a_friend_who_leaves_before_moving(visit):
    player = visit("/criss-cross?deal=7#challenge=1.20.30.0.own")
    player.open("/criss-cross?deal=8").make("deal")
    player.take_up("Deal 7")
    expect(player.page.locator("#deal")).to_have_text("Challenge · Deal 7")


def test_the_home_page_lists_the_unfinished_games_and_can_drop_one(visit):
    games = [
        play(n, deal(game, n).play("deal")) for n, game in enumerate(["spider", "canfield", "klondike"], 1)
    ]
    player = visit("/", UPRIGHT, before=holding(games))
    player.press("Remove Spider, Deal 1 · 1 move")
    expect(player.page.locator("#unfinished a")).to_have_count(1)
    player.reload()
    player.page.locator("#unfinished a").click()
    player.page.wait_for_selector("[data-game=canfield] [data-status]", state="attached")
    assert player.sees(deal("canfield", 2).play("deal"))


def test_a_reload_after_midnight_keeps_the_days_puzzle_and_its_moves(over_http):
    player = over_http("/crescent?puzzle=today", before=CLOCK, timezone_id="UTC")
    puzzle = read_puzzles("crescent")[daily_puzzle("crescent", date(2026, 12, 24)) - 1]
    player.make(first := puzzle.line.split()[0])
    player.page.evaluate("sessionStorage.now = '2026-12-25T00:01Z'")
    player.reload()
    assert player.sees(puzzle.record("crescent").play(first))
    player.use_tool("Share")
    expect(player.page.locator("[data-shares=deal] input")).to_have_value(player.page.url)
