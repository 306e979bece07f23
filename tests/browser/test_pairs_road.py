"""Criss Cross's road, at the table: a measured ending, the lesson, the puzzles and the open deal."""

import json

from playwright.sync_api import expect

from demilune import deal, replay, solve
from demilune.dealing import proven_deals
from demilune.dealing.puzzles import read_puzzles
from demilune.games import find_game
from demilune.site.texts import read_course
from players.coached import plainly_played
from tests.support.asking import cut
from tests.support.player import UPRIGHT, saved
from tests.support.stores import holding, play
from tests.support.wins import WINS

GAME = "criss-cross"
PUZZLES = read_puzzles(GAME)
TRICKY = proven_deals(find_game(GAME, {"open": True}), "foresight")


def having_solved(*numbers):
    return holding([], {f"demilune.puzzles.{GAME}": {"format": 1, "solved": numbers}})


def test_a_loss_is_measured_and_praised_without_help_and_its_win_is_called_hindsight(visit):
    lost = plainly_played(deal(GAME, 221))
    earlier = play(1, deal(GAME, 12).play("deal"), lost=1, score={"made": 16, "of": 26})
    player = visit(f"/{GAME}", UPRIGHT, before=holding([earlier]) + saved(cut(lost, -1)))
    player.make(lost.moves[-1])
    ending = player.page.locator("#ending")
    expect(ending.locator("h2")).to_have_text("Your closest yet")
    expect(ending.locator("dd")).to_have_text(["22", "22", "16"])
    expect(ending).to_contain_text("No moves left. It would have taken hindsight to win.")
    expect(ending).to_contain_text("Try it with every card showing")
    assert "helped" not in player.game()
    player.press("Rewind")
    expect(player.notice).to_contain_text("This win is hindsight: it passes up a pair")


def test_a_review_says_why_the_chances_were_low_in_a_deal_that_always_pairing_wins(visit):
    lost = deal(GAME, 19351)
    while legal := replay(lost).legal:
        lost = lost.play("deal" if 9 <= len(lost.moves) < 13 else legal[0])
    player = visit(f"/{GAME}", before=saved(lost))
    expect(player.page.locator("#ending")).to_contain_text("You would have won by always pairing")
    player.press("See why")
    expect(player.page.locator("#dock")).to_contain_text("The chances do not know the cards to come")


def test_a_win_leads_quietly_to_the_lesson_and_that_to_a_puzzle(visit):
    win = WINS[GAME]
    player = visit(f"/{GAME}", before=saved(cut(win, -1)))
    player.make(win.moves[-1])
    expect(player.page.locator("#ending .primary")).to_have_text("New deal")
    player.press("Try it with every card showing")
    dock = player.page.locator("#dock")
    for moves, words in read_course(GAME)["read-ahead"]["guide"]:
        expect(dock).to_contain_text(words[:12])
        player.play(moves.split())
    player.press("Try a puzzle")
    assert player.sees(PUZZLES[0].record(GAME))
    player.press("Lessons")
    expect(player.button("Puzzles of 12 cards: 0 of 100")).to_be_focused()


def test_a_third_puzzle_leads_to_the_next_size_after_a_trap_that_is_not_its_first_move(visit):
    number, puzzle = next((n, each) for n, each in enumerate(PUZZLES, 1) if " " in each.natural)
    natural, line = puzzle.natural.split(), puzzle.line.split()
    player = visit(f"/{GAME}?puzzle={number}", before=having_solved(99, 100))
    player.play(natural)
    expect(player.page.locator("#dock")).to_contain_text("That loses")
    player.press("Take it back")
    assert player.sees(puzzle.record(GAME).play(*natural[:-1]))
    player.play(line[len(natural) - 1 :])
    player.press("Try 20 cards")
    assert player.sees(PUZZLES[100].record(GAME))


def test_the_road_ends_in_tricky_open_deals(visit):
    player = visit(f"/{GAME}?lesson", before=having_solved(201, 202, 203))
    expect(player.button("A whole open deal")).to_be_focused()
    player.page.keyboard.press("Enter")
    player.meets(".queue")
    record = player.game()["record"]
    assert record["options"] == {"open": True} and record["deal"] in TRICKY
    assert json.loads(player.storage()[f"demilune.choices.{GAME}"])["kind"] == "foresight"


def test_a_win_that_always_pairing_misses_says_so(visit):
    start = deal(GAME, TRICKY[0], open=True)
    player = visit(f"/{GAME}", before=saved(start.play(*solve(start).moves)))
    expect(player.page.locator("#ending .praise")).to_contain_text("than always pairing would have made.")
