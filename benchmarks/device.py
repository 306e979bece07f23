"""The engine on the player's device, on Linux: `python -m benchmarks.device [SLOWDOWN]`."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from statistics import median
from threading import Event, Thread

from playwright.sync_api import BrowserContext, Page, Playwright, TimeoutError, sync_playwright

from benchmarks.slow_line import slow_line
from demilune import Record
from demilune.site import runtime
from demilune.site.assets import Assets
from demilune.site.media import COMPRESSORS
from players.crescent import simply_played
from tests.support.player import Player, link
from tests.support.servers import Server
from tests.support.wins import WINS

GAME = WINS["crescent"]
THOUGHT = 3  # Seconds between a player's moves.
# Times by the page's own clock: the first board, and each move from its drop to its view.
WATCH = """window.times = {moves: []};
    new MutationObserver(() => {
        times.board ??= performance.now();
        if (times.dropped) times.moves.push(performance.now() - times.dropped);
        times.dropped = 0;
    }).observe(document, {subtree: true, attributeFilter: ["data-moves"]});
    addEventListener("pointerup", () => times.dropped = performance.now(), true);"""
REVIEW = """record => {
    const ask = question => JSON.parse(engine("review", JSON.stringify(question), () => false))[1];
    const began = performance.now();
    for (let step; !step?.summary; ) step = ask({record, chances: step?.chances});
    return (performance.now() - began) / 1000;
}"""


def descendants(parent: int) -> list[int]:
    children = [
        int(pid)
        for task in Path(f"/proc/{parent}/task").glob("*/children")
        for pid in task.read_text().split()
    ]
    return [pid for child in children for pid in (child, *descendants(child))]


def renderers() -> list[int]:
    """The processes of the browser that run pages and their workers."""
    with suppress(OSError):  # One has just ended.
        ours = descendants(os.getpid())
        return [pid for pid in ours if b"--type=renderer" in Path(f"/proc/{pid}/cmdline").read_bytes()]
    return []


def cpu_seconds(pid: int) -> float:
    fields = (
        Path(f"/proc/{each}/stat").read_text().rpartition(")")[2].split() for each in (pid, *descendants(pid))
    )
    return sum(int(each[11]) + int(each[12]) for each in fields) / os.sysconf("SC_CLK_TCK")


def megabytes() -> float:
    """What the largest renderer holds, but for the browser's own program, which all its processes share."""
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in renderers())
    sizes = (re.findall(r"Rss(?:Anon|Shmem):\s*(\d+)", status) for status in statuses)
    return max((sum(map(int, parts)) for parts in sizes), default=0) / 1024


@contextmanager
def meanwhile(work: Callable[[], object]) -> Iterator[None]:
    """Call a function over and over in another thread."""
    done = Event()

    def repeat() -> None:
        while not done.is_set():
            work()

    thread = Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def hold_back(slowdown: float) -> None:
    """Stop the renderers for most of each 20 ms. Chromium's own throttling spares workers."""
    pids = renderers() if slowdown > 1 else []
    for _ in range(10):
        for order, share in (signal.SIGSTOP, 1 - 1 / slowdown), (signal.SIGCONT, 1 / slowdown):
            for pid in pids:
                with suppress(ProcessLookupError):
                    os.kill(pid, order)
            time.sleep(0.02 * share)


@contextmanager
def visitor(playwright: Playwright) -> Iterator[BrowserContext]:
    """With a profile on disk, as players have."""
    program = shutil.which("chromium-headless-shell") or shutil.which("chromium")
    with (
        tempfile.TemporaryDirectory() as profile,
        playwright.chromium.launch_persistent_context(
            profile, executable_path=program, args=["--disable-gpu"], reduced_motion="reduce"
        ) as context,
    ):
        yield context


def arrive(context: BrowserContext, url: str, ready: bool) -> Page:
    """Play, with one hint, until the site is ready for offline play. Or else play six moves."""
    page, began = context.new_page(), time.monotonic()
    page.add_init_script(WATCH)
    player = Player(page, url).open(link(GAME))
    for count, move in enumerate(GAME.moves):
        with suppress(TimeoutError):
            page.wait_for_selector("#readiness:not(:empty)", state="attached", timeout=1000 * THOUGHT)
            break
        if not ready and count == 6:
            break
        player.make(move)
        if count == 2:
            player.press("Hint")
    times = page.evaluate("times")
    print(f"  board {times['board'] / 1000:.2f} s, median move {median(times['moves']):.0f} ms", end="")
    print(f", ready {time.monotonic() - began:.0f} s" if ready else "", flush=True)
    return page


def by_command(record: Record) -> float:
    began = time.monotonic()
    command = [sys.executable, "-m", "demilune", "review", "-"]
    subprocess.run(command, input=json.dumps(record.to_dict()), text=True, check=True, capture_output=True)
    return time.monotonic() - began


def review(page: Page) -> None:
    games, sizes = [simply_played(number, 6) for number in range(1001, 1006)], [0.0]
    page.wait_for_timeout(3000)

    def weigh() -> None:
        sizes.append(megabytes())
        time.sleep(0.1)

    with meanwhile(weigh):
        here = sum(page.workers[1].evaluate(REVIEW, game.to_dict()) for game in games) / len(games)
    there = sum(map(by_command, games)) / len(games)
    print(f"A review: {here:.1f} s, against the command's {there:.1f} s. Memory: {max(sizes):.0f} MB")


def main(slowdown: str = "1") -> None:
    sizes = [len(encoded["br"]) for _, encoded in runtime.load_runtime().values()]
    sizes.append(len(COMPRESSORS["br"](Assets.from_package().engine)))
    print(f"The engine in Brotli: {sum(sizes) / 1e6:.2f} MB")
    with sync_playwright() as playwright, meanwhile(lambda: hold_back(float(slowdown))):
        print("On the slow line, with no engine on offer:")
        with Server() as server, slow_line(server.port) as url, visitor(playwright) as context:
            arrive(context, url, ready=False)
        print("And with it, for the server's first visitor and for its second:")
        with Server("--offline") as server, slow_line(server.port) as url:
            with visitor(playwright) as context:
                arrive(context, url, ready=True)
            with visitor(playwright) as context:
                before = cpu_seconds(server.process.pid)
                page = arrive(context, url, ready=True)
                print(
                    f"  The second cost the server {cpu_seconds(server.process.pid) - before:.2f} s of CPU."
                )
                review(page)


if __name__ == "__main__":
    main(*sys.argv[1:2])
