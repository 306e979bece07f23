"""Undo, restart, new games, links and saves."""

import json

import pytest
from playwright.sync_api import expect

from demilune import deal
from tests.support.player import link, saved, stored
from tests.support.servers import Server

HARD = deal("crescent", 1, shuffles=3)
BEGUN = HARD.play("p13-uD", "shuffle")


def test_undo_and_redo_cross_shuffles(visit):
    player = visit(link(HARD))
    shuffles = player.page.locator("#shuffles")
    player.play(["shuffle"] * 3)
    expect(shuffles).to_have_text("0")
    expect(player.button("Shuffle")).to_be_disabled()
    for _ in range(3):
        player.press("Undo")
    assert player.sees(HARD)
    expect(shuffles).to_have_text("3")
    player.press("Redo")
    assert player.sees(HARD.play("shuffle"))
    expect(shuffles).to_have_text("2")


def test_making_the_undone_move_again_keeps_the_rest_to_redo(visit):
    player = visit("/crescent", before=saved(BEGUN))
    player.press("Restart")
    player.wait_for(0)
    player.make(BEGUN.moves[0])
    assert player.button("Redo").is_enabled()
    player.press("Redo")
    assert player.sees(BEGUN)


def test_a_view_that_comes_after_its_move_was_undone_is_never_shown(over_http):
    player = over_http(link(HARD))
    release = player.hold_answers()
    player.page.evaluate("""() => {
        const read = Response.prototype.json;
        Response.prototype.json = async function () {
            const answer = await read.call(this);
            setTimeout(() => { window.heard ||= Boolean(answer.piles); });
            return answer;
        };
    }""")
    player.press("Shuffle")
    player.press("Undo")
    release()
    player.page.wait_for_function("() => window.heard")
    assert player.moves == 0
    assert player.sees(HARD)


def test_each_tab_keeps_its_own_game_through_a_reload(visit):
    player = visit(link(HARD))
    player.make("p13-uD")
    player.another_tab("/crescent?deal=2").make("shuffle")
    player.open("/crescent")
    assert player.sees(HARD.play("p13-uD"))


def test_restart_gives_the_same_deal_and_can_be_taken_back(visit):
    player = visit("/crescent", before=saved(BEGUN))
    player.press("Restart")
    assert player.sees(HARD)
    player.press("Undo restart")
    assert player.sees(BEGUN)


def test_a_new_game_by_number_and_difficulty_can_be_taken_back(visit):
    player = visit("/crescent", before=saved(BEGUN))
    player.press("New game")
    player.page.get_by_label("Easy").check()
    player.page.locator("#new-game summary").click()
    player.page.get_by_label("Deal number").fill("seven")
    player.press("Deal")
    expect(player.page.locator("#new-game")).to_contain_text("A deal is a whole number")
    player.page.get_by_label("Deal number").fill(" #617 ")
    player.press("Deal")
    assert player.sees(deal("crescent", 617, shuffles=9))
    expect(player.page.locator("#deal")).to_have_text("Easy · Deal 617")
    player.reload()
    player.take_up("Deal 1")
    assert player.sees(BEGUN)


def test_a_link_resumes_after_a_reload_with_its_history(visit):
    player = visit(link(HARD) + "&utm_source=friend")
    player.play(BEGUN.moves)
    player.press("Undo")
    player.wait_for(1)
    player.reload()
    assert player.sees(HARD.play("p13-uD"))
    player.press("Redo")
    assert player.sees(BEGUN)
    assert player.open("/crescent").sees(BEGUN)


def test_following_a_link_keeps_the_game_in_progress(visit):
    player = visit("/crescent?deal=2", before=saved(BEGUN))
    assert player.sees(deal("crescent", 2))
    player.press("My last game")
    assert player.sees(BEGUN)


def test_a_bad_link_says_why_and_keeps_the_game(visit):
    player = visit("/crescent?deal=<b>0</b>", before=saved(BEGUN))
    expect(player.notice).to_contain_text("not '<b>0</b>'")
    assert player.sees(BEGUN)


def save_with(**changes):
    play = {"format": 1, "id": "kept", "revision": 1, "updated": 1, "cursor": 2}
    return json.dumps(play | {"record": BEGUN.to_dict() | changes})


@pytest.mark.parametrize(
    "text", ["", "{", "null", "[1]", save_with(moves=[]), save_with(moves=["p1-p2", 7]), save_with(deal=0)]
)
def test_a_damaged_save_is_set_aside(visit, text):
    player = visit("/crescent", before=stored("crescent", text))
    expect(player.notice).to_contain_text("set aside")
    assert (player.status, player.moves) == ("playing", 0)
    player.eventually(lambda: "kept" not in player.games())
    assert "demilune.damaged.kept" in player.storage()


def test_the_game_outlives_its_server(over_http):
    with Server() as server:
        player = over_http(link(HARD), server=server)
        server.stop()
        player.drag("p13", "uD")
        player.press("Shuffle")
        expect(player.page.locator("#trouble")).to_contain_text("can’t be reached")
        server.start()
        assert player.sees(BEGUN)
        expect(player.page.locator("#trouble")).to_be_empty()


def test_a_part_that_does_not_load_says_so_and_is_fetched_again_at_a_new_address(over_http):
    player, asked = over_http("/privacy", before=saved(BEGUN)), []
    player.page.route("**/extras.js*", lambda route: (asked.append(route.request.url), route.abort()))
    player.open("/crescent").make("shuffle")
    player.eventually(lambda: len(asked) >= 3)
    player.press("Hint")
    expect(player.notice).to_contain_text("didn’t load")
    assert len(set(asked)) == len(asked)
    player.page.unroute_all()
    player.ready()
    player.press("New game")
    expect(player.page.locator("#new-game")).to_be_visible()
