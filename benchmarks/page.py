"""How soon a board can be played on a slow line, and how long a view takes: `python -m benchmarks.page`."""

import json
import statistics
import time
from dataclasses import replace
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from demilune import deal, replay
from demilune.engine import routes
from demilune.games import GAMES
from tests.support.player import launch
from tests.support.servers import Server

SLOW_LINE = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": 94_000}
WATCH = """new MutationObserver(() => window.playable ??= performance.now())
    .observe(document, {subtree: true, attributeFilter: ["data-status"]})"""
TRANSFERRED = """performance.getEntries().filter(e => e.transferSize && (e.responseEnd <= playable))
    .reduce((sum, e) => sum + e.transferSize, 0)"""


def first_visit(browser: Browser, url: str) -> tuple[float, float]:
    """Milliseconds and kilobytes until the board takes input, with an empty cache."""
    with browser.new_context() as context:
        page = context.new_page()
        page.add_init_script(WATCH)
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        devtools.send("Network.emulateNetworkConditions", SLOW_LINE)
        page.goto(url, wait_until="commit")
        time.sleep(2)
        page.wait_for_selector("[data-status]")
        return page.evaluate("playable"), page.evaluate(TRANSFERRED) / 1000


def long_game() -> dict[str, Any]:
    record = deal("crescent", 1, shuffles=9)
    while len(record.moves) < 150:
        legal = replay(record).legal
        record = replace(record, moves=(*record.moves, legal[len(record.moves) % len(legal)]))
    return record.to_dict()


def view_time(body: str) -> float:
    began = time.perf_counter()
    status, answer = routes.answer("view", body)
    json.dumps(answer)
    assert status == 200
    return (time.perf_counter() - began) * 1000


def main() -> None:
    body = json.dumps(long_game())
    print(f"view of a 150-move game: {statistics.median(view_time(body) for _ in range(1000)):.2f} ms")
    for length in 100, 1000, 10_000:
        body = deal("klondike", 1).play(*["deal"] * length).to_json()
        print(f"view of {length} deals: {statistics.median(view_time(body) for _ in range(9)):.1f} ms")
    with Server("--offline") as server, sync_playwright() as playwright:
        browser = launch(playwright)
        for game in *GAMES, "de/crescent":
            times, sizes = zip(*(first_visit(browser, f"{server.url}/{game}") for _ in range(3)), strict=True)
            print(f"{game}: playable in {statistics.median(times):.0f} ms and {max(sizes):.1f} KB")


if __name__ == "__main__":
    main()
