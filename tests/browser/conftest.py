import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.player import DESKTOP, PATIENCE, Player, launch
from tests.support.servers import Server

# With no GPU, drawing is much of the cost of a page or a move. test_paint.py looks at what is drawn.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.sprite, .board .card svg {display: none} .board .card[class=card] {box-shadow: none}
        html:not(.shown), html:not(.shown) dialog, html:not(.shown) ::backdrop {opacity: 0}`);
    document.adoptedStyleSheets = [sheet];
    document.addEventListener("readystatechange", () => document.querySelector(".sprite")?.remove());
}"""

# The page's long timers give up on an answer or take a message away, which a slow machine would set off.
# They never ring here. A test that is about one of them installs `page.clock`, and winds it.
UNHURRIED = """{
    const wait = setTimeout, LONGEST_PAUSE = 3000;
    setTimeout = (run, delay, ...given) => (delay > LONGEST_PAUSE ? 0 : wait(run, delay, ...given));
    AbortSignal.timeout = () => new AbortController().signal;
}"""

THRIFT = (
    # No page lives long enough to repay the optimising of its scripts, or of Pyodide.
    "--js-flags=--liftoff-only --no-maglev --no-turbofan",
    # A page is some fifty requests, and each would cross between more processes.
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
)

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def site():
    with Server() as server:
        yield server


@pytest.fixture(scope="package")
def chromium():
    """Not for the whole session, since Playwright holds the thread's event loop, which other tests need."""
    with sync_playwright() as playwright:
        # The shell is Chromium without its windows and menus, and opens a page for far less.
        yield launch(playwright, ("chromium-headless-shell", "chromium"), THRIFT)


@pytest.fixture
def visit(chromium, site):
    """Open a page as a new visitor. Any error in the page's scripts fails the test."""
    contexts, errors = [], []

    def visit(path, size=DESKTOP, server=site, before=None, painted=False, **settings):
        settings = {"reduced_motion": "reduce", "service_workers": "block"} | settings
        viewport = {"width": size[0], "height": size[1]}
        context = chromium.new_context(viewport=viewport, has_touch=size != DESKTOP, **settings)
        context.set_default_timeout(PATIENCE)
        context.on("weberror", lambda event: errors.append(event.error))
        context.add_init_script(UNHURRIED if painted else UNHURRIED + UNPAINTED)
        if before:
            context.add_init_script(before)
        contexts.append(context)
        return Player(context.new_page(), server.url, touch=size != DESKTOP).open(path)

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
