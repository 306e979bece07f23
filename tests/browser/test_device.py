"""The engine in the browser, and the server that stands in until it is there."""

import json
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from demilune import deal
from demilune.dealing.long_wins import read_wins
from demilune.engine import routes
from demilune.games import GAMES, find_game
from tests.support.asking import cut, wandered
from tests.support.player import link, saved
from tests.support.servers import Server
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


@pytest.fixture(scope="module")
def hosted():
    with Server("--offline") as server:
        yield server


def wait_for_engine(player, where="local"):
    expect(player.page.locator("html")).to_have_attribute("data-engine", where, timeout=300_000)


def questions():
    """Of every kind, about every game."""
    for game, won in WINS.items():
        astray = wandered(cut(won, len(won.moves) - 24), 8, seed=1)
        yield from (("view", record.to_json()) for record in (astray, won, deal(game, 2**32 - 1)))
        yield "turns", cut(won, 3).to_json()
        yield "deal", json.dumps({"game": game, "daily": "2026-06-01"})
        yield "hint", json.dumps({"record": cut(won, 13).to_dict()})
        yield "hint", json.dumps({"record": typed_position(game, 3).to_dict(), "peek": True})
        for route in "verdict", "chances", "dead-end", "last-win", "review":
            yield route, json.dumps({"record": astray.to_dict()})
    puzzle = routes.answer("puzzle", '{"game": "crescent", "number": 1}')[1]["record"]
    yield "attempt", json.dumps({"record": puzzle})
    retried = {"record": deal("criss-cross", 4).play("deal").to_dict(), "number": 1, "move": "deal"}
    yield "retry", json.dumps(retried | {"better": ["deal", "deal"]})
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
    yield "entry", '{"game": "nestor", "piles": {"p1": "10♥ ９s"}}'
    yield "link", '"#record=%7Babc"'
    yield from (
        ("view", text) for text in (replace(PAIRS, moves=("p1+p1",)).to_json(), '{"game": "crescnt"}')
    )


def test_the_engine_takes_over_and_then_nothing_is_asked_of_the_server(visit, hosted):
    """One test, since the engine takes seconds to arrive."""
    player, asked = visit(link(PAIRS), server=hosted), []
    page = player.page
    player.play(PAIRS.moves[:2])
    wait_for_engine(player)
    page.context.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    player.play(PAIRS.moves[2:-8])
    player.follow_hints()
    player.press("Coach")
    player.press("Review this game")
    expect(page.locator("#dock")).to_contain_text("You won" if player.status == "won" else "pairs")

    _, coach = page.workers
    everything = list(questions())
    assert {route for route, _ in everything} == routes.ROUTES.keys() and WINS.keys() == GAMES.keys()
    here = json.loads(coach.evaluate(ASK_THE_WORKER, everything))
    for question, answer in zip(everything, here, strict=True):
        assert answer == json.loads(json.dumps(routes.answer(*question))), question

    # A move does not wait for the coach, and it stops the question about the old position.
    player.press("New game")
    page.get_by_label("Deal number").fill("1")
    player.press("Deal")
    player.wait_for(0)
    coach.evaluate(THINK_FOR_EVER)
    with page.expect_console_message(lambda message: message.text == "began"):
        player.press("Hint")
    expect(player.notice).to_contain_text("Still thinking…")
    with page.expect_console_message(lambda message: message.text == "stopped"):
        player.make("deal")
    player.press("Hint")
    player.reach_the_move()
    assert asked == []

    # The server answers for a worker that fails, and the next move starts another.
    page.workers[0].evaluate("() => { engine = undefined; }")
    player.play(["deal"] * 2)
    assert player.sees(deal("criss-cross", 1).play(*["deal"] * 3))
    assert asked == [f"{hosted.url}/api/v1/view"]


@pytest.mark.parametrize("hangs", [False, True], ids=["fails", "hangs"])
def test_play_stays_on_http_if_the_engine_does_not_start(visit, hosted, hangs):
    script = "" if hangs else "onmessage = () => postMessage({failure: 1})"
    player = visit("/privacy", server=hosted)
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


def test_a_browser_that_cannot_run_the_engine_says_so(visit, hosted):
    player = visit("/privacy", server=hosted)
    player.page.context.route("**/runtime/**", lambda route: route.fulfill(body="No WebAssembly."))
    player.open(link(PAIRS))
    expect(player.page.locator("#readiness")).to_have_text("This browser can’t play offline.")
    player.page.context.set_offline(True)
    player.drag(*PAIRS.moves[0].split("+"))
    expect(player.page.locator("#trouble")).to_contain_text("This browser can’t play offline.")


def test_save_data_fetches_no_runtime(visit, hosted):
    frugal = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
    player = visit(link(PAIRS), server=hosted, before=frugal, service_workers="allow")
    player.play(PAIRS.moves[:3])
    player.page.get_by_role("application").wait_for()
    assert player.page.workers == []
    fetched = player.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert fetched and not [url for url in fetched if "/runtime/" in url or "engine-worker" in url]
    assert player.page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0


@pytest.mark.parametrize(
    "start", [KLONDIKE, deal("criss-cross", 3), deal("spider", 1)], ids=lambda it: it.game
)
def test_over_http_a_turn_of_the_stock_shows_its_cards_with_no_answer_from_the_server(visit, start):
    player = visit("/privacy", before=saved(start))
    with player.page.expect_response("**/turns") as ahead:
        player.open(f"/{start.game}")
    ahead.value.finished()
    player.hold_answers()
    for count in range(1, 6):
        player.make("deal")
        assert player.sees(start.play(*["deal"] * count))


def test_with_the_connection_lost_the_table_shows_only_what_is_known(visit):
    player = visit("/privacy", before=saved(begun := cut(WINS["klondike"], 3)))
    player.page.route("**/turns", lambda route: route.abort())
    player.open("/klondike").page.get_by_role("application").wait_for()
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
