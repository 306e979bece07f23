"""What `demilune build` writes, under a host that only serves files."""

import pytest
from playwright.sync_api import expect

from demilune.cli import main
from demilune.records.links import position_link
from tests.support.asking import cut
from tests.support.languages import german
from tests.support.player import link
from tests.support.servers import StaticHost
from tests.support.wins import WINS

PAIRS = WINS["criss-cross"]
ARRIVAL = 300_000


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    assert main(["build", str(folder / "cards"), "--prefix", "cards"]) == 0
    return folder


def test_the_first_visit_shows_its_progress_and_then_needs_no_host(visit, folder):
    held, failed = [], []
    with StaticHost(folder, "/cards") as host:
        player = visit("/de/privacy", server=host, service_workers="allow", locale="de")
        page, player.url = player.page, f"{host.url}/de"
        page.context.on("response", lambda answer: answer.status >= 400 and failed.append(answer.url))
        page.route("**/engine.zip", lambda route: held.append(route))
        page.goto(player.url + position_link(cut(PAIRS, len(PAIRS.moves) - 2)))
        expect(page.locator("#arrival")).to_contain_text(german("Fetching the game. This happens only once."))
        player.until("() => document.querySelector('progress').position > 0.8")
        while not held:
            page.wait_for_timeout(50)
        held.pop().continue_()
        expect(page.locator("#readiness")).to_have_text(german("Ready to play offline."), timeout=ARRIVAL)
        expect(page.locator("#arrival, [data-do=contact], a[href$=contact]")).to_have_count(0)
        player.press(german("Hint"))
        expect(player.notice).to_contain_text("Du brauchst")
        player.play(PAIRS.moves[-2:])
        assert player.status == "won"
    assert failed == []
    page.unroute_all()
    player.open(link(WINS["nestor"])).make(WINS["nestor"].moves[0])
    assert player.sees(cut(WINS["nestor"], 1))
    assert player.open("/crescent/rules").page.locator("h1").is_visible()
    # English was never visited, and so was never fetched.
    player.url = host.url
    expect(player.open("/crescent/rules").page.locator("html")).to_have_attribute("lang", "de")


@pytest.mark.parametrize(
    ("answer", "words"),
    [({"body": "No WebAssembly."}, "This browser can’t run the game"), ({"status": 404}, "can’t be fetched")],
)
def test_a_browser_that_gets_no_engine_is_told_why(visit, folder, answer, words):
    with StaticHost(folder, "/cards") as host:
        page = visit("/privacy", server=host).page
        page.context.route("**/runtime/**", lambda route: route.fulfill(**answer))
        page.goto(f"{host.url}/crescent")
        expect(page.locator("#arrival")).to_contain_text(words)
        expect(page.locator("progress")).to_be_hidden()
