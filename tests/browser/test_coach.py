import re
from dataclasses import replace

from playwright.sync_api import expect

from demilune import Record, deal, replay, solve
from demilune.rules.cards import RANKS
from players.coached import plainly_played
from tests.support.asking import cut
from tests.support.faults import FAULTS
from tests.support.losses import THROWN_AWAY
from tests.support.player import link, saved
from tests.support.stores import figures, open_statistics
from tests.support.wins import WINS

WINNABLE = deal("criss-cross", 4)


def ask(player, question):
    player.press("Coach")
    player.press(question)


def test_hints_alone_finish_a_hard_deal(visit):
    start = deal("crescent", 2, shuffles=3)
    begun = start.play(*solve(start, states=2_000_000).moves[:-12])
    player = visit("/crescent", before=saved(begun))
    player.press("Hint")
    player.reach_the_move()
    player.press("Play it")
    player.wait_for(len(begun.moves) + 1)
    player.follow_hints()
    assert player.status == "won"
    ask(player, "Review this game")
    expect(player.page.locator("#dock")).to_contain_text("You won on move")


def test_a_proven_loss_is_called_so_and_leads_to_the_review(visit):
    player = visit("/criss-cross", before=saved(deal("criss-cross", 1).play("deal")))
    ask(player, "Can I still win?")
    expect(player.notice).to_contain_text("cannot be won from here. The coach peeked")
    player.press("End game")
    player.press("See why")
    expect(player.page.locator("#dock")).to_be_visible()


def test_a_win_that_was_shown_outlasts_the_tab(visit):
    lost = FAULTS["criss-cross-retry-when-lost"]
    player = visit("/criss-cross", before=saved(lost))
    for name in "See why", "The last chance", "Show that win", "Resume here":
        player.press(name)
    player.wait_for(5)
    player = player.another_tab("/criss-cross")
    player.press("Hint")
    expect(player.notice).to_contain_text("Coach peeked.")
    player.press("Play it")
    player.wait_for(6)
    assert solve(replace(lost, moves=tuple(player.kept_moves()))).verdict == "winnable"


def test_a_slow_coach_is_not_called_unreachable(over_http):
    player = over_http(link(WINNABLE))
    player.hold_answers("verdict")
    player.stop_the_clock()
    with player.page.expect_request("**/verdict"):
        ask(player, "Can I still win?")
    player.page.clock.run_for(30_000)
    expect(player.notice).to_contain_text("taking too long")


def test_an_answer_for_an_earlier_position_is_never_shown(over_http):
    player = over_http(link(WINNABLE))
    player.hold_answers("hint")
    with player.page.expect_request("**/hint"):
        player.press("Hint")
    with player.page.expect_event("requestfailed", lambda request: request.url.endswith("/hint")):
        player.make("deal")
    expect(player.notice).to_be_empty()


def test_a_busy_coach_says_so_and_play_goes_on(over_http):
    player = over_http(link(WINNABLE))
    refusal = {"error": "The coach is busy.", "reason": "busy"}
    player.page.route("**/hint", lambda route: route.fulfill(status=503, json=refusal))
    player.press("Hint")
    expect(player.notice).to_contain_text("The coach is busy.")
    player.make("deal")


def test_the_solution_can_be_stepped_and_pauses_when_asked_or_behind_a_dialog(over_http):
    player = over_http(link(WINNABLE))
    player.stop_the_clock()
    ask(player, "Watch the solution")
    player.button("Pause").wait_for()
    player.page.clock.run_for(1000)
    player.wait_for(1)
    player.press("Pause")
    player.page.clock.run_for(10_000)
    player.press("Step")
    player.wait_for(2)
    expect(player.button("Play")).to_be_visible()
    player.press("Play")
    player.press("Menu")
    player.page.clock.run_for(10_000)
    assert player.game()["lines"][0]["cursor"] == 2
    player.press("Close")
    expect(player.button("Play")).to_be_visible()


def test_live_verdicts_follow_the_game(visit):
    player = visit("/criss-cross", before=saved(WINNABLE.play(*["deal"] * 47)))
    player.press("Coach")
    player.page.get_by_label("Keep telling me").check()
    player.press("Close")
    expect(player.page.locator("#live-words")).to_have_text("This game cannot be won from here.")
    player.press("Restart")
    expect(player.page.locator("#live-words")).to_contain_text("This game can be won")


def test_a_trivial_ending_is_finished_on_request(visit):
    won = WINS["crescent"]
    player = visit("/crescent", before=saved(replace(won, moves=won.moves[:-2])))
    player.press("Finish for me")
    player.wait_for(len(won.moves))
    assert player.status == "won"


def test_a_dead_end_is_announced_though_moves_remain(visit):
    # Cards can still come back from the foundations, but the Jack of spades buries all that is wanted.
    runs = {f"{way}{suit}": RANKS[:: 1 if way == "u" else -1] for way in "ud" for suit in "CDHS"}
    runs |= {"uC": "A23456789T", "uS": "A2345678"}
    layout = {name: [rank + name[1] for rank in ranks] for name, ranks in runs.items()}
    layout |= {"p1": "JS JC 9S TS QS KS", "p2": "KC QC"}
    record = Record.from_dict({"game": "crescent", "options": {"shuffles": 1}, "layout": layout})
    record = record.play("shuffle")
    assert replay(record).legal
    player = visit("/crescent", before=saved(record))
    expect(player.page.locator("#ending")).to_contain_text("Nobody could have won this one")


def test_a_dead_end_is_a_loss_like_any_other_until_it_is_undone(visit):
    lost = FAULTS["crescent-dead-end"]
    player = visit("/crescent", before=saved(cut(lost, -1)))
    player.make(lost.moves[-1])
    expect(player.page.locator("#ending")).to_contain_text("No way on")
    expect(player.button("Hint")).to_be_disabled()
    assert player.status == "playing"
    seconds = player.game()["seconds"]
    player.make(replay(lost).legal[0])
    expect(player.page.locator("#ending")).to_be_visible()
    assert player.game()["seconds"] == seconds
    figures(open_statistics(player), {"Played": 1, "Won": 0})
    expect(player.page.locator("#history li")).to_have_text(re.compile("^Lost(?!.*Continue)"))
    expect(player.open("/").page.locator("#continue")).to_contain_text("Play Crescent")
    player.open("/crescent").press("Restart")
    expect(player.page.locator("#ending")).to_be_hidden()
    expect(open_statistics(player).page.locator("#history li")).to_contain_text("In play")
    expect(player.page.locator("#history li")).to_contain_text(f"· {len(lost.moves) + 1} moves undone")


def test_an_ending_that_comes_after_its_move_ends_the_first_lesson(visit):
    player = visit("/criss-cross?deal=1").ready()
    player.make("deal")
    expect(player.page.locator("#lesson")).to_be_visible()
    ask(player, "Can I still win?")
    player.press("End game")
    # Only a peek showed that it is lost.
    expect(player.page.locator("#ending")).to_contain_text("Game ended")
    expect(player.page.locator("html")).not_to_have_class(re.compile("learning"))


def test_a_game_with_nothing_useful_left_offers_to_end(visit):
    stuck = FAULTS["crescent-cliff-unnamed"]
    player = visit("/crescent", before=saved(stuck))
    expect(player.notice).to_contain_text("This game cannot be won from here.")
    player.press("End game")
    expect(player.page.locator("#ending .primary")).to_have_text("See why")
    player.reload()
    expect(player.page.locator("#ending h2")).to_have_text("No way on")
    player.press("Undo")
    expect(player.page.locator("#ending")).to_be_hidden()


def test_one_tap_goes_back_from_a_dead_end_to_a_win(visit):
    lost = FAULTS["crescent-two-figures"]
    player = visit("/crescent", before=saved(lost))
    player.press("Rewind")
    expect(player.notice).to_contain_text("You can still win from here.")
    assert 80 < player.moves < len(lost.moves)
    assert solve(replace(lost, moves=lost.moves[: player.moves])).verdict == "winnable"
    expect(player.open("/").page.locator("#continue")).to_contain_text("Deal")


def test_a_loss_shows_where_it_turned_which_is_no_help_and_leads_to_that_mistake(visit):
    player = visit("/nestor", before=saved(THROWN_AWAY))
    expect(player.page.locator("#ending")).to_contain_text(re.compile(r"It turned at move \d"))
    turn = int(re.search(r"move (\d)", player.page.locator("#ending").inner_text())[1])
    expect(player.page.locator("#ending .pin")).to_be_visible()
    assert "helped" not in player.game()
    player.press("See why")
    expect(player.page.locator("#dock .title")).to_contain_text(f"Move {turn}")
    expect(player.page.locator(".arrow-key")).to_have_text("Your move")
    assert player.sees(cut(THROWN_AWAY, turn - 1))


def test_a_hint_keeps_to_a_verdicts_loss_after_a_reload(visit):
    player = visit("/klondike", before=saved(FAULTS["klondike-hint-after-verdict"]))
    ask(player, "Can I still win?")
    player.eventually(lambda: "shown" in player.game())
    player.reload()
    player.press("Hint")
    expect(player.notice).to_contain_text("This game cannot be won from here.")


def test_a_lost_deal_that_could_never_be_won_says_so(visit):
    player = visit("/criss-cross", before=saved(plainly_played(deal("criss-cross", 1))))
    expect(player.page.locator("#ending")).to_contain_text("Nobody could have won this one")
    expect(player.button("Rewind")).to_have_count(0)


def test_a_proven_loss_is_told_unasked_and_once(over_http):
    lost = FAULTS["crescent-cliff-unnamed"]
    player = over_http("/crescent", before=saved(replace(lost, moves=lost.moves[:-1])))
    expect(player.notice).to_contain_text("This game cannot be won from here.")
    with player.page.expect_response("**/dead-end"):
        player.make(lost.moves[-1])
    expect(player.notice).to_be_empty()


def test_changing_the_options_discards_the_old_line(over_http):
    player = over_http(link(deal("crescent", 2, shuffles=9)))
    player.press("Hint")
    player.reach_the_move()
    player.press("New game")
    player.page.get_by_label("Hard").check()
    player.page.locator("#new-game summary").click()
    player.page.get_by_label("Deal number").fill("2")
    player.press("Deal")
    expect(player.page.locator("#deal")).to_have_text("Hard · Deal 2")
    expect(player.page.locator(".hinted")).to_have_count(0)
    with player.page.expect_request("**/hint") as asked:
        player.press("Hint")
    assert asked.value.post_data_json["record"]["options"]["shuffles"] == 3


def test_a_review_in_mid_game_is_help_and_the_ending_outlasts_the_dock(visit):
    won = WINS["criss-cross"]
    player = visit("/criss-cross", before=saved(replace(won, moves=won.moves[:-1])))
    ask(player, "Review this game")
    player.eventually(lambda: "helped" in player.game())
    player.use_tool("Highlight a suit")
    player.make(won.moves[-1])
    player.press("Review")
    expect(player.page.locator("#ending")).to_be_hidden()
    player.press("Done")
    expect(player.page.locator("#ending")).to_be_visible()
