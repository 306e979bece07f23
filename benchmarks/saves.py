"""The page with no saved games and with 30,000: `python -m benchmarks.saves`."""

import json
import statistics
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks.page import WATCH, long_game
from tests.support.player import chromium
from tests.support.servers import Server

GAMES, REPEATS = 30_000, 9
# Milliseconds from a press until an attribute changes, and the frame after it.
TIMED = """([button, watched, attribute]) => new Promise((resolve) => {
    const began = performance.now();
    new MutationObserver(() => requestAnimationFrame(() => resolve(performance.now() - began)))
        .observe(document.querySelector(watched), {attributeFilter: [attribute]});
    document.querySelector(button).click();
})"""


def export() -> str:
    """All are Crescent, which is the worst case for its Statistics. Every third is won."""
    record = long_game()
    moves = " ".join(record.pop("moves"))

    def game(number: int) -> dict[str, object]:
        at = 1_700_000_000_000 + number * 1_000_000
        line = {"moves": moves, "cursor": 150, "at": at, "changed": at}
        won = {"at": at, "count": 150, "moves": moves, "seconds": 600, "shuffles": {"used": 3, "par": 1}}
        facts = {"started": at, "moved": at, "seconds": 600, "score": {"made": 50, "of": 104}}
        deal = (
            record if number >= GAMES - 200 else record | {"deal": number + 2}
        )  # Import replays the latest.
        return {"format": 2, "id": f"g{number}", "record": deal, "lines": [line], **facts} | (
            {} if number % 3 else {"won": won}
        )

    return json.dumps({"kind": "demilune-export", "format": 2, "games": [*map(game, range(GAMES))]})


def measure(page: Page, url: str) -> str:
    times: dict[str, list[float]] = {"table": [], "move": [], "deal": [], "Statistics": []}
    for number in range(REPEATS):
        page.goto(f"{url}/crescent?deal={900_000 + number}")
        page.wait_for_selector("[data-status]")
        times["table"].append(page.evaluate("playable"))
        time.sleep(1)
        times["move"].append(page.evaluate(TIMED, ["[data-do=shuffle]", "[data-moves]", "data-moves"]))
        time.sleep(0.5)
        page.click("[data-do=new]")
        time.sleep(0.5)
        times["deal"].append(page.evaluate(TIMED, ["#fresh-deal .primary", "[data-moves]", "data-moves"]))
        time.sleep(0.5)
        times["Statistics"].append(page.evaluate(TIMED, ["[data-do=statistics]", "#statistics", "open"]))
    return ", ".join(f"{name} {statistics.median(each):.0f} ms" for name, each in times.items())


def main() -> None:
    with Server() as server, sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder:
        # A profile on disk, since a private one keeps its database in memory.
        page = playwright.chromium.launch_persistent_context(folder, executable_path=chromium()).new_page()
        page.add_init_script(WATCH)
        print(f"no games: {measure(page, server.url)}")
        (file := Path(folder, "export.json")).write_text(export())
        began = time.perf_counter()
        page.set_input_files("#import-file", file)
        page.wait_for_selector(f"#keeping-news:has-text('{GAMES:,} games added')", timeout=600_000)
        print(f"import of {file.stat().st_size / 1e6:.0f} MB: {time.perf_counter() - began:.0f} s")
        print(f"{GAMES:,} games: {measure(page, server.url)}")
        page.context.close()


if __name__ == "__main__":
    main()
