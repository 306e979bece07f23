import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.device import Device
from tests.support.player import DESKTOP, PATIENCE, SAVE_DATA, Player, launch
from tests.support.servers import Server

# With no GPU, drawing is much of the cost of a page or a move. test_paint.py looks at what is drawn.
# The text beneath a table is moved so far down that it is laid out only when a test goes there.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`.sprite, .board .card svg {display: none} .board .card[class=card] {box-shadow: none}
        html:not(.shown), html:not(.shown) dialog, html:not(.shown) ::backdrop {opacity: 0}
        html:not(.shown) :is(.table, dialog) {background-image: none; box-shadow: none}
        html:not(.shown) body {background: none}
        html:not(.shown, .whole) :is(#about, main:has(> #about) + footer) {
            content-visibility: auto; margin-top: 300vh
        }`);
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
    # Each request would otherwise cross between more processes.
    "--enable-features=NetworkServiceInProcess2",
    "--in-process-gpu",
    # A page is gone before optimised code has paid for its compiling. So is all but the hottest WebAssembly.
    "--js-flags=--no-maglev --no-turbofan --wasm-tiering-budget=100000000 --min-semi-space-size=16",
)

expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
def site():
    with Server("--offline") as server:
        yield server


@pytest.fixture(scope="package")
def chromium():
    """Not for the whole session, since Playwright holds the thread's event loop, which other tests need."""
    with sync_playwright() as playwright:
        # The shell is Chromium without its windows and menus, and opens a page for far less.
        yield launch(playwright, ("chromium-headless-shell", "chromium"), THRIFT)


@pytest.fixture(scope="package")
def errors():
    """Those that the pages' scripts have thrown."""
    return []


@pytest.fixture(autouse=True)
def no_error_in_any_script(errors):
    yield
    thrown, errors[:] = errors[:], []
    assert thrown == []


def new_context(chromium, errors, painted=False, **settings):
    context = chromium.new_context(**{"reduced_motion": "reduce"} | settings)
    context.set_default_timeout(PATIENCE)
    context.on("weberror", lambda event: errors.append(event.error))
    context.add_init_script(UNHURRIED if painted else UNHURRIED + UNPAINTED)
    return context


@pytest.fixture(scope="package")
def device(chromium, site, errors):
    return Device(new_context(chromium, errors), site.url)


@pytest.fixture
def visit(device):
    """Open a page with nothing stored, on the device's engine. A second visit takes the first's tab."""
    yield lambda path, size=DESKTOP, before=None: device.newcomer(size, before).open(path)
    device.leave()


@pytest.fixture
def arrive(chromium, site, errors):
    """Open a page in a browser that has never been here. It takes seconds to start an engine of its own."""
    contexts = []

    def arrive(path, size=DESKTOP, server=site, before=None, **settings):
        viewport = {"width": size[0], "height": size[1]}
        context = new_context(chromium, errors, viewport=viewport, has_touch=size != DESKTOP, **settings)
        if before:
            context.add_init_script(before)
        contexts.append(context)
        return Player(context.new_page(), server.url, touch=size != DESKTOP).open(path)

    yield arrive
    for context in contexts:
        context.close()


@pytest.fixture
def over_http(arrive):
    """The same, with the server as its engine. It is for a test that changes the browser or the network."""
    return lambda *given, before="", **how: arrive(*given, before=SAVE_DATA + before, **how)
