import pytest
from playwright.sync_api import sync_playwright

from tests.support.player import DESKTOP, Player, launch
from tests.support.servers import Server

# With no GPU, painting a hundred cards is half the cost of a move. No test looks at their art or shadows.
UNPAINTED = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(".board .card svg {display: none} .board .card[class=card] {box-shadow: none}");
    document.adoptedStyleSheets = [sheet];
}"""


@pytest.fixture(scope="session")
def site(kernel):
    with Server() as server:
        yield server


@pytest.fixture(scope="module")
def chromium():
    """For one module only, since Playwright holds the thread's event loop, which other tests need."""
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture
def visit(chromium, site):
    """Open a page as a new visitor. Any error in the page's scripts fails the test."""
    contexts, errors = [], []

    def visit(path, size=DESKTOP, server=site, before=None, **settings):
        settings = {"reduced_motion": "reduce", "service_workers": "block"} | settings
        viewport = {"width": size[0], "height": size[1]}
        context = chromium.new_context(viewport=viewport, has_touch=size != DESKTOP, **settings)
        context.set_default_timeout(20_000)
        context.on("weberror", lambda event: errors.append(event.error))
        context.add_init_script(UNPAINTED)
        if before:
            context.add_init_script(before)
        contexts.append(context)
        return Player(context.new_page(), server.url, touch=size != DESKTOP).open(path)

    yield visit
    for context in contexts:
        context.close()
    assert errors == []
