"""Somebody at the table, with a real mouse or a real finger."""

import json
import os
import re
import shutil
import time
from functools import cached_property
from urllib.parse import urlencode

from playwright.sync_api import Error

from demilune.records.record import final_position, rules_of

DESKTOP, UPRIGHT, SIDEWAYS = SIZES = (1440, 900), (390, 664), (844, 340)
CHROMIUMS = ("chromium", "chromium-headless-shell")
PATIENCE = 45_000  # Only a test that is failing waits this long, however busy the machine.
ARRIVAL = 300_000  # The same, for an engine to start from its source.
PACE, THOUGHT = 500, 2000  # Milliseconds between the two taps of a move, and before the next.

SAVE_DATA = "Object.defineProperty(navigator, 'connection', {value: {saveData: true}});"

# From the first tap on, the page's gestures are timed as the player says, however slow the machine.
WAIT = """wait => {
    if (!window.told) {
        window.told = {time: performance.now()};
        performance.now = () => told.time;
        Object.defineProperty(Event.prototype, "timeStamp", {get: () => told.time});
    }
    told.time += wait;
}"""
SPOT = """([name, depth]) => {
    const pile = document.querySelector(`[data-pile="${name}"]`);
    const box = pile.getBoundingClientRect();
    const card = [...pile.querySelectorAll("[data-in]")].at(-depth);
    if (!card) return [box.x + box.width / 2, box.y + box.height / 2];
    const down = depth > 1 ? 2 : card.offsetHeight / 2;
    return [box.x + card.offsetLeft + card.offsetWidth / 2, box.y + card.offsetTop + down];
}"""
# The middle of the one button with this name, once a press there would reach it.
BUTTON = """([name, wait]) => {
    const words = node => node.ariaHidden === "true" || node.checkVisibility?.() === false ? "" :
        node.data ?? [...node.childNodes].map(words).join("");
    const nameOf = button => (button.ariaLabel ?? words(button)).replace(/\\s+/g, " ").trim();
    const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
    const [button, another] = [...within.querySelectorAll("button")].filter(each =>
        each.checkVisibility({visibilityProperty: true}) && nameOf(each) === name);
    if (!button || another || button.matches(":disabled, [aria-disabled=true]")) return;
    button.scrollIntoViewIfNeeded();
    const {x, y, width, height} = button.getBoundingClientRect(), middle = [x + width / 2, y + height / 2];
    if (!button.contains(document.elementFromPoint(...middle))) return;
    if (window.told) told.time += wait;
    // If the page shifts before the press lands, the press does nothing and is tried again.
    window.aim = new AbortController();
    for (const type of ["pointerdown", "pointerup", "click"]) addEventListener(type, event => {
        if (button.contains(event.target)) return type === "click" && aim.abort();
        event.stopImmediatePropagation();
        event.preventDefault();
    }, {capture: true, signal: aim.signal});
    return middle;
}"""
LANDED = "() => [window.aim?.signal.aborted ?? true, window.aim?.abort()]"
# The stored games by id, once none is waiting for the database.
GAMES = """async () => {
    if (Object.keys(localStorage).some(key => key.startsWith("demilune.unsaved."))) return;
    const done = request => new Promise(resolve => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("demilune"));
    const rows = await done(database.transaction("games").objectStore("games").getAll());
    database.close();
    return [Object.fromEntries(rows.map(({id, game}) => [id, game]))];
}"""
CURRENT = "sessionStorage[`demilune.current.${document.querySelector('.table').dataset.game}`]"
# The board hears of its new size in one frame, and has been drawn by the next.
RESIZED = """async ([width, height]) => {
    while (innerWidth !== width || innerHeight !== height) await new Promise(requestAnimationFrame);
    for (const _ of "12") await new Promise(requestAnimationFrame);
}"""
# A date that a test can move on. Playwright's own clock would hide that a page was reloaded.
# In Auckland it is already the 25th.
CLOCK = """if (location.host) {
    const now = Date.parse(sessionStorage.now ?? "2026-12-24T20:00Z");
    Date = class extends Date { constructor(...given) { super(...(given.length ? given : [now])); } };
}"""


def chromium(programs=CHROMIUMS):
    return os.environ.get("DEMILUNE_BROWSER") or next(filter(None, map(shutil.which, programs)), None)


def launch(playwright, programs=CHROMIUMS, flags=()):
    # Each new window would otherwise load the address bar's own pages, which doubles the cost of a test.
    unused = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,PaintHolding,SpareRendererForSitePerProcess"
    unused += ",RenderDocument,BackForwardCache,ProactivelySwapBrowsingInstance"  # A new frame for each page.
    lean = ["--disable-gpu", f"--disable-features={unused}", *flags]
    return playwright.chromium.launch(executable_path=chromium(programs), args=lean)


def link(record):
    options = {name: json.dumps(value) for name, value in record.options.items()}
    return f"/{record.game}?" + urlencode({"deal": record.deal, **options})


def saved(record, id="kept"):
    """A script that gives the browser this saved game, once. It is in format 1, which never changes."""
    play = {"format": 1, "id": id, "revision": 1, "updated": 1, "record": record.to_dict()}
    return stored(record.game, json.dumps(play | {"cursor": len(record.moves)}), id)


def stored(game, text, id="kept"):
    return f"""if (location.host && !localStorage.getItem("demilune.current.{game}")) {{
        localStorage.setItem("demilune.play.{id}", {json.dumps(text)});
        localStorage.setItem("demilune.current.{game}", "{id}");
    }}"""


def settings(chosen):
    """A script that gives the browser these settings, once."""
    text = json.dumps(json.dumps({"format": 1} | chosen))
    return f'if (location.host) localStorage["demilune.settings"] ??= {text};'


class Player:
    def __init__(self, page, url, touch=False):
        self.page, self.url, self.touch = page, url, touch
        self.notice = page.locator("#notice")

    def open(self, path):
        self.page.goto(self.url + path)
        return self.seated()

    def seated(self):
        self.until("() => !document.querySelector('.table') || !!document.querySelector('[data-status]')")
        return self

    def ready(self):
        """Wait for the features that come after the board."""
        return self.meets("[role=application]")

    def meets(self, css):
        self.until("css => !!document.querySelector(css)", css)
        return self

    def reload(self):
        self.page.reload()
        self.seated()

    def another_tab(self, path):
        return Player(self.page.context.new_page(), self.url, self.touch).open(path)

    def each_size(self, sizes=SIZES):
        """Give the window each size in turn, which costs far less than a new page."""
        for width, height in sizes:
            self.page.set_viewport_size({"width": width, "height": height})
            self.page.evaluate(RESIZED, [width, height])
            yield width, height

    def each_size_from_here(self, sizes=SIZES):
        """The same, but the size that it has already comes first, which saves a layout."""
        here = self.page.viewport_size
        return self.each_size(sorted(sizes, key=lambda size: size != (here["width"], here["height"])))

    @cached_property
    def devtools(self):
        return self.page.context.new_cdp_session(self.page)

    # Looking

    @property
    def moves(self):
        return int(self.until("() => document.querySelector('.board').dataset.moves"))

    @property
    def status(self):
        return self.until("() => document.querySelector('.board').dataset.status")

    def until(self, script, arg=None):
        """Its first value that is true. Playwright's own waiting loads a large script into every page."""

        def look():
            try:
                return self.page.evaluate(script, arg)
            except Error as error:
                if "navigation" not in error.message:
                    raise

        return self.eventually(look, arg or script)

    def eventually(self, look, wanted="It"):
        pause, end = 2, time.monotonic() + PATIENCE / 1000
        while not (found := look()):
            assert time.monotonic() < end, f"{wanted} never came."
            self.page.wait_for_timeout(pause := min(2 * pause, 50))
        return found

    def wait_for(self, moves):
        self.until("moves => document.querySelector('[data-moves]').dataset.moves == moves", arg=moves)

    def piles(self):
        """Every pile's cards, with None for one that is face down."""
        return self.page.evaluate("""() => Object.fromEntries(
            [...document.querySelectorAll("[data-pile]")].map(({dataset: {pile}}) => [pile,
                [...document.querySelectorAll(`[data-in="${pile}"]`)].map(c => c.dataset.card ?? null)]))""")

    def drawn(self):
        """The face that each card's art shows, in the shape of `piles`."""
        return self.page.evaluate("""() => Object.fromEntries(
            [...document.querySelectorAll("[data-pile]")].map(({dataset: {pile}}) => [pile,
                [...document.querySelectorAll(`[data-in="${pile}"] use`)].map(art =>
                    art.getAttribute("href").match(/-([2-9ATJQK][CDHS])$/)?.[1] ?? null)]))""")

    def sees(self, record):
        """Wait for the record's end to be on the table, and check every pile, card and face."""
        self.wait_for(len(record.moves))
        rules, position = rules_of(record), final_position(record)
        shown = {}
        for at, (pile, cards) in enumerate(zip(rules.piles, position.piles, strict=True)):
            down = rules.face_down(position, at)
            shown[pile.name] = [None] * down + list(cards[down:])
        assert self.piles() == shown
        assert self.drawn() == shown
        return True

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def games(self):
        return self.until(GAMES)[0]

    def meets_judged(self, solitaire):
        """Statistics asks the engine about old saves once it has opened, and stores the answers."""

        def is_judged():
            games = [game for game in self.games().values() if game["record"]["game"] == solitaire]
            return games and not any(game["lines"][0].get("unjudged") for game in games)

        self.meets("#statistics[open]").eventually(is_judged)

    def game(self):
        """The player's own, as it is stored."""
        return self.games()[self.page.evaluate(CURRENT)]

    def spot(self, pile, depth=1):
        """A point on the pile's top card, or on the strip that shows of one further down."""
        return self.page.evaluate(
            SPOT,
            [pile, depth],
        )

    # Acting

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        def lands():
            self.page.mouse.click(*self.until(BUTTON, [name, THOUGHT]))
            return self.until(LANDED)[0]

        self.eventually(lands, name)

    def take_up(self, name):
        """Choose an unfinished game, from the table's title."""
        self.page.locator(".bar h1 button").click()
        self.page.locator("#unfinished").get_by_role("link", name=name).click()

    def use_tool(self, name):
        """Press anything in the Menu, even under More tools."""
        self.press("Menu")
        self.page.evaluate("document.querySelector('#menu details').open = true")
        self.press(name)

    def tap(self, pile, depth=1, after=THOUGHT):
        # Each call to the browser is dear, and a whole game makes hundreds of taps.
        spot = self.page.evaluate(f"([wait, at]) => (({WAIT})(wait), ({SPOT})(at))", [after, [pile, depth]])
        self.tap_at(*spot)

    def tap_at(self, x, y):
        if self.touch:
            self.stroke((x, y))
        else:
            self.page.mouse.click(x, y)

    def stroke(self, *points):
        """A finger goes down at the first point, and comes up at the last."""
        for at, (x, y) in enumerate(points):
            kind = "touchMove" if at else "touchStart"
            self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        self.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def drag(self, source, target, depth=1, off=(0, 0)):
        start, (x, y) = self.spot(source, depth), self.spot(target)
        end = x + off[0], y + off[1]
        if self.touch:
            self.stroke(start, end)
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            self.page.mouse.move(*end, steps=2)
            self.page.mouse.up()

    def make(self, move, by="drag", pace=PACE):
        """Make one move and wait until it is on the table. Taps need the "choose, then place" way."""
        before = self.moves
        if move == "shuffle":
            self.page.evaluate(WAIT, THOUGHT)
            self.press("Shuffle")
        elif move == "deal":
            self.tap("stock")
            # It asks before it buries a partner.
            if self.page.evaluate("!!document.querySelector('[data-in=stock].chosen')"):
                self.tap("stock", after=PACE)
        else:
            source, target, *size = re.split("[-+:]", move)
            depth = int(size[0]) if size else 1
            if by == "tap":
                self.tap(source, depth)
                self.tap(target, after=pace)
            else:
                self.drag(source, target, depth)
        # Cards that then go home by themselves may carry the count past the next number.
        self.until("before => document.querySelector('[data-moves]').dataset.moves > before", arg=before)

    def kept_moves(self):
        """Moves are saved before the table has their view. This gives those up to the cursor, once it has."""
        line = self.game()["lines"][0]
        self.wait_for(line["cursor"])
        return line["moves"].split()[: line["cursor"]]

    def play(self, moves, by="drag"):
        for move in moves:
            self.make(move, by)

    def follow_hints(self, ask=None):
        """To the end of the game, by keys, which are far quicker to drive than buttons."""
        self.ready()
        while self.status == "playing":
            before = self.moves
            ask() if ask else self.page.keyboard.press("h")
            self.reach_the_move()
            self.page.keyboard.press("p")
            self.wait_for(before + 1)

    def reach_the_move(self):
        """Take each step of the hint that was asked for, until it offers its move."""
        words = "document.querySelector('#notice button')?.textContent"
        label = None
        while label != "Play it":
            if label:
                self.page.keyboard.press("p")
            step = f"last => {words} !== last && /^(How.|Show me|Play it)$/.exec({words})?.[0]"
            label = self.until(step, arg=label)

    def stop_the_clock(self):
        """From here on, the page's timers ring only as `page.clock` is wound."""
        self.page.clock.install(time=0)
        self.page.clock.pause_at(3600)

    def hold_answers(self, route="view"):
        """Keep the server's answers back. Call the result to let them through."""
        held, pattern = [], f"**/api/v1/{route}"
        self.page.route(
            pattern, lambda request: held.append(request) if held is not None else request.continue_()
        )

        def release():
            nonlocal held
            waiting, held = held, None
            for request in waiting:
                request.continue_()

        return release
