import json
from dataclasses import replace

from playwright.sync_api import expect

from demilune import Record, deal, replay, solve
from demilune.rules.cards import RANKS
from tests.support.player import UPRIGHT, link, saved
from tests.support.stores import plays_in
from tests.support.wins import WINS

WINNABLE = deal("criss-cross", 4)


def spoiled():
    """A winnable Criss Cross deal, lost by never pairing until the stock is spent."""
    record = WINNABLE.play(*["deal"] * 48)
    while legal := replay(record).legal:
        record = record.play(legal[0])
    return record


def ask(player, question):
    player.press("Coach")
    player.press(question)


def test_hints_alone_win_a_hard_deal_with_one_search(visit):
    player, asked = visit(link(deal("crescent", 2, shuffles=3))), []
    player.page.on("response", lambda answer: answer.url.endswith("/hint") and answer.ok and asked.append(1))
    player.press("Hint")
    player.press("Play it")
    player.wait_for(1)
    player.follow_hints()
    assert player.status == "won" and len(asked) == 1
    ask(player, "Review this game")
    expect(player.page.locator("#dock")).to_contain_text("The fewest shuffles")


def test_lose_a_winnable_deal_go_back_and_win_it(visit):
    lost = spoiled()
    player = visit("/criss-cross", UPRIGHT, before=saved(replace(lost, moves=lost.moves[:-1])))
    player.make(lost.moves[-1], by="tap")
    assert player.status == "lost"
    ask(player, "Take me back")
    expect(player.notice).to_contain_text("to where you can win")
    last = max(n for n in range(49) if solve(replace(lost, moves=lost.moves[:n])).verdict == "winnable")
    player.wait_for(last)
    expect(player.button("Redo")).to_be_enabled()
    face_down = player.page.locator("[data-in]:not([data-card])")
    peek = player.page.locator("[data-do=peek]")  # The way to it through the dialog is another test's.
    player.follow_hints(lambda: peek.dispatch_event("click") if face_down.count() else player.press("Hint"))
    assert player.status == "won"


def test_a_review_names_the_losing_move_and_points_at_a_better_one(visit):
    player = visit("/criss-cross", before=saved(spoiled()))
    player.press("Review")
    expect(player.page.locator("#dock")).to_contain_text("lost the game. From here, this wins.")
    turn = player.moves
    expect(player.page.locator("#dock")).to_contain_text(f"Move {turn + 1} lost")
    assert player.page.locator(".strip .winnable").count() == turn + 1
    assert player.page.locator(".hinted").count()
    player.press("Later move")
    player.wait_for(turn + 1)


def test_a_deal_that_could_never_be_won_is_called_so(visit):
    player = visit("/criss-cross", before=saved(deal("criss-cross", 1).play("deal")))
    ask(player, "Can I still win?")
    expect(player.notice).to_contain_text("no longer be won. The coach peeked")
    player.press("Take me back")
    expect(player.notice).to_contain_text("could never be won")


def test_a_plain_hint_does_not_follow_a_peeked_line(visit):
    player = visit(link(WINNABLE))
    ask(player, "Peek")
    expect(player.notice).to_contain_text("Peek.")
    with player.page.expect_response("**/hint") as answer:
        player.press("Hint")
    assert answer.value.json()["peeked"] is False
    expect(player.notice).not_to_contain_text("Peek.")


def test_an_answer_for_an_earlier_position_is_never_shown(visit):
    player = visit(link(WINNABLE))
    player.hold_answers("hint")
    with player.page.expect_request("**/hint"):
        player.press("Hint")
    with player.page.expect_event("requestfailed", lambda request: request.url.endswith("/hint")):
        player.make("deal")
    expect(player.notice).to_be_empty()


def test_a_busy_or_warming_coach_says_so_and_play_goes_on(visit):
    player = visit(link(WINNABLE))
    for reason, words in ("busy", "The coach is busy."), ("warming", "warming up"):
        refusal = {"error": words, "reason": reason}
        player.page.route("**/hint", lambda route, _, json=refusal: route.fulfill(status=503, json=json))
        player.press("Hint")
        expect(player.notice).to_contain_text(words)
        player.make("deal")


def test_the_solution_can_be_stepped_and_pauses_when_asked_or_behind_a_dialog(visit):
    player = visit(link(WINNABLE))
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
    assert [play["cursor"] for play in plays_in(player).values()] == [2]
    player.press("Close")
    expect(player.button("Play")).to_be_visible()


def test_live_verdicts_follow_the_game(visit):
    player = visit("/criss-cross", before=saved(WINNABLE.play(*["deal"] * 47)))
    player.press("Coach")
    player.page.get_by_label("Keep telling me").check()
    player.press("Close")
    expect(player.page.locator("#live-words")).to_have_text("This game is lost")
    player.press("Restart")
    expect(player.page.locator("#live-words")).to_have_text("This game is winnable, by a peek")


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
    expect(player.notice).to_contain_text("A dead end")
    for _ in record.moves:
        player.press("Undo")
    assert player.sees(replace(record, moves=()))


def test_changing_the_options_discards_the_old_line(visit):
    player = visit(link(deal("crescent", 2, shuffles=9)))
    player.press("Hint")
    player.button("Play it").wait_for()
    player.press("New game")
    player.page.get_by_label("Hard").check()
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
    expect(player.page.locator("#dock")).to_contain_text("No move lost")
    assert json.loads(player.storage()["demilune.play.kept"])["assisted"]
    player.press("Menu")
    player.press("Pick out a suit")
    player.make(won.moves[-1])
    player.press("Review")
    expect(player.page.locator("#ending")).to_be_hidden()
    player.press("Done")
    expect(player.page.locator("#ending")).to_be_visible()
