"""`demilune serve --offline`: the engine in the browser, and the site with its server gone."""

import json
import shutil
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from demilune import deal, replay
from demilune.engine import routes
from demilune.games import GAMES
from demilune.site.assets import PACKAGE
from tests.support.player import Player, link
from tests.support.servers import Server, fetch
from tests.support.wins import WINS

PAIRS = WINS["criss-cross"]
LONG = 60_000  # Starting Python in a browser takes a while on a busy machine.


@pytest.fixture(scope="module")
def hosted():
    with Server("--offline") as server:
        yield server


def wait_for_engine(player, where="local"):
    expect(player.page.locator("html")).to_have_attribute("data-engine", where, timeout=LONG)


def wait_until_kept(player):
    player.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=LONG)


def test_the_engine_takes_over_in_mid_game_and_answers_as_the_server_does(visit, hosted):
    player, asked = visit(link(PAIRS), server=hosted), []
    player.play(PAIRS.moves[:2])
    wait_for_engine(player)
    player.page.on("request", lambda request: asked.append(request.url))
    player.play(PAIRS.moves[2:5])
    assert player.sees(replace(PAIRS, moves=PAIRS.moves[:5]))
    assert not [url for url in asked if url.endswith("/view")]

    records = [replace(won, moves=won.moves[:count]) for won in WINS.values() for count in range(0, 170, 13)]
    records += [deal(game, 2**32 - 1) for game in GAMES]
    questions = [("view", record.to_json()) for record in records]
    questions += [("simple-hint", record.to_json()) for record in records[::5]]
    questions += [("deal", json.dumps({"game": game, "daily": "2026-06-01"})) for game in GAMES]
    questions += [("view", replace(PAIRS, moves=("p1+p1",)).to_json()), ("view", "{}")]
    answers = player.page.evaluate(
        """async questions => {
            const main = document.querySelector("[src$='main.js']").src;
            const {startEngine} = await import(new URL("engine/local.js", main));
            const engine = await startEngine(document.documentElement.dataset.runtime), answers = [];
            for (const [route, body] of questions) answers.push(await engine.answer(route, body));
            return JSON.stringify(answers);
        }""",
        questions,
    )
    assert WINS.keys() == GAMES.keys()
    assert json.loads(answers) == json.loads(json.dumps([routes.answer(*question) for question in questions]))


@pytest.mark.parametrize(
    "script", ["throw new Error('broken')", "onmessage = () => {}"], ids=["fails", "hangs"]
)
def test_play_stays_on_http_if_the_engine_does_not_start(chromium, hosted, script):
    with chromium.new_context(service_workers="block") as context:
        context.route(
            "**/engine-worker.js", lambda route: route.fulfill(content_type="text/javascript", body=script)
        )
        player = Player(context.new_page(), hosted.url).open(link(PAIRS))
        player.play(PAIRS.moves[:3])
        assert player.sees(replace(PAIRS, moves=PAIRS.moves[:3]))
        assert player.page.get_attribute("html", "data-engine") != "local"


def test_save_data_fetches_no_runtime(visit, hosted):
    frugal = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}})"
    player = visit(link(PAIRS), server=hosted, before=frugal, service_workers="allow")
    player.play(PAIRS.moves[:3])
    fetched = player.page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    assert fetched and not [url for url in fetched if "engine" in url]
    assert player.page.evaluate("navigator.serviceWorker.getRegistrations().then(all => all.length)") == 0


def test_after_one_visit_games_open_and_play_with_no_server(visit):
    with Server("--offline") as server:
        player = visit(link(WINS["nestor"]), server=server, service_workers="allow")
        player.press("Hint")
        player.button("Play it").wait_for(timeout=LONG)
        wait_until_kept(player)
    # The line that was fetched still gives hints, after a reload too, and its win counts.
    player.reload()
    player.follow_hints()
    assert player.status == "won"
    plays = [json.loads(text) for key, text in player.storage().items() if key.startswith("demilune.play.")]
    assert [bool(play.get("won")) for play in plays] == [True]

    for name, game in GAMES.items():
        player.page.goto(f"{server.url}/{name}")
        expect(player.page.locator("h1")).to_have_text(game.title)
    # Python takes seconds to start on each page, and another test compares its answers for every game.
    for game in "crescent", "criss-cross":
        record = replace(WINS[game], moves=())
        player.open(link(record)).make(move := replay(record).legal[0])
        assert player.sees(record.play(move))
    player.press("Hint")
    expect(player.button("Play it")).to_be_visible()
    player.press("Coach")
    player.press("Can I still win?")
    expect(player.notice).to_contain_text("needs the network")
    player.press("New game")
    player.press("Deal")
    player.wait_for(0)


def test_an_upgrade_swaps_the_whole_version_and_spares_the_game(visit, tmp_path, monkeypatch):
    def version(player):
        return player.page.get_attribute("script[src$='main.js']", "src")

    with Server("--offline") as server:
        old = visit(link(PAIRS), server=server, service_workers="allow")
        old.play(PAIRS.moves[:2])
        wait_until_kept(old)
        server.stop()
        shutil.copytree(PACKAGE, tmp_path / "demilune")
        (tmp_path / "demilune" / "upgraded.py").touch()
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        server.start()
        fetch(f"{server.url}/health")
        new = old.another_tab("/nestor")
        assert version(new) != version(old)
        wait_for_engine(new)
    # The old tab plays on, and still finds its own version of a module that it had yet to load.
    old.play(PAIRS.moves[2:4])
    old.press("Menu")
    old.press("Statistics")
    expect(old.page.locator("#statistics")).to_be_visible()


def test_with_no_server_an_engine_that_fails_is_started_again(visit):
    with Server("--offline") as server:
        player = visit(link(PAIRS), server=server, service_workers="allow")
        wait_until_kept(player)
    expect(player.page.locator("html")).to_have_attribute("data-engine", "local")
    # The next question is lost on its way to the worker.
    player.page.evaluate("""() => {
        const post = Worker.prototype.postMessage;
        Worker.prototype.postMessage = () => {
            Worker.prototype.postMessage = post;
            throw new Error("lost");
        };
    }""")
    player.page.context.set_default_timeout(LONG)
    player.play(PAIRS.moves[:2])
    assert player.sees(replace(PAIRS, moves=PAIRS.moves[:2]))
