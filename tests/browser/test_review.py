import re
from dataclasses import replace

from playwright.sync_api import expect

from demilune import deal, replay, solve
from tests.support.asking import cut, resumed, review
from tests.support.losses import LOSSES, THROWN_AWAY
from tests.support.player import UPRIGHT, saved, settings
from tests.support.wins import WINS

MOVES = """
    p1-dD p9-uC p13-uD p8-uD p2-p16 p3-p11 p3-p15 p5-p6 p5-dD p4-p5 p4-uC p4-dH p2-dH p14-uC p1-p2 p1-dC
    shuffle p3-dC p13-dC p2-p12 p7-p13 shuffle p3-uH p4-dD p16-uD p5-p13 p2-p5 p7-p2 p7-p14 p7-dS p16-dS
    p7-p15 p7-dC p11-p16 p11-p2 p12-p11 shuffle p3-dH p4-dC p5-uS p3-uS p9-uS p4-uS p1-p9 p1-p13 p2-p15
    shuffle p2-dC p2-dC p13-dD p16-uC p14-p16 p15-p1 shuffle p2-uC p2-uC p5-dS p5-dS p9-dH p10-uH p5-uH
    p5-uH p12-dC p15-uD p10-uD p10-dH p15-uH p15-uH p6-p12 shuffle p13-dD p16-uS p6-p8 p9-p6 p9-p15 p11-p1
    p11-uS p11-p13
"""
STUCK = deal("crescent", 1, shuffles=6).play(*MOVES.split())
SPOKEN = re.compile(r"Your chances were .*% at the start, .* Shuffles, by move: ")


def test_a_mistake_is_shown_tried_again_and_played_on_from(over_http):
    player = over_http("/crescent", UPRIGHT, before=saved(STUCK))
    dock = player.page.locator("#dock")
    expect(player.page.locator("#ending")).to_contain_text("No way on")
    player.press("Close the result")
    player.press("Coach")
    player.press("Review this game")
    fatal, mistake = review(STUCK)["mistakes"]
    before = replace(STUCK, moves=STUCK.moves[: mistake["number"] - 1])
    expect(dock).to_contain_text(f"To work on: {fatal['title']}")
    assert player.game()["reviewed"]["habit"] == fatal["habit"]
    expect(player.page.get_by_role("slider")).to_have_accessible_description(SPOKEN)
    assert dock.locator(".plot .shuffled").count() == STUCK.moves.count("shuffle")
    dock.locator(".primary").click()
    expect(player.page.locator(".arrows .played")).to_have_count(1)
    player.press("Try again")
    player.press("Show the answer")
    expect(player.page.locator(".arrows polygon")).to_have_count(2)
    player.press("Back")
    player.press("Try again")
    player.play(fatal["better"])
    expect(dock).to_contain_text("You found it")
    expect(dock.locator(".actions button")).to_have_text(["Next mistake", "Resume here", "Back"])
    player.press("Back")
    expect(dock.locator(".title")).to_contain_text("Solved")
    expect(dock.locator(".key")).to_contain_text("SolvedMistake")
    expect(dock.locator(".primary")).to_have_text("Next mistake")
    player.press("Next mistake")
    assert player.sees(before)
    expect(dock.locator(f"[data-habit={mistake['habit']}]")).to_have_text(mistake["title"])
    expect(dock.locator("a.habit")).to_have_attribute("href", f"?lesson={mistake['habit']}")
    assert player.page.locator(".named").count() == len({*mistake["why"]["cards"]})

    player.press("Try again")
    player.make(mistake["move"])
    expect(dock).to_contain_text("That is what you played before")
    player.press("Try another")
    player.wait_for(len(before.moves))
    player.make(mistake["better"][0])
    expect(dock).to_contain_text("A good start.")
    expect(dock.locator(".primary")).to_have_count(0)
    player.press("Show the answer")
    player.wait_for(len(before.moves))
    player.press("Next move")
    better = before.play(mistake["better"][0])
    assert player.sees(better)
    [line] = player.game()["lines"]
    assert tuple(line["moves"].split()[: line["cursor"]]) == STUCK.moves

    player.press("Resume here")
    expect(dock).to_be_hidden()
    player.reload()
    assert player.sees(better)
    assert list(player.games()) == ["kept"] and "helped" in player.game()
    player.use_tool("Other line")
    assert player.sees(STUCK)
    expect(player.page.locator("#ending")).to_be_visible()


def test_the_last_mistake_leads_out_of_the_review(visit):
    [mistake] = review(THROWN_AWAY)["mistakes"]
    player = visit("/nestor", before=saved(THROWN_AWAY))
    player.press("See why")
    player.press("Try again")
    player.play(mistake["better"])
    expect(player.page.locator("#dock .primary")).to_have_text("New deal")
    player.press("New deal")
    player.wait_for(0)
    expect(player.page.locator("#dock")).to_be_hidden()


def test_a_try_that_wins_offers_first_to_keep_the_win(visit):
    [mistake] = review(THROWN_AWAY)["mistakes"]
    win = solve(cut(THROWN_AWAY, mistake["number"] - 1)).moves
    player = visit("/nestor", before=saved(THROWN_AWAY))
    player.press("See why")
    player.press("Try again")
    player.play(win)
    expect(player.page.locator("#dock .primary")).to_have_text("Keep this win")
    player.press("Keep this win")
    expect(player.page.locator("#ending h2")).to_have_text("You won")
    assert player.game()["won"]["assisted"]


def test_a_closed_loss_stays_closed_through_the_moves_that_follow(visit):
    player = visit("/crescent", before=saved(STUCK))
    player.press("Close the result")
    player.make(replay(STUCK).legal[0])
    player.button("What next?").wait_for()
    expect(player.page.locator("#ending")).to_be_hidden()


def test_the_piles_keep_their_places_beside_a_review(visit):
    player = visit("/crescent", before=saved(cut(STUCK, 1)))
    player.press("Coach")
    player.press("Review this game")
    for size in player.each_size([(1440, 900), (1180, 820), (1024, 768), (844, 340)]):
        lefts = [player.spot(f"p{number}")[0] for number in range(1, 17)]
        assert lefts == sorted(lefts), size


def test_a_phone_s_review_keeps_its_cards_large_in_large_print(over_http):
    player = over_http("/crescent", UPRIGHT, before=saved(STUCK) + settings({"large-print": True}))
    player.press("See why")
    player.meets("#dock .habit")
    player.eventually(lambda: player.page.locator("[data-in]").first.bounding_box()["width"] >= 42)


def test_a_game_given_up_is_stepped_through_and_left_as_it_was(visit):
    lost = LOSSES["nestor"]
    player = visit("/nestor", before=saved(lost))
    player.press("Coach")
    player.press("Review this game")
    slider = player.page.get_by_role("slider")
    slider.press("ArrowLeft")
    player.wait_for(3)
    player.page.locator(".graph").click(position={"x": 2, "y": 20})
    player.wait_for(0)
    player.press("Later move")
    player.wait_for(1)
    player.press("Done")
    assert player.sees(lost)
    expect(player.page.locator("#ending")).to_be_visible()
    player.press("Restart")
    player.press("Review")
    assert player.sees(lost)
    player.press("Done")
    player.wait_for(0)


def test_a_win_is_tried_with_a_shuffle_fewer_and_left_as_it_was(over_http):
    won = resumed(WINS["crescent"], 110)
    saving, used = review(won)["saving"], won.moves.count("shuffle")
    start = cut(won, saving["moves_made"])
    player = over_http("/crescent", UPRIGHT, before=saved(won))
    dock = player.page.locator("#dock")
    player.press("Review")
    player.press("Save a shuffle")
    expect(dock).to_contain_text(saving["says"]["text"])
    kept = player.games()
    player.press("Try it")
    expect(player.page.locator("#shuffles")).to_have_text(str(used - 1 - start.moves.count("shuffle")))
    player.press("Show the answer")
    player.press("Next move")
    assert player.sees(start.play(saving["win"][0]))
    player.press("Back")
    player.press("Try it")
    expect(dock).to_contain_text("Win from here")
    player.play(saving["win"])
    expect(dock).to_contain_text("You found it")
    expect(dock.locator(".primary")).to_have_text(onward := re.compile("^(Play|Learn) "))
    player.press("Back")
    expect(dock.locator(".primary")).to_have_text(onward)
    player.press("Done")
    assert player.sees(won)
    assert player.games() == kept


def test_moves_past_a_dead_end_are_not_read(over_http):
    lost = resumed(STUCK, 70)
    player = over_http("/crescent", UPRIGHT, before=saved(lost))
    result = player.page.locator("#ending [role=status]")
    expect(result).not_to_be_empty()
    turn, asked = result.inner_text(), []
    player.page.on("request", lambda request: asked.append(request.url))
    player.make(replay(lost).legal[0])
    expect(result).to_have_text(turn)
    assert not [url for url in asked if url.endswith("/review")]


def test_a_phone_keeps_its_cards_large_at_a_loss_and_undo_leads_out(visit):
    lost = LOSSES["crescent"]
    player = visit("/crescent", UPRIGHT, before=saved(lost))
    expect(player.page.locator("#ending")).to_be_visible()
    player.eventually(lambda: player.page.locator("[data-in]").first.bounding_box()["width"] >= 44)
    player.press("Undo")
    assert player.sees(cut(lost, -1))
    expect(player.button("Redo")).to_be_visible()
