"""What is said of cards that move by themselves."""

from dataclasses import replace

from playwright.sync_api import expect

from demilune import replay
from tests.support.player import saved
from tests.support.wins import WINS


def test_a_finished_run_is_spoken_when_it_leaves_and_not_before(visit):
    win = WINS["spider"]
    games = [replace(win, moves=win.moves[:count]) for count in range(len(win.moves) + 1)]
    finish = next(count for count, game in enumerate(games) if replay(game).layout["done"])
    player = visit("/spider", before=saved(games[finish - 2]))
    player.page.get_by_role("application").wait_for()
    player.play(win.moves[finish - 2 : finish])
    lines = player.page.locator("#spoken p")
    expect(lines.last).to_contain_text("A finished run leaves the table.")
    assert ["finished run" in line for line in lines.all_text_contents()] == [False, True]
