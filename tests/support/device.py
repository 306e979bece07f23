"""A returning player's device, which many tests use in turn: it keeps the site, and its engine has started.

Starting Python takes a second even from a snapshot. So one tab holds the two real workers, and each other
page's `Worker` passes its questions to them.
"""

import json

from demilune.engine.questions import QUESTIONS
from tests.support.player import ARRIVAL, DESKTOP, Player

BORROW = """if (window.name !== "holder") {
    let made = 0;
    Worker = class {
        channel = new BroadcastChannel("engine");
        which = made++ %% 2;
        id = Math.random();
        constructor() {
            this.channel.onmessage = ({data}) => data.to === this.id && this.onmessage(data);
        }
        postMessage(order) {
            const started = {data: {result: {forCoach: %s}}};
            if (order.task === "start") queueMicrotask(() => this.onmessage(started));
            else if (order.task) this.channel.postMessage({from: this.id, which: this.which, order});
        }
        terminate() {}
    };
    // The server must not answer in the engine's place.
    const get = fetch;
    fetch = (address, how) => (`${address}`.includes("/api/") ? Promise.reject() : get(address, how));
    // The holder has read the engine's files, and has made sure that the site is kept.
    if (location.host) {
        const match = caches.match.bind(caches), FILE = /^[/](runtime|engine)[/]/;
        caches.match = async (address, how) => (FILE.test(address) ? new Response() : match(address, how));
        ServiceWorker.prototype.postMessage = (_, [port]) => port.postMessage(true);
        ServiceWorkerRegistration.prototype.update = async () => {};
    }
} else {
    window.workers = [];
    Worker = class extends Worker {
        constructor(...given) {
            workers.push(super(...given));
        }
    };
    BroadcastChannel.prototype.addEventListener = () => {};
    addEventListener("storage", event => event.stopImmediatePropagation());
}""" % json.dumps(list(QUESTIONS))  # noqa: UP031
LEND = """() => {
    const channel = new BroadcastChannel("engine"), turns = workers.map(() => Promise.resolve());
    channel.onmessage = ({data: {from, which, order}}) => {
        turns[which] = turns[which].then(() => new Promise(done => {
            workers[which].onmessage = ({data}) => {
                channel.postMessage({to: from, data});
                if (!data.busy) done();
            };
            workers[which].postMessage(order);
        }));
    };
}"""
# At each page the service worker asks after the site, and then goes through its caches. Once is enough.
STOP_TENDING = """() => {
    const get = fetch;
    fetch = (address, how) => (how?.method === "HEAD" ? Promise.reject() : get(address, how));
}"""
# Cheaper than going to a blank page. The next address is then never a mere change of the fragment.
FORGET = """async () => {
    document.documentElement.hidden = true;
    history.replaceState(null, "", "/left");
    for (const storage of [localStorage, sessionStorage]) storage.clear();
    Storage.prototype.setItem = IDBObjectStore.prototype.put = () => {};
    const done = request => new Promise(resolve => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("demilune"));
    for (const name of database.objectStoreNames)
        await done(database.transaction(name, "readwrite").objectStore(name).clear());
    database.close();
}"""


class Device:
    def __init__(self, context, url):
        self.context, self.url, self._script = context, url, None
        context.add_init_script(BORROW)
        self.holder = holder = context.new_page()
        holder.goto(f"{url}/health")
        holder.evaluate("name = 'holder'")
        holder.goto(f"{url}/de/nestor")  # So that its engine speaks German as well as English.
        holder.wait_for_selector("#readiness:not(:empty)", state="attached", timeout=ARRIVAL)
        Player(holder, url).eventually(lambda: not holder.evaluate("navigator.locks.query()")["held"])
        holder.evaluate(LEND)
        holder.evaluate("document.documentElement.hidden = true")
        self._tab = Player(context.new_page(), url)
        self._tab.devtools.send("Page.enable")
        clear = dict.fromkeys("rgba", 0)  # Even white has to be drawn, in every frame.
        self._tab.devtools.send("Emulation.setDefaultBackgroundColorOverride", {"color": clear})
        self._tab.open("/health")
        context.service_workers[0].evaluate(STOP_TENDING)

    def newcomer(self, size, before):
        """The one tab, with nothing stored. `before` runs before each of its pages."""
        self.leave()
        tab, send = self._tab, self._tab.devtools.send
        tab.url, tab.touch = self.url, size != DESKTOP
        tab.page.set_viewport_size({"width": size[0], "height": size[1]})
        tab.page.emulate_media(color_scheme="light", reduced_motion="reduce")
        send("Emulation.setTouchEmulationEnabled", {"enabled": tab.touch})
        tab.page.mouse.move(0, 0)
        if before:
            self._script = send("Page.addScriptToEvaluateOnNewDocument", {"source": before})
        return tab

    def leave(self):
        page = self._tab.page
        for other in set(self.context.pages) - {page, self.holder}:
            other.close()
        if self._script:
            self._tab.devtools.send("Page.removeScriptToEvaluateOnNewDocument", self._script)
            self._script = None
        page.evaluate(FORGET)
