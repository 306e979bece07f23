"""The site with its server gone, and across an upgrade."""

import json
import shutil

from playwright.sync_api import expect

from demilune.games import GAMES
from demilune.site.assets import PACKAGE
from tests.support.asking import cut
from tests.support.player import link
from tests.support.servers import Server
from tests.support.wins import WINS

PAIRS = WINS["criss-cross"]
READY, ARRIVAL = "Ready to play offline.", 300_000
DEAL = """() => engine("deal", '{"game": "klondike"}', () => false)"""
NO_ENGINE = "Worker = class { postMessage() {} }"
KEPT_OPENING = """async moves => {
    const {version} = document.documentElement.dataset;
    const kept = await caches.match(`/static/${version}/opening/en/criss-cross`);
    return Object.values(await kept?.json() ?? {}).some(view => view.record.moves.length === moves);
}"""


def version(player):
    return player.page.get_attribute("html", "data-version")


def test_after_one_visit_the_site_needs_no_server_and_an_upgrade_spares_the_game(
    visit, tmp_path, monkeypatch
):
    """One test, since the engine takes seconds to arrive."""
    with Server("--offline") as server:
        old = visit(link(PAIRS), server=server, service_workers="allow")
        old.play(PAIRS.moves[:2])
        expect(old.page.locator("#readiness")).to_have_text(READY, timeout=ARRIVAL)
        expect(old.notice).to_have_text(READY)
        server.stop()
        for name in GAMES:
            kept = old.page.evaluate("path => fetch(path).then(answer => answer.text())", f"/{name}")
            assert f'data-game="{name}"' in kept

        # The board comes back even before an engine does.
        old.make(PAIRS.moves[2])
        while not old.page.evaluate(KEPT_OPENING, 3):
            old.page.wait_for_timeout(50)
        early = old.another_tab("/privacy")
        early.page.add_init_script(NO_ENGINE)
        assert early.open(link(PAIRS).replace("criss-cross", "Criss-Cross/")).sees(cut(PAIRS, 3))
        assert early.page.url.startswith(f"{server.url}/criss-cross?deal=")
        early.page.close()

        old.open("/criss-cross/").press("Coach")
        old.press("Can I still win?")
        expect(old.notice).to_contain_text("can be won", timeout=ARRIVAL)
        # Both workers have started from one snapshot, and yet each deals at random.
        assert len({worker.evaluate(DEAL) for worker in old.page.workers}) == 2

        shutil.copytree(PACKAGE, tmp_path / "demilune")
        (tmp_path / "demilune" / "upgraded.py").touch()
        monkeypatch.setenv("PYTHONPATH", str(tmp_path))
        server.start()
        # A page that is slow to come gives way to the kept one, which is of the old version.
        [keeper] = old.page.context.service_workers
        keeper.evaluate("() => { setTimeout = () => 0; }")
        new = old.another_tab("/nestor")
        assert version(new) != version(old)
        expect(new.page.locator("html")).to_have_attribute("data-engine", "local", timeout=ARRIVAL)
        assert all(version(new) in worker.url for worker in new.page.workers)
        new.page.close()
    # The old tab plays on, and still finds its own version of a module that it had yet to load.
    old.follow_hints()
    plays = [json.loads(text) for key, text in old.storage().items() if key.startswith("demilune.play.")]
    assert [play["record"]["game"] for play in plays if play.get("won")] == ["criss-cross"]
    old.press("Statistics")
    expect(old.page.locator("#statistics")).to_be_visible()
