"""Puzzles and the course, at the table."""

import json
from dataclasses import replace

from playwright.sync_api import expect

from demilune import deal
from demilune.coach.habits import HABITS
from demilune.dealing.puzzles import read_puzzles
from demilune.engine.puzzles import list_puzzles
from demilune.site.texts import read_course
from tests.support.looks import check_fit
from tests.support.messages import tell
from tests.support.player import UPRIGHT, saved

GAME = deal("crescent", 1).play("shuffle")
PUZZLES = read_puzzles("crescent")
NUMBERS = {each["habit"]: each["numbers"] for each in list_puzzles({"game": "crescent"})["habits"]}


def progress(player):
    return json.loads(player.storage()["demilune.puzzles.crescent"])


def be_shown(player):
    player.press("Show me")
    while player.status == "playing":
        before = player.moves
        player.page.locator("[data-practice=shown] #dock .primary").click()
        player.page.wait_for_selector(f"[data-moves]:not([data-moves='{before}'])")


def test_a_puzzle_is_lost_taken_back_and_won_while_the_game_waits(visit):
    first, second = NUMBERS["keep-piles"][:2]
    puzzle = PUZZLES[first - 1]
    start, line = puzzle.record("crescent"), puzzle.line.split()
    player = visit("/crescent?puzzle=0", before=saved(GAME))
    dock, before = player.page.locator("#dock"), player.game()["lines"]
    expect(player.notice).to_contain_text("A puzzle is a whole number from 1 to")
    assert player.sees(GAME)

    assert player.open(f"/crescent?puzzle={first}").sees(start)
    player.ready()
    player.page.keyboard.press("h")
    player.reach_the_move()
    player.make(puzzle.natural)
    expect(dock).to_contain_text("That loses")
    player.reload()
    assert player.sees(start.play(puzzle.natural))
    for language in "Deutsch", "English":
        with player.page.expect_navigation():
            player.page.locator("footer").get_by_role("link", name=language).click()
        assert player.meets("[data-practice=lost]").sees(start.play(puzzle.natural))
    player.press("Take it back")
    assert player.sees(start)
    player.play(line)
    expect(dock).to_contain_text("Solved")
    assert progress(player)["solved"] == [first]

    player.press("Next puzzle")
    assert player.sees(PUZZLES[second - 1].record("crescent"))
    player.press("My game")
    assert player.sees(GAME)
    assert (player.game()["lines"], player.page.url) == (before, f"{player.url}/crescent")
    assert player.open("/crescent?puzzle=keep-piles").page.url.endswith(f"?puzzle={second}")


def test_the_coach_answers_a_losing_move_that_is_not_the_first(visit):
    position = next(each for each in read_puzzles("crescent", "lessons") if each.habit == "keep-piles")
    moves = ["p1-p12", "p12-p1", "p12-dD"]
    player = visit("/crescent?lesson=keep-piles")
    player.play(moves)
    expect(player.page.locator("#dock")).to_contain_text("That loses")
    player.press("Take it back")
    assert player.sees(replace(position.record("crescent"), moves=tuple(moves[:2])))


def test_a_losing_shuffle_says_that_the_piles_have_changed_and_a_win_counts_once_it_is_found(visit):
    position = next(each for each in read_puzzles("crescent", "lessons") if each.habit == "work-first")
    player = visit("/crescent?lesson=work-first", UPRIGHT).ready()
    dock = player.page.locator("#dock")
    player.make("shuffle")
    expect(dock).to_contain_text("the piles before you shuffled.")
    expect(dock).to_contain_text("get the 10♣")  # Not the 9♣, which the shuffle has brought up.
    expect(player.page.locator("[data-called]")).to_have_count(1)
    tell(player, "notify", "That card is covered.")
    heading = dock.locator(".title").bounding_box()
    assert player.notice.bounding_box()["y"] >= heading["y"] + heading["height"]
    player.press("Take it back")
    for move in position.line.split():
        if "That wins" not in dock.inner_text():
            player.make(move)
    assert (player.status, progress(player)["lessons"]) == ("playing", ["work-first"])


def test_a_newcomer_is_offered_the_rules_and_goes_on_through_the_course(visit):
    player = visit("/crescent?deal=1", UPRIGHT)
    dock = player.page.locator("#dock")
    assert player.sees(deal("crescent", 1))
    assert min(card["width"] for card in check_fit(player, UPRIGHT)["cards"]) >= 44
    player.ready()
    player.press("Learn")
    expect(dock).to_contain_text("The rules")
    expect(dock.get_by_role("button")).to_have_text(["Close"])
    player.make("p6-p7")
    expect(dock).to_contain_text("Not yet")
    player.make("shuffle")
    expect(dock).to_contain_text("You have left the lesson’s moves.")
    player.press("Take it back")
    for moves, words in read_course("crescent")["rules"]["guide"]:
        expect(dock).to_contain_text(words[:5])
        player.play(moves.split())
    player.press("Lessons")
    expect(player.button("Finish before you shuffle: 0 of 4 done")).to_be_focused()
    player.press("Keep your piles: 0 of 4 done")
    player.wait_for(0)
    be_shown(player)
    player.press("Try a puzzle")
    assert player.sees(PUZZLES[NUMBERS["keep-piles"][0] - 1].record("crescent"))

    player.press("Lessons")
    expect(player.button("Keep your piles: 1 of 4 done")).to_be_visible()
    player.press("Today’s puzzle: Not solved yet")
    expect(dock).to_contain_text("Find the win Puzzle of")
    before = dock.inner_text()
    be_shown(player)
    [(title, advice)] = [
        map(str, habit) for habit in HABITS.values() if f"Solved: {habit.title}" in dock.inner_text()
    ]
    assert title not in before and advice not in before
    assert (progress(player)["lessons"], len(progress(player)["days"])) == (["rules", "keep-piles"], 1)
    player.press("Close")
    assert player.sees(deal("crescent", 1))
    expect(player.page.locator("#lesson")).to_be_hidden()


def test_a_puzzle_shows_only_the_piles_in_use_and_large_until_the_game_is_back(visit):
    player = visit("/crescent?puzzle=5", UPRIGHT)
    player.ready()
    shown = player.page.locator("[data-pile]:visible")
    names = shown.evaluate_all("all => all.map(pile => pile.dataset.pile)")
    assert names == ["p2", "p7", "p10", "p16", "uD", "uH", "dD", "dH"]
    for size in player.each_size():
        assert shown.first.bounding_box()["width"] >= 70, size
    shown.first.focus()
    for _ in names:
        player.page.keyboard.press("ArrowRight")
    expect(shown.first).to_be_focused()
    player.press("Close")
    expect(shown).to_have_count(24)
