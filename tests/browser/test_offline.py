"""What `demilune build` writes, under a host that only serves files: offline, and across an upgrade."""

import json
import os
import re
import shutil
import time

import pytest
from playwright.sync_api import expect

from demilune import Record, deal
from demilune.cli import main
from demilune.engine import routes
from demilune.engine.view import view
from demilune.games import GAMES
from demilune.records.links import position_link
from tests.support.asking import cut
from tests.support.languages import german
from tests.support.player import ARRIVAL, SAVE_DATA, UPRIGHT, saved
from tests.support.servers import StaticHost
from tests.support.wins import WINS

pytestmark = pytest.mark.xdist_group("offline")  # They share a build.

PAIRS = WINS["criss-cross"]
READY, TABLE = "Ready to play offline.", "/nestor/?deal=1"
# An engine that starts at once and knows one position, for the tests that are about its files.
TOY_ENGINE = f"""Worker = class {{
    postMessage({{task}}) {{
        const result = task === "answer" ? [200, {json.dumps(view(deal("nestor", 1)))}] : {{forCoach: []}};
        if (task) queueMicrotask(() => this.onmessage({{data: {{result}}}}));
    }}
}};"""
# One whose answers come from this process.
NATIVE_ENGINE = """Worker = class {
    async postMessage({task, route, body}) {
        const result = route ? JSON.parse(await answer(route, body)) : {forCoach: []};
        if (task) this.onmessage({data: {result}});
    }
};"""
NO_SIMD = """{
    const validate = WebAssembly.validate, SIMD = 0xfd;
    WebAssembly.validate = bytes => !new Uint8Array(bytes).includes(SIMD) && validate(bytes);
}"""
# An iPad says that it is a Mac. This worker fails if it compiles what can crash iOS 18.
ON_AN_IPAD = """Object.defineProperty(navigator, "platform", {value: "MacIntel"});
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {construct(Instance, given) {
    const made = new Instance(...given);
    if (made.exports.trampoline_call) console.error("crash");
    return made;
}});"""
KEPT_OPENING = """async moves => {
    const {root, version} = document.documentElement.dataset;
    const kept = await caches.match(`${root}/static/${version}/opening/de/criss-cross`);
    return Object.values(await kept?.json() ?? {}).some(view => view.record.moves.length === moves);
}"""
ENGINE_IS_KEPT = (
    "async () => !!(await caches.match(`${document.documentElement.dataset.engineFolder}engine.zip`))"
)
NOTE_AN_UPGRADE = "() => { navigator.serviceWorker.oncontrollerchange = () => (window.upgraded = true) }"
BACK_ONLINE_UNTIL_UPGRADED = """async () => {
    const {installing, waiting, active} = await navigator.serviceWorker.ready;
    if (!window.upgraded && !installing && !waiting) dispatchEvent(new Event("online"));
    return window.upgraded && active.state === "activated";
}"""
EMPTY_THE_CACHES = "async () => Promise.all((await caches.keys()).map(name => caches.delete(name)))"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    assert main(["build", str(folder / "cards"), "--prefix", "cards"]) == 0
    return folder


@pytest.fixture(scope="module")
def published(built, tmp_path_factory):
    """A month ago, so that a browser guesses that its pages stay fresh for days. It is for a toy engine."""
    folder = shutil.copytree(built, tmp_path_factory.mktemp("host") / "first")
    for path in folder.glob("cards/runtime/*/*"):
        path.write_text("Not Python.")  # Fetching and keeping 12 MB would be much of each test.
    for path in folder.rglob("*"):
        os.utime(path, (time.time() - 30 * 86400,) * 2)
    return folder


@pytest.fixture(scope="module")
def upgraded(published, tmp_path_factory):
    """The same build as another version, with the same engine."""
    folder = shutil.copytree(published, tmp_path_factory.mktemp("host") / "next")
    [static] = folder.glob("cards/static/*")
    static.rename(static.with_name("next"))
    for path in *folder.rglob("*.html"), folder / "cards/service-worker.js":
        path.write_bytes(path.read_bytes().replace(static.name.encode(), b"next"))
    return folder


def version(player):
    return player.page.get_attribute("html", "data-version")


def ready(player):
    expect(player.page.locator("#readiness")).to_have_text(READY, timeout=ARRIVAL)
    return player


def test_a_first_visit_outlasts_dropped_requests_and_then_needs_no_host(arrive, built, tmp_path):
    """One test, since the engine takes seconds to start."""
    folder, dropped, said = shutil.copytree(built, tmp_path / "host"), set(), []
    [worker] = folder.glob("cards/static/*/engine-worker.js")
    worker.write_text(ON_AN_IPAD + worker.read_text("utf-8"), "utf-8")
    with StaticHost(folder, "/cards") as host:
        touch = "Object.defineProperty(navigator, 'maxTouchPoints', {value: 5});"
        player = arrive("/de/privacy/", server=host, before=touch, locale="de")
        page, player.url, held = player.page, f"{host.url}/de", []
        page.on("console", lambda message: said.append(message.text))
        frail = "pyodide.js", "engine-worker.js", "extras.js", "words.zip"
        host.drops = lambda path: path.endswith(frail) and path not in dropped and not dropped.add(path)
        page.route("**/engine.zip", lambda route: held.append(route), times=1)
        page.goto(player.url + position_link(cut(PAIRS, -3)).replace("#", "/#"))
        player.eventually(lambda: held)
        expect(page.locator("#arrival")).to_contain_text(german("Fetching the game. This happens only once."))
        player.until("() => document.querySelector('progress').position > 0.8")
        held.pop().continue_()
        expect(page.locator("#readiness")).to_have_text(german(READY), timeout=ARRIVAL)
        expect(page.locator("progress, [data-do=contact], a[href*=contact]")).to_have_count(0)
        player.make(PAIRS.moves[-3])
        page.locator("[data-do=share]").dispatch_event("click")
        link = page.locator("[data-shares=deal] input").input_value()
        assert link.startswith(f"{host.url}/criss-cross/?deal=")
    assert len(dropped) >= 3 and "crash" not in said
    assert {status for path, status in host.answered if "favicon" not in path} <= {200, 304}

    # The board comes back even before an engine does.
    player.eventually(lambda: page.evaluate(KEPT_OPENING, len(PAIRS.moves) - 2))
    early = player.another_tab("/privacy")
    early.page.add_init_script("Worker = class { postMessage() {} }")
    assert early.open("/Criss-Cross?utm=1").sees(cut(PAIRS, -2))
    assert early.page.url == f"{player.url}/criss-cross/?utm=1"
    early.page.close()

    player.open("/crescent/?deal=617").press(german("Hint"))
    expect(player.notice).to_contain_text("Du brauchst", timeout=ARRIVAL)
    for name in GAMES:
        assert player.open(f"/{name}/rules").page.locator("h1").is_visible()
    # English was never visited, and so was never fetched.
    player.url = host.url
    expect(player.open("/crescent/rules").page.locator("html")).to_have_attribute("lang", "de")


def test_a_newcomer_has_cards_before_an_engine_and_an_early_move_waits_for_it(arrive, published):
    with StaticHost(published, "/cards") as host:
        player, held = arrive("/privacy/", UPRIGHT, host, NATIVE_ENGINE, service_workers="block"), []
        page = player.page
        page.expose_function("answer", lambda *question: json.dumps(routes.answer(*question)))
        page.route("**/*.wasm", lambda route: held.append(route))
        dealt = Record.from_dict(player.open("/klondike/").game()["record"])
        assert player.sees(dealt) and dealt.options["draw"] == 1
        # The offer of another language leads to the same cards.
        assert player.open("/de/klondike/").ready().sees(dealt)
        expect(page.locator("[data-pile=stock]")).to_have_accessible_name(re.compile("Talon"))
        expect(page.locator("#lesson")).to_be_visible()
        board = page.locator(".board").bounding_box()
        player.tap("stock")
        player.tap("stock")
        expect(page.locator("#arrival")).to_have_text(german("Fetching the game. This happens only once."))
        assert page.locator(".board").bounding_box() == board
        assert page.locator("#arrival").bounding_box()["y"] >= board["y"] + board["height"]
        held[-1].continue_()
        assert player.sees(dealt.play("deal", "deal"))
        expect(page.locator("#arrival")).to_be_empty()
        expect(page.locator("#lesson")).to_be_visible()


@pytest.mark.parametrize("left", [1, 0])
def test_a_first_deal_is_none_that_the_player_has_imported(arrive, published, left):
    [file] = published.glob("cards/static/*/languages/en/klondike.json")
    records = [Record.from_dict(each["record"]).play("deal") for each in json.loads(file.read_text())]
    forget = 'localStorage.removeItem("demilune.current.klondike");'
    imported = "".join(saved(record, f"had{record.deal}") + forget for record in records[left:])
    with StaticHost(published, "/cards") as host:
        player = arrive("/privacy/", server=host, before=NATIVE_ENGINE, service_workers="block")
        player.page.evaluate(f"() => {{ {imported} }}")
        player.page.expose_function("answer", lambda *question: json.dumps(routes.answer(*question)))
        if left:
            player.page.route("**/*.wasm", lambda route: None)
        number = player.open("/klondike/").game()["record"]["deal"]
    assert number not in [record.deal for record in records[left:]]


def test_the_home_page_fetches_the_engine_for_the_table_unless_data_is_to_be_saved(arrive, published):
    def fetched():
        return sorted(path for path, _ in host.answered if "/engine/" in path or "/runtime/" in path)

    with StaticHost(published, "/cards", {"Cache-Control": "no-store"}) as host:
        arrive("/", server=host, before=SAVE_DATA).page.wait_for_load_state("networkidle")
        assert fetched() == []
        player = arrive("/", server=host, before=TOY_ENGINE, service_workers="block")
        player.until(ENGINE_IS_KEPT)
        ahead = fetched()
        assert player.open(TABLE).sees(deal("nestor", 1)) and fetched() == ahead


@pytest.mark.parametrize("headers", [{}, {"Cache-Control": "max-age=600"}], ids=["guessed", "ten minutes"])
def test_an_upgrade_arrives_whole_or_not_at_all(arrive, published, upgraded, headers):
    with StaticHost(published, "/cards", headers) as host:
        old = ready(arrive(TABLE, server=host, before=TOY_ENGINE))
        first, cut_off = version(old), []
        host.folder, host.answered = upgraded, []
        # The network goes in the middle of the upgrade.
        host.drops = lambda path: (cut_off or path == "/cards/crescent/") and not cut_off.append(path)
        player = old.another_tab(TABLE)
        player.eventually(lambda: cut_off)
        player.eventually(
            lambda: player.page.evaluate("navigator.serviceWorker.ready.then(it => !it.installing)")
        )
        assert version(ready(player.open(TABLE))) == first

        # No page is opened meanwhile: under Playwright, one that meets the change of workers never loads.
        player.page.evaluate(NOTE_AN_UPGRADE)
        host.drops = lambda path: False
        player.until(BACK_ONLINE_UNTIL_UPGRADED)
        assert version(ready(player.open(TABLE))) == "next"
        assert not [path for path, _ in host.answered if "/engine/" in path or "/runtime/" in path]
    assert {version(player.open(path)) for path in ("/", "/crescent/rules/", TABLE)} == {"next"}
    # The old tab still finds its own version's files, which go once it has closed.
    assert old.page.evaluate(f"fetch('/cards/static/{first}/engine-worker.js').then(answer => answer.ok)")
    old.page.close()
    player.eventually(lambda: len(ready(player.open(TABLE)).page.evaluate("caches.keys()")) == 2)


def test_caches_that_another_project_empties_are_not_called_ready_and_fill_again(arrive, published):
    with StaticHost(published, "/cards", {"Cache-Control": "no-store"}) as host:
        player = ready(arrive(TABLE, server=host, before=TOY_ENGINE))
        host.drops = lambda path: True
        player.page.evaluate(EMPTY_THE_CACHES)
        player.press("Menu")
        expect(player.page.locator("#readiness")).to_be_empty()
        host.drops = lambda path: False
        ready(player.open(TABLE))
    assert player.open(TABLE).sees(deal("nestor", 1))


def test_a_site_that_stops_offering_offline_play_withdraws_its_promise(arrive, published, tmp_path):
    worker = shutil.copytree(published, tmp_path / "next") / "cards/service-worker.js"
    worker.write_text(worker.read_text().replace('"offline": true', '"offline": false'))
    with StaticHost(published, "/cards") as host:
        player = ready(arrive(TABLE, server=host, before=TOY_ENGINE))
        host.folder = tmp_path / "next"
        player.press("Menu")
        expect(player.page.locator("#readiness")).to_be_empty()
        player.eventually(
            lambda: player.page.evaluate("navigator.serviceWorker.getRegistration().then((it) => !it)")
        )


def test_a_site_that_has_left_its_host_gives_way_to_what_is_there_now(arrive, published, tmp_path):
    (tmp_path / "cards").mkdir()
    (tmp_path / "cards/index.html").write_text("<title>Another project</title>")
    with StaticHost(published, "/cards", {"Cache-Control": "no-store"}) as host:
        player = ready(arrive(TABLE, server=host, before=TOY_ENGINE))
        host.folder = tmp_path
        player.eventually(lambda: player.open("/").page.title() == "Another project")


@pytest.mark.parametrize(
    ("before", "answer", "words"),
    [
        (NO_SIMD, None, "This browser is too old"),
        ("", {"body": "No WebAssembly."}, "This browser is too old"),
        ("", {"status": 404}, "can’t be fetched"),
        ("", {"body": "Sign in.", "content_type": "text/html"}, "can’t be fetched"),
    ],
    ids=["no SIMD", "cannot compile", "missing", "a sign-in page"],
)
def test_a_browser_that_gets_no_engine_is_told_why(arrive, published, before, answer, words):
    with StaticHost(published, "/cards") as host:
        page = arrive("/privacy/", server=host, before=before).page
        if answer:
            page.context.route("**/runtime/**", lambda route: route.fulfill(**answer))
        # A newcomer has cards at once, and hears of a failed download only at a move, which tries again.
        page.goto(f"{host.url}/crescent/{'' if 'too old' in words else '?deal=1'}")
        expect(page.locator("#trouble")).to_contain_text(words)
        expect(page.locator("progress")).to_be_hidden()
