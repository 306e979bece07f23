"""A short game with a hint in Firefox and in WebKit. It runs only when named: see docs/architecture.md."""

import os
import re
import shutil
from dataclasses import replace

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from demilune.cli import main
from tests.support.player import saved
from tests.support.servers import Server, StaticHost
from tests.support.wins import WINS

PATIENCE = 150  # Seconds. A busy machine takes over a minute to start Python and keep the site.
WIN = WINS["criss-cross"]
NEARLY = replace(WIN, moves=WIN.moves[:-6])
# WebKit says that a flight has finished a frame before the card hears of it, and can be pressed again.
STILL = """return !document.querySelector(".flying")
    && document.getAnimations().every(each => each.playState !== "running")"""
PAINT = """const style = css => getComputedStyle(document.querySelector(css));
    return [style(".table").backgroundImage, style("#menu").backgroundColor]"""


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not on the PATH. See docs/architecture.md.")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program(os.environ.get("DEMILUNE_FIREFOX", "firefox"))
    options.add_argument("-headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    return webdriver.WebKitGTK(
        webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver"))
    )


class Visitor:
    def __init__(self, browser):
        self.browser = browser
        self.until = WebDriverWait(browser, PATIENCE, 0.2).until

    def find(self, css):
        return self.until(lambda browser: browser.find_element("css selector", css))

    def read(self, css, what="textContent"):
        return self.browser.execute_script(f"return document.querySelector(arguments[0])?.{what}", css)

    def wait_for(self, moves):
        self.find(f"[data-moves='{moves}']")
        self.until(lambda browser: browser.execute_script(STILL))

    def sit_down(self, server):
        self.browser.get(server.url + "/privacy/")
        self.browser.execute_script(saved(NEARLY))
        self.browser.get(server.url + "/criss-cross")
        self.wait_for(len(NEARLY.moves))
        self.find("[role=application]")

    def pair(self, move):
        before = int(self.read(".board", "dataset.moves"))
        cards = [self.find(f"[data-in={pile}]:last-child") for pile in move.split("+")]
        webdriver.ActionChains(self.browser).drag_and_drop(*cards).perform()
        self.wait_for(before + 1)

    def take_a_hint(self):
        before, label = int(self.read(".board", "dataset.moves")), None
        self.find("[data-do=hint]").click()
        while label != "Play it":
            label = self.until(lambda _, last=label: (now := self.read("#notice button")) != last and now)
            webdriver.ActionChains(self.browser).send_keys("p").perform()
        self.wait_for(before + 1)


@pytest.fixture(params=[firefox, webkit])
def visitor(request):
    with request.param() as browser:
        browser.set_window_size(1200, 800)
        yield Visitor(browser)


def win_with_a_hint(visitor):
    visitor.take_a_hint()
    visitor.find("[data-do=undo]").click()
    visitor.wait_for(len(NEARLY.moves))
    for move in WIN.moves[-6:]:
        visitor.pair(move)
    assert visitor.find("#ending h2").get_property("textContent") == "You won"


def test_a_short_game_over_http(visitor):
    with Server() as server:
        visitor.sit_down(server)
        felt, dialog = visitor.browser.execute_script(PAINT)
        assert "radial-gradient" in felt
        assert re.match(r"rgb\(|color\(srgb", dialog)
        assert not visitor.find(".too-old").is_displayed()
        win_with_a_hint(visitor)


def test_a_short_game_and_a_kernel_on_a_static_site_that_has_gone(visitor, tmp_path):
    assert main(["build", str(tmp_path)]) == 0
    with StaticHost(tmp_path) as host:
        visitor.sit_down(host)
        assert visitor.until(lambda _: visitor.read("#readiness")) == "Ready to play offline."
    visitor.browser.get(host.url + "/criss-cross")
    visitor.wait_for(len(NEARLY.moves))
    visitor.find("[role=application]")
    win_with_a_hint(visitor)
    visitor.browser.get(host.url + "/crescent?deal=617")
    visitor.wait_for(0)
    visitor.find("[role=application]")
    visitor.take_a_hint()
