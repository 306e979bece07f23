"""Results, the Statistics dialog, and the timer."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from demilune import deal
from tests.support.player import UPRIGHT, saved
from tests.support.stores import figures, holding, open_statistics, play, won
from tests.support.wins import WINS

WIN = WINS["criss-cross"]
DEAL = deal("criss-cross", 33)
NEARLY = DEAL.play(*WIN.moves[:-1])
LAST = WIN.moves[-1]


def test_winning_undoing_and_winning_again_counts_once(visit):
    player = visit("/criss-cross", before=saved(NEARLY))
    player.make(LAST)
    player.press("Undo")
    player.wait_for(len(NEARLY.moves))
    player.make(LAST)
    figures(open_statistics(player), {"Played": 1, "Won": 1, "Won again": 0, "Fewest moves": len(WIN.moves)})


@pytest.mark.parametrize("by_hand", [True, False])
def test_closing_the_page_during_the_finish_counts_one_win(over_http, by_hand):
    player = over_http("/criss-cross", before=saved(NEARLY if by_hand else DEAL.play(*WIN.moves[:-2])))
    player.hold_answers()
    if by_hand:
        player.drag(*LAST.split("+"))
    else:
        player.press("Finish for me")
    other = player.another_tab("/criss-cross?deal=5")
    player.page.close()
    figures(open_statistics(other), {"Played": 1, "Won": 1})
    figures(other.open("/criss-cross?deal=33#statistics"), {"Played": 1, "Won": 1, "Won again": 0})


def test_two_tabs_follow_each_other_in_one_game(visit):
    one = visit("/criss-cross", before=saved(NEARLY))
    two = one.another_tab("/criss-cross")
    one.make(LAST)
    assert two.sees(WIN)
    one.press("Undo")
    assert two.sees(NEARLY)
    two.make(LAST)
    assert one.sees(WIN) and list(two.games()) == ["kept"]
    figures(open_statistics(two), {"Played": 1, "Won": 1, "Won again": 0})


def test_each_kind_of_result_is_counted_apart(visit):
    easy, hard = ([deal("crescent", n, shuffles=s).play("shuffle") for n in range(1, 7)] for s in (9, 3))
    history = [
        won(1, easy[0], moves=130, seconds=400),
        won(2, easy[1], moves=140, seconds=65),
        won(3, easy[1], moves=100, seconds=10),
        won(4, easy[2], moves=100, seconds=10, assisted=True),
        play(5, easy[3], lost=5),
        play(6, hard[0]),
        won(7, hard[1], moves=150, seconds=3700),
        won(8, hard[2], moves=1, seconds=1) | {"shared": True},
        play(9, hard[3]) | {"score": "damaged"},
        play(10, hard[4]),
    ]
    player = visit("/crescent#statistics", before=holding(history))
    figures(player, {"Played": 8, "Won": 4, "Win rate": "57%", "Unaided wins": 3, "Won again": 1})
    figures(
        player, {"Streak": 0, "Best streak": 3, "Longest streak": 2, "Best time": "1:05", "Fewest moves": 130}
    )
    figures(player, {"Time played": "1:09:45", "Average time to win": "13:57", "Average moves to win": 124})
    expect(player.page.locator("#chart i")).to_have_count(8)
    player.page.locator("#level").select_option("Hard")
    figures(player, {"Played": 3, "Won": 1, "Best time": "1:01:40"})
    player.page.locator("#statistics").get_by_role("link", name="Criss Cross").click()
    figures(player, {"Played": 0})


def test_a_win_after_a_hint_counts_but_sets_no_record(visit):
    player = visit("/criss-cross", before=saved(NEARLY))
    player.press("Hint")
    player.reach_the_move()
    player.eventually(lambda: "helped" in player.game())
    player.make(LAST)
    figures(open_statistics(player), {"Won": 1, "Win rate": "100%", "Unaided wins": 0, "Fewest moves": "–"})


def test_the_history_reviews_and_replays_and_the_game_in_play_waits(visit):
    in_play = deal("criss-cross", 2).play("deal")
    player = visit("/criss-cross#statistics", before=holding([won(1, WIN)]) + saved(in_play))
    player.press("Review Deal 33")
    expect(player.page.locator("#dock")).to_contain_text(f"After move {len(WIN.moves)}")
    assert player.sees(WIN)
    player.press("Done")
    assert player.sees(in_play)
    open_statistics(player).press("Replay Deal 33")
    assert player.sees(DEAL)
    assert player.games()["p1"]["won"]["moves"].split() == list(WIN.moves)


def test_reviewing_a_game_that_was_left_changes_no_figure_and_runs_no_clock(visit):
    left = play(1, deal("criss-cross", 2).play("deal"), seconds=4)
    player = visit("/criss-cross#statistics", before=holding([left, won(2, WIN)]))
    figures(player, {"Played": 2, "Win rate": "50%"})
    player.press("Review Deal 2")
    expect(player.page.locator("#dock")).to_be_visible()
    player.reload()
    player.page.evaluate("location.hash = 'statistics'")
    figures(player, {"Played": 2, "Win rate": "50%"})
    assert player.games()["p1"]["seconds"] == 4


def test_thirty_games_fit_a_phone_and_the_page_behind_keeps_still(visit):
    history = [won(n, deal("criss-cross", n).play("deal")) for n in range(1, 31)]
    player = visit("/criss-cross#statistics", size=UPRIGHT, before=holding(history))
    figures(player, {"Played": 30})
    assert player.page.locator("#statistics").evaluate("each => each.scrollWidth - each.clientWidth") == 0
    expect(player.page.locator("html")).to_have_css("overflow-y", "hidden")
    player.press("Close")
    expect(player.page.locator("html")).not_to_have_css("overflow-y", "hidden")


def test_the_counter_setting_reaches_another_tab(visit):
    player = visit("/criss-cross", before=saved(DEAL))
    expect(player.page.locator("#progress")).to_have_text("0 of 26 pairs made")
    expect(player.page.locator("#counter")).to_be_hidden()
    other = player.another_tab("/privacy")
    other.page.evaluate("localStorage['demilune.settings'] = JSON.stringify({format: 1, counter: true})")
    expect(player.page.locator("#counter")).to_be_visible()


def test_the_calendar_marks_days_and_opens_past_ones(over_http):
    player = over_http(
        "/criss-cross",
        before=holding(
            [won(1, WIN) | {"daily": "2026-02-09"}, won(2, WINS["nestor"]) | {"daily": "2026-02-08"}]
        ),
    )
    player.page.clock.set_fixed_time("2026-02-10T12:00:00")
    open_statistics(player).page.get_by_text("Daily deals", exact=True).click()
    expect(player.button("9 Feb: Won")).to_be_enabled()
    expect(player.button("11 Feb: Not played")).to_be_disabled()
    expect(player.page.locator("#days-running")).to_have_text("2 days won in a row, in any game.")
    expect(player.page.locator(".of-the-run")).to_have_text(["8", "9"])
    player.press("Earlier month")
    expect(player.button("Earlier month")).to_be_disabled()
    player.press("31 Jan: Not played")
    expect(player.page.locator("#deal")).to_have_text("Daily, 31 Jan")


def test_reset_asks_first_and_spares_other_games(visit):
    other = won(2, WINS["crescent"])
    player = visit("/criss-cross", before=holding([won(1, DEAL.play("deal")), other]) + saved(WIN))
    open_statistics(player).press("Reset")
    player.press("Cancel")
    figures(player, {"Played": 2})
    player.press("Reset")
    player.press("Erase them")
    figures(player, {"Played": 0})
    player.reload()
    assert player.sees(WIN)
    figures(open_statistics(player), {"Played": 0})
    assert player.games()["p2"]["won"]["at"] == other["won"]["at"]


def test_the_timer_starts_at_the_first_move_pauses_when_hidden_and_survives_a_reload(over_http):
    player = over_http("/criss-cross", before=saved(DEAL))
    page, timer = player.page, player.page.locator("#timer")
    expect(timer).to_be_hidden()
    expect(page.locator("#counter")).to_be_hidden()
    settings = json.dumps({"format": 1, "timer": True, "counter": True})
    page.evaluate("text => { localStorage['demilune.settings'] = text }", settings)
    player.stop_the_clock()
    player.reload()
    hide = """hidden => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    expect(timer).to_be_visible()
    page.clock.run_for(30_000)
    page.keyboard.press("d")  # Not `tap`, which takes over the page's clock.
    expect(page.locator("#counter")).to_have_text("1 move")
    expect(timer).to_have_text("0:00")
    page.clock.run_for(5_200)
    expect(timer).to_have_text("0:05")
    page.evaluate(hide, True)
    page.clock.run_for(60_000)
    page.evaluate(hide, False)
    page.clock.run_for(2_000)
    player.reload()
    expect(timer).to_have_text("0:07")


def test_a_vegas_balance_runs_across_games_until_it_is_reset(visit):
    vegas = [deal("klondike", n, draw=1, passes=1).play("deal") for n in (1, 2, 3)]
    scored = {"score": {"made": 12, "of": 52}}
    earlier = [play(n + 1, vegas[n], points={"vegas": won}, **scored) for n, won in enumerate([8, -32])]
    player = visit("/klondike?deal=3&draw=1&passes=1", before=holding(earlier))
    player.make("deal")
    expect(player.page.locator("#winnings")).to_have_text("Balance −76")
    figures(open_statistics(player), {"Vegas balance": "−76"})
    player.press("Reset the balance")
    player.press("Cancel")
    figures(player, {"Vegas balance": "−76"})
    player.press("Reset the balance")
    player.press("Reset")
    figures(player, {"Vegas balance": 0, "Played": 2})
    player.open("/klondike?deal=4&draw=1&passes=1").make("deal")
    figures(open_statistics(player), {"Vegas balance": "−52"})


def test_a_score_shows_at_the_table_and_the_end_and_is_kept_as_a_best(visit):
    win = WINS["spider"]
    points = 500 - len(win.moves) + 800
    player = visit("/spider", before=saved(replace(win, moves=win.moves[:-1])))
    expect(player.page.locator(".score span:visible")).to_have_count(3)
    player.make(win.moves[-1])
    expect(player.page.locator("#points")).to_have_text(f"Score {points:,}")
    expect(player.page.locator("#ending")).to_contain_text(f"Score {points:,}")
    figures(open_statistics(player), {"Best score": f"{points:,}"})
