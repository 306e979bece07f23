"""The road to Hard: on the home page, after a game, and through a lesson and back."""

import json
from dataclasses import replace

from playwright.sync_api import expect

from demilune import deal
from demilune.dealing import proven_deals
from demilune.dealing.puzzles import read_puzzles
from demilune.engine.puzzles import list_puzzles
from demilune.games import find_game
from demilune.rules.notation import write_move
from players.reader import HABITS, having, played_by
from tests.support.losses import LOSSES
from tests.support.player import UPRIGHT, saved
from tests.support.stores import holding, play

HARD = find_game("crescent", {"shuffles": 3})
GENTLE = proven_deals(HARD, "habits")


def thrifty_win():
    """On Easy, with no more shuffles than Hard has."""
    games = ((number, *played_by(having(HABITS), HARD, number)) for number in GENTLE)
    number, _, line = next(game for game in games if HARD.won(game[1]))
    return deal("crescent", number, shuffles=9).play(*(write_move(HARD, move) for move in line))


def test_an_easy_win_with_hards_shuffles_earns_hard_and_leads_to_a_gentle_deal(visit):
    win = thrifty_win()
    player = visit("/crescent", UPRIGHT, before=saved(replace(win, moves=win.moves[:-1]))).ready()
    player.make(win.moves[-1])
    sheet = player.page.locator("#ending")
    expect(sheet).to_contain_text("That is good enough for Hard. Win 2 more like it to move on.")
    expect(sheet.locator(".moons .met")).to_have_count(3)
    player.press("Play Hard")
    player.wait_for(0)
    record = player.game()["record"]
    assert record["options"]["shuffles"] == 3 and record["deal"] in set(GENTLE) - {win.deal}

    road = player.open("/").page.locator("#road")
    expect(road.locator("[aria-current=step]")).to_have_text("Hard")
    expect(road).to_contain_text("Hard: win 2 more to move on. The next deal is a gentle one.")
    road.get_by_role("link", name="Play Hard").click()
    dealt = player.meets("[data-moves]").game()
    assert dealt["kind"] == "habits" and dealt["record"]["deal"] in GENTLE
    player.reload()
    assert player.game()["id"] == dealt["id"]


def test_a_costly_habit_gets_three_puzzles_and_then_a_deal(visit):
    games = [
        play(n, LOSSES["crescent"], lost=n, score={"made": 12, "of": 104}, habit="knots") for n in (1, 2)
    ]
    learnt = {"demilune.puzzles.crescent": {"format": 1, "lessons": ["knots"]}}
    player = visit("/", before=holding(games, learnt))
    road = player.page.locator("#road")
    expect(road).to_contain_text("One habit cost your last two games: “Untie knots”.")
    road.get_by_role("link", name="Try three puzzles").click()
    [numbers] = (
        it["numbers"] for it in list_puzzles({"game": "crescent"})["habits"] if it["habit"] == "knots"
    )
    for number in "12":
        expect(player.page.locator("#deal")).to_have_text(f"Puzzle {number} of 3")
        player.meets("[data-practice=trying]").press("Skip")
    expect(player.page.locator("#deal")).to_have_text("Puzzle 3 of 3")
    player.ready().play(read_puzzles("crescent")[numbers[2] - 1].line.split())
    assert json.loads(player.storage()["demilune.puzzles.crescent"])["solved"] == [numbers[2]]
    player.press("Play Easy")
    expect(player.page.locator("#deal")).to_contain_text("Easy")


def test_a_loss_offers_a_lesson_quietly_and_another_games_player_sees_no_road(visit):
    lost = LOSSES["crescent"]
    player = visit("/crescent", before=saved(replace(lost, moves=lost.moves[:-1]))).ready()
    player.make(lost.moves[-1])
    expect(player.page.locator("#ending .primary")).to_have_text("See why")
    expect(player.page.locator("#ending")).to_contain_text("A lesson for you:")
    player.page.locator(".road-line button").click()
    player.meets("[data-practice=trying]")

    player = visit("/", before=saved(deal("klondike", 1).play("deal")))
    expect(player.page.locator("#continue")).to_contain_text("Continue Klondike")
    expect(player.page.locator("#road")).to_be_hidden()


def test_a_game_left_for_a_new_deal_gets_its_lesson_and_is_listed_but_not_continued(visit):
    learnt = {"demilune.puzzles.crescent": {"format": 1, "lessons": ["rules"]}}
    player = visit("/crescent", before=holding([], learnt) + saved(deal("crescent", 1))).ready()
    player.make("shuffle")
    player.press("New game")
    player.press("Deal")
    player.wait_for(0)
    page = player.open("/").page
    expect(page.locator("#road a")).to_have_text("Take the lesson")
    expect(page.locator("#continue")).to_contain_text("Play Crescent")
    expect(page.locator("#unfinished a")).to_contain_text("Deal 1 · 1 move")


def test_no_listed_deal_comes_twice(visit):
    *had, last = proven_deals(find_game("klondike", {"draw": 1}), "fair")
    games = [play(number, deal("klondike", number, draw=1).play("deal")) for number in had]
    player = visit("/klondike?draw=1&kind=fair", before=holding(games))
    expect(player.page.locator("#deal")).to_contain_text(f"Deal {last}")
