// A browser for Node's tests: tabs that each run their own copy of the page's real scripts, with a toy engine.
// In the toy game, the moves "win", "lose" and "stick" end it, the last at a dead end, and "cheat" is refused.

import "fake-indexeddb/auto";
import { buildSync } from "esbuild";
import { IDBFactory } from "fake-indexeddb";

const MODULES = `
  coach/client coach/dead-end dealing/links dealing/openings dealing/switching frame/messages play/clock play/session
  play/line play/persist play/sitting saves/export-file saves/store dealing/importing storage/local`;
const exported = MODULES.trim()
  .split(/\s+/)
  .map((name) => `export * from "./${name}.js";`);
const { text } = buildSync({
  stdin: { contents: exported.join("\n"), resolveDir: `${import.meta.dirname}/../../page/scripts` },
  bundle: true,
  globalName: "page",
  write: false,
  logLevel: "error",
}).outputFiles[0];
const OWN =
  `window document location history navigator localStorage indexedDB BroadcastChannel addEventListener
  fetch setTimeout Date performance getComputedStyle`.split(/\s+/);
const runPage = new Function(...OWN, `${text}; return page;`);

export function viewOf(record) {
  const { moves } = record;
  const status = { win: "won", lose: "lost" }[moves.at(-1)] ?? "playing";
  return {
    record,
    status,
    legal: [],
    mayBeStuck: status === "playing" && moves.length > 0,
    points: { vegas: 5 * moves.length - 52 },
    score: { made: Math.min(moves.length, 26), of: 26, unit: "pairs made" },
  };
}

function answer(route, asked) {
  if (route === "dead-end") {
    const lost = asked.record.moves.includes("stick");
    return { lost, dead_end: lost };
  }
  const { kind, daily, ...given } = route === "link" ? JSON.parse(asked.slice("#record=".length)) : asked;
  const record = { format: 1, moves: [], ...given, deal: Number(given.deal ?? (daily ? 77 : 1)) };
  if (record.game !== "criss-cross" || record.moves.includes("cheat")) return { error: "No." };
  return { ...viewOf({ ...record, options: { strict: false, ...record.options } }), daily };
}

class Shelf {
  getItem(key) {
    return Object.hasOwn(this, key) ? this[key] : null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** Every element of a page is this one, which keeps nothing. */
const anyElement = () => ({
  dataset: {
    game: "criss-cross",
    options: '[{"name": "strict", "usual": false}]',
    variants: "[]",
    first: "{}",
  },
  classList: { toggle() {} },
  querySelectorAll: () => [],
  setAttribute() {},
  append() {},
  addEventListener() {},
  replaceChildren() {},
});

export class Browser {
  now = 1e9;
  localStorage = new Shelf();
  indexedDB = new IDBFactory();
  channels = new Set();
  /** How often it has been asked to keep the site's storage. */
  persisted = 0;

  async tab(address) {
    const tab = new Tab(this);
    await tab.load(address);
    return tab;
  }

  /** Wait until no tab has anything left to do. */
  async settle() {
    for (let quiet = 0; quiet < 6; quiet++) {
      await new Promise(setImmediate);
      const transactions = this.indexedDB._databases.get("demilune")?.transactions ?? [];
      if (transactions.some(({ _state }) => _state !== "finished")) quiet = 0;
    }
  }
}

class Tab {
  #sessionStorage = new Shelf();
  #channel;

  constructor(browser) {
    this.browser = browser;
  }

  get game() {
    return this.session.own.game;
  }

  get line() {
    return this.session.line;
  }

  close() {
    this.browser.channels.delete(this.#channel);
  }

  /** Load the page as main.js does. @param [address] What follows its path. */
  load = (address = "") =>
    this.act(async () => {
      this.close();
      const [, search, hash] = /^([^#]*)(.*)$/.exec(address);
      this.page = runPage(
        ...OWN.map(
          (
            (own) => (name) =>
              own[name]
          )(this.#globals({ search, hash })),
        ),
      );
      const { firstGame, Session, Sitting, Clock, ...page } = this.page;
      const { opening, saved } = await firstGame();
      this.session = new Session(new Sitting(opening.game, opening.view));
      this.clock = new Clock(this.session);
      page.followOtherTabs(this.session);
      this.session.open(this.session.own, opening.cause);
      page.inPlaceOf(this.session, opening, saved);
      page.watchForDeadEnds(this.session);
      page.start(this); // Of persist.js.
    });

  #globals(location) {
    const { browser } = this;
    const { localStorage, indexedDB, channels } = browser;
    const [element, tab] = [anyElement(), this];
    const document = Object.assign(new EventTarget(), {
      documentElement: element,
      querySelector: () => element,
      querySelectorAll: () => [],
      createElement: anyElement,
    });
    return {
      window: { localStorage, sessionStorage: this.#sessionStorage },
      document,
      location,
      localStorage,
      indexedDB,
      history: { replaceState: () => Object.assign(location, { search: "", hash: "" }) },
      navigator: { storage: { persist: async () => browser.persisted++ } },
      addEventListener() {},
      setTimeout: (run, delay) => (delay ? 0 : setImmediate(run)), // Notices would keep the process waiting.
      Date: Object.assign(class extends Date {}, { now: () => browser.now }),
      performance: { now: () => browser.now, getEntriesByType: () => [] },
      BroadcastChannel: class extends EventTarget {
        constructor() {
          super();
          tab.#channel = this;
          channels.add(this);
        }
        postMessage(data) {
          for (const other of channels)
            if (other !== this)
              setImmediate(() => other.dispatchEvent(new MessageEvent("message", { data })));
        }
      },
      async fetch(address, { body }) {
        const content = answer(address.split("/").at(-1), JSON.parse(body));
        return {
          status: content.error ? 422 : 200,
          headers: new Headers(),
          json: async () => structuredClone(content),
        };
      },
    };
  }

  /** Do something a second later, and wait for all that follows from it. */
  async act(work) {
    this.browser.now += 1000;
    const done = await work(this.page, this.session);
    await this.browser.settle();
    return done;
  }

  move = (text = "on") => this.act(() => this.line.move(text));
  undo = () => this.act(() => this.line.undo());
  redo = () => this.act(() => this.line.redo());
  restart = () => this.act(() => this.line.jump(0));
  hint = () => this.act((page, session) => page.noteHelp(session));
  reset = () => this.act((page, session) => page.reset(session));
  acceptOffer = () => this.act((page) => page.acceptOffer());
  games = () => this.page.findGames();
  export = async () => (await this.page.exportParts()).join("");
  import = (text) => this.act((page, session) => page.importText(session, text));
  open = (id) => this.act(async (page, session) => page.resume(session, await page.gameWith(id)));
  deal = (number, options) =>
    this.act(async (page, session) =>
      page.switchTo(session, await page.chosenDeal({ options }, String(number))),
    );
}
