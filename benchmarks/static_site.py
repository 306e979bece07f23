"""Visits to a static build, on Linux: `python -m benchmarks.static_site [--slowdown N] [CHECKOUT ...]`.

Each checkout is built, and they take turns, so that a busy machine slows them alike.
"""

import argparse
import gzip
import os
import subprocess
import sys
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median
from threading import Thread

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from benchmarks.device import hold_back, meanwhile, visitor
from benchmarks.slow_line import slow_line
from demilune.site.media import media_type

LINE = 1_250_000, 0.02  # 10 Mbps, and 40 ms there and back.
READING = 5  # Seconds on the home page.
RETURNS = 3
PATIENCE = 120_000
# The player shuffles as soon as there are cards. These are the times of the board and of that move's view.
WATCH = """window.times = [];
    new MutationObserver(([{target}]) => {
        if (!times.length) setTimeout(() => document.querySelector("[data-do=shuffle]").click());
        if (target.dataset.moves !== window.moves) times.push(performance.now() / 1000);
        window.moves = target.dataset.moves;
    }).observe(document, {subtree: true, attributeFilter: ["data-moves"]});"""

Files = dict[str, tuple[bytes, dict[str, str]]]  # By address: what a host sends, and its headers.


def built(checkout: Path) -> Files:
    """As a host such as GitHub Pages serves it: in gzip, and fresh for ten minutes."""
    files: Files = {}
    with tempfile.TemporaryDirectory() as folder:
        environment = os.environ | {"PYTHONPATH": str(checkout.resolve() / "src")}
        command = [sys.executable, "-m", "demilune", "build", folder]
        subprocess.run(command, env=environment, check=True, capture_output=True)
        for path in filter(Path.is_file, Path(folder).rglob("*")):
            body = path.read_bytes()
            headers = {"Content-Type": media_type(path.name), "Cache-Control": "max-age=600"}
            if path.suffix not in (".zip", ".png", ".woff2"):
                body, headers["Content-Encoding"] = gzip.compress(body, 6), "gzip"
            files[f"/{path.relative_to(folder)}".removesuffix("index.html").rstrip("/")] = body, headers
    return files


@contextmanager
def hosted(files: Files) -> Iterator[str]:
    class Handler(BaseHTTPRequestHandler):
        protocol_version, disable_nagle_algorithm = "HTTP/1.1", True

        def do_HEAD(self) -> bytes:
            body, headers = files.get(self.path.rstrip("/"), (b"", {}))
            self.send_response_only(200 if headers else 404)
            for header in (headers | {"Content-Length": str(len(body))}).items():
                self.send_header(*header)
            self.end_headers()
            return body

        def do_GET(self) -> None:
            with suppress(OSError):  # The page has been left.
                self.wfile.write(self.do_HEAD())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as host, slow_line(host.server_port, *LINE) as url:
        Thread(target=host.serve_forever, daemon=True).start()
        yield url
        host.shutdown()


def new_tab(context: BrowserContext) -> Page:
    """It is the only one, and so gains nothing from what another has compiled."""
    page = context.new_page()
    for other in set(context.pages) - {page}:
        other.close()
    page.set_default_timeout(PATIENCE)
    page.add_init_script(WATCH)
    page.wait_for_timeout(1000)
    return page


def play(page: Page, url: str) -> list[float]:
    page.goto(f"{url}/crescent/", wait_until="commit")
    times: list[float] = page.evaluate("""async () => {
        while (!(window.times?.length > 1)) await new Promise(resolve => setTimeout(resolve, 200));
        return times;
    }""")
    return times


def visits(playwright: Playwright, files: Files) -> Iterator[tuple[str, list[float]]]:
    with hosted(files) as url, visitor(playwright) as context:
        page = new_tab(context)
        page.goto(url)
        page.wait_for_timeout(1000 * READING)
        yield f"After {READING} s on the home page", play(page, url)
    with visitor(playwright) as context:
        with hosted(files) as url:
            yield "A first visit", play(page := new_tab(context), url)
            page.wait_for_selector("#readiness:not(:empty)", state="attached")
        context.set_offline(True)
        for _ in range(RETURNS):
            yield "A return with no network", play(new_tab(context), url)


def main() -> None:
    parser = argparse.ArgumentParser()
    parser.add_argument("checkouts", nargs="*", type=Path, default=[Path()])
    parser.add_argument("--slowdown", type=float, default=1)
    parser.add_argument("--rounds", type=int, default=5)
    asked = parser.parse_args()
    builds = {checkout: built(checkout) for checkout in asked.checkouts}
    found, loads = defaultdict(list), []
    with sync_playwright() as playwright, meanwhile(lambda: hold_back(asked.slowdown)):
        for checkout, files in [*builds.items()] * asked.rounds:
            for visit, times in visits(playwright, files):
                found[visit, checkout].append(times)
            loads.append(os.getloadavg()[0])
    for (visit, checkout), runs in sorted(found.items()):
        board, move = (
            f"{median(each):.2f} s ({min(each):.2f} to {max(each):.2f})" for each in zip(*runs, strict=True)
        )
        print(f"{visit}, {checkout}: board {board}, first move {move}")
    print(f"The machine's load: {min(loads):.1f} to {max(loads):.1f}")


if __name__ == "__main__":
    main()
