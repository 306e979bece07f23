"""The engine on the device, working and failing, and the server that stands in until it is there."""

import json
from contextlib import suppress
from dataclasses import replace

import pytest
from playwright.sync_api import Error, expect

from demilune import deal
from demilune.dealing.long_wins import read_wins
from demilune.engine import routes
from demilune.games import GAMES, find_game
from tests.support.asking import cut, wandered
from tests.support.player import ARRIVAL, link, saved
from tests.support.typed import typed_position
from tests.support.wins import WINS

PAIRS = WINS["criss-cross"]
KLONDIKE = deal("klondike", 8)
ASK_THE_WORKER = """questions =>
    JSON.stringify(questions.map(([route, body]) => JSON.parse(engine(route, body, () => false))))"""
# It keeps the coach busy for ever, in a loop that ends only when the question is no longer wanted.
THINK_FOR_EVER = """() => {
    const real = engine;
    engine = (route, body, abandoned) => {
        engine = real;
        console.log("began");
        while (!abandoned());
        console.log("stopped");
        return "[200, {}]";
    };
}"""


# Its next order goes unanswered, and the wait for that is cut short.
DIES_ONCE = """{
    const post = Worker.prototype.postMessage, wait = setTimeout;
    Worker.prototype.postMessage = function (order) {
        if (!window.dying) return post.call(this, order);
        window.dying = false;
        setTimeout = run => ((setTimeout = wait), wait(run));
    };
}"""
# The engine starts only once the server has had its say.
SERVER_FIRST = """{
    const post = Worker.prototype.postMessage, get = fetch;
    const said = new Promise(resolve => (window.fetch = async (address, how) => {
        if (!`${address}`.includes("/api/")) return get(address, how);
        setTimeout(resolve, 50);
        return Response.json(%s);
    }));
    Worker.prototype.postMessage = function (order) {
        said.then(() => post.call(this, order));
    };
}"""
TROUBLES = """() => {
    const trouble = document.querySelector("#trouble");
    window.troubles = [];
    new MutationObserver(() => troubles.push(trouble.textContent)).observe(trouble, {childList: true});
}"""


def wait_for_engine(player, where="local"):
    expect(player.page.locator("html")).to_have_attribute("data-engine", where, timeout=ARRIVAL)


def questions():
    """Of every kind, about every game."""
    for game, won in WINS.items():
        astray = wandered(cut(won, len(won.moves) - 24), 8, seed=1)
        yield from (("view", record.to_json()) for record in (astray, won, deal(game, 2**32 - 1)))
        yield "turns", cut(won, 3).to_json()
        yield "deal", json.dumps({"game": game, "daily": "2026-06-01"})
        yield "hint", json.dumps({"record": cut(won, 13).to_dict()})
        yield "hint", json.dumps({"record": typed_position(game, 3).to_dict(), "peek": True})
        for route in "verdict", "chances", "dead-end", "as-dealt", "last-win", "review":
            yield route, json.dumps({"record": astray.to_dict()})
    puzzle = routes.answer("puzzle", '{"game": "crescent", "number": 1}')[1]["record"]
    yield "attempt", json.dumps({"record": puzzle})
    retried = {"record": deal("criss-cross", 4).play("deal").to_dict(), "number": 1, "move": "deal"}
    yield "retry", json.dumps(retried | {"better": ["deal", "deal"]})
    yield "explain", json.dumps({"record": cut(PAIRS, 0).to_dict(), "win": PAIRS.moves})
    yield "par", json.dumps({"record": WINS["crescent"].to_dict()})
    yield (
        "hint",
        json.dumps(
            {
                "record": deal(
                    "klondike", min(read_wins(find_game("klondike", {"draw": 3}))), draw=3
                ).to_dict(),
                "peek": True,
            }
        ),
    )
    yield "puzzle", '{"game": "crescent", "day": "2026-06-01"}'
    yield "puzzles", '{"game": "crescent"}'
    yield "yardstick", WINS["criss-cross"].to_json()
    yield "entry", '{"game": "nestor", "piles": {"p1": "10♥ ９s"}}'
    yield "link", '"#record=%7Babc"'
    yield from (
        ("view", text) for text in (replace(PAIRS, moves=("p1+p1",)).to_json(), '{"game": "crescnt"}')
    )


def test_the_device_answers_every_kind_of_question_as_the_server_does(device):
    _, coach = device.holder.workers
    everything = list(questions())
    assert {route for route, _ in everything} == {*routes.ROUTES} and WINS.keys() == GAMES.keys()
    here = json.loads(coach.evaluate(ASK_THE_WORKER, everything))
    for question, answer in zip(everything, here, strict=True):
        assert answer == json.loads(json.dumps(routes.answer(*question))), question
    # Both workers have started from one snapshot, and yet each deals at random.
    dealing = [["deal", '{"game": "klondike"}']]
    assert len({worker.evaluate(ASK_THE_WORKER, dealing) for worker in device.holder.workers}) == 2


def test_a_move_does_not_wait_for_the_coach_and_stops_its_question(visit, device):
    player, holder = visit(link(PAIRS)), device.holder
    holder.workers[1].evaluate(THINK_FOR_EVER)
    with holder.expect_console_message(lambda message: message.text == "began"):
        player.press("Hint")
    expect(player.notice).to_contain_text("Thinking…")
    with holder.expect_console_message(lambda message: message.text == "stopped"):
        player.make(PAIRS.moves[0])
    player.press("Hint")
    player.reach_the_move()


def test_a_worker_that_dies_in_silence_is_replaced_and_the_network_is_not_blamed(visit):
    player = visit("/criss-cross", before=saved(cut(PAIRS, 3)) + DIES_ONCE)
    wait_for_engine(player)
    player.page.evaluate(TROUBLES)
    for button in "Undo", "Hint":
        player.page.evaluate("dying = true")
        player.press(button)
        assert player.sees(cut(PAIRS, 2))
    player.reach_the_move()
    assert set(player.page.evaluate("troubles")) == {
        "",
        "Something went wrong. Your game is kept. Trying again…",
    }


@pytest.mark.parametrize(
    "answer",
    [
        '{error: "Busy."}, {status: 503}',
        '{piles: "of a later kind"}, {headers: {"Demilune-Version": "next"}}',
    ],
    ids=["busy", "upgraded"],
)
def test_a_server_that_cannot_answer_does_not_beat_an_engine_that_is_starting(visit, answer):
    begun = deal("criss-cross", len(answer)).play("deal")  # No answer about it has been kept.
    player = visit("/criss-cross", before=saved(begun) + SERVER_FIRST % answer)
    assert player.sees(begun)


def test_a_feature_that_throws_costs_only_itself(visit, errors):
    broken = """addEventListener("DOMContentLoaded", () => {
        document.querySelector("#live").remove();
        document.querySelector("#new-game").showModal = undefined;
    });"""
    player = visit("/criss-cross", before=saved(cut(PAIRS, 3)) + broken)
    expect(player.page.locator("#readiness")).to_have_text("Ready to play offline.")
    player.press("New game")
    expect(player.notice).to_contain_text("Something went wrong.")
    player.page.keyboard.press("u")
    assert player.sees(cut(PAIRS, 2))
    assert "no #live" in errors.pop(0).message and "showModal" in errors.pop(0).message


def test_the_engine_takes_over_from_the_server_which_answers_again_for_a_worker_that_fails(visit, site):
    player, asked = visit("/health").another_tab("/health"), []
    player.page.evaluate("name = 'holder'")  # So that it starts an engine of its own, from the snapshot.
    player.open(link(PAIRS))
    player.play(PAIRS.moves[:2])
    wait_for_engine(player)
    player.page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    player.make(PAIRS.moves[2])
    assert asked == []
    player.page.workers[0].evaluate("() => { engine = undefined; }")
    player.make(PAIRS.moves[3])
    assert player.sees(cut(PAIRS, 4))
    assert asked == [f"{site.url}/api/v1/view"]
    scripts = player.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert 4 <= len({address for address in scripts if address.endswith(".js")}) <= 12


@pytest.mark.parametrize("hangs", [False, True], ids=["fails", "hangs"])
def test_play_stays_on_http_if_the_engine_does_not_start(arrive, hangs):
    script = "" if hangs else "onmessage = () => postMessage({failure: 1})"
    player = arrive("/privacy", service_workers="block")
    player.page.context.route("**/runtime/**", lambda route: route.fulfill(body=""))
    player.page.context.route(
        "**/engine-worker.js", lambda route: route.fulfill(content_type="text/javascript", body=script)
    )
    with player.page.expect_worker():
        player.open(link(PAIRS))
    if not hangs:
        wait_for_engine(player, "remote")
    player.play(PAIRS.moves[:3])
    assert player.sees(cut(PAIRS, 3))


def test_a_download_that_was_cut_off_starts_again_once_the_server_answers(arrive):
    player = arrive("/privacy", service_workers="block")
    player.page.context.route("**/runtime/**", lambda route: route.abort())
    wait_for_engine(player.open(link(PAIRS)), "remote")
    with player.page.expect_request("**/runtime/**"):
        player.make(PAIRS.moves[0])


def test_a_browser_that_cannot_run_the_engine_says_so(arrive):
    player = arrive("/privacy", service_workers="block")
    player.page.context.route("**/runtime/**", lambda route: route.fulfill(body="No WebAssembly."))
    player.open(link(PAIRS))
    expect(player.page.locator("#readiness")).to_have_text("This browser can’t play offline.")
    player.page.context.set_offline(True)
    player.drag(*PAIRS.moves[0].split("+"))
    expect(player.page.locator("#trouble")).to_contain_text("This browser can’t play offline.")


def test_a_start_that_kills_the_tab_is_tried_again_only_when_the_player_asks(arrive):
    hanging = "Worker = class { postMessage() { window.starting = true } };"
    first = arrive(link(PAIRS), before=hanging, service_workers="block")
    first.until("() => window.starting")
    # Neither a start in another tab nor one that a reload cuts short is a crash.
    second = first.another_tab(link(PAIRS))
    second.until("() => window.starting")
    first.page.close()
    second.reload()
    second.until("() => window.starting")
    with second.page.expect_event("crash"), suppress(Error):
        second.page.goto("chrome://crash")
    player = second.another_tab(link(PAIRS))
    wait_for_engine(player, "crashed")
    player.page.route("**/api/**", lambda route: route.abort())
    player.drag(*PAIRS.moves[0].split("+"))
    expect(player.page.locator("#trouble")).to_contain_text("closed this page last time")
    expect(player.page.locator("#trouble button")).to_have_text("Try again")
    player.page.unroute("**/api/**")
    player.wait_for(1)
    assert not player.page.evaluate("window.starting")
    player.press("Menu")
    player.press("Try again")
    player.until("() => window.starting")


def test_save_data_fetches_no_runtime(over_http):
    player = over_http(link(PAIRS))
    player.play(PAIRS.moves[:3])
    player.ready()
    assert player.page.workers == []
    fetched = player.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert fetched and not [url for url in fetched if "/runtime/" in url or "engine-worker" in url]
    assert player.page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0


@pytest.mark.parametrize(
    "start", [KLONDIKE, deal("criss-cross", 3), deal("spider", 1)], ids=lambda it: it.game
)
def test_over_http_a_turn_of_the_stock_shows_its_cards_with_no_answer_from_the_server(over_http, start):
    player = over_http("/privacy", before=saved(start))
    with player.page.expect_response("**/turns") as ahead:
        player.open(f"/{start.game}")
    ahead.value.finished()
    player.hold_answers()
    for count in range(1, 6):
        player.make("deal")
        assert player.sees(start.play(*["deal"] * count))


def test_with_the_connection_lost_the_table_shows_only_what_is_known(over_http):
    player = over_http("/privacy", before=saved(begun := cut(WINS["klondike"], 3)))
    player.page.route("**/turns", lambda route: route.abort())
    player.open("/klondike").ready()
    release = player.hold_answers()
    player.tap("stock")
    assert player.sees(begun)
    release()
    assert player.sees(begun := begun.play("deal"))
    player.page.unroute("**/api/v1/view")
    player.page.context.set_offline(True)
    player.drag("p2", "p6", depth=2)
    expect(player.page.locator("#trouble")).to_contain_text("can’t be reached")
    assert player.sees(begun)
    player.tap("stock")  # The table is paused, and takes no touch.
    player.page.context.set_offline(False)
    assert player.sees(begun.play("p2-p6:2"))
    player.make("deal")
    assert player.sees(begun.play("p2-p6:2", "deal"))
