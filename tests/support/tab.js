// Just enough of a browser for the page's storage and session to run under Node, with a toy engine.
// Import this before them. In the toy game, the moves "win" and "lose" do what they say, and "cheat" is refused.

import { setMaxListeners } from "node:events";

setMaxListeners(0); // A reload here leaves the old page's listeners behind.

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

export const clock = { now: 1e9 };
Date.now = performance.now = () => clock.now;

export const viewOf = (record) => ({
  record,
  legal: [],
  points: {},
  score: { made: Math.min(record.moves.length, 26), of: 26, unit: "pairs made" },
  status: { win: "won", lose: "lost" }[record.moves.at(-1)] ?? "playing",
});

globalThis.fetch = async (address, { body }) => {
  const asked = JSON.parse(body);
  const record = address.endsWith("/link")
    ? JSON.parse(asked.slice("#record=".length))
    : { format: 1, moves: [], ...asked, deal: Number(asked.deal ?? 1), kind: undefined };
  const refused = record.game !== "criss-cross" || record.moves.includes("cheat");
  const answer = refused
    ? { error: "No." }
    : viewOf({ ...record, options: { strict: false, ...record.options } });
  return {
    status: refused ? 422 : 200,
    headers: new Headers(),
    json: async () => JSON.parse(JSON.stringify(answer)),
  };
};

/** Every element of the page is this one, which keeps the offers of the last notice. */
export const page = {
  dataset: {
    game: "criss-cross",
    options: '[{"name": "strict", "usual": false}]',
    variants: "[]",
    first: '{"options": {}}',
  },
  textContent: "",
  offers: [],
  querySelectorAll: () => [],
  classList: { toggle() {} },
  replaceChildren: (...children) => Object.assign(page, { offers: children.flatMap(({ run }) => run ?? []) }),
};
globalThis.document = {
  documentElement: page,
  querySelector: () => page,
  querySelectorAll: () => [],
  addEventListener() {},
  createElement: () => ({
    setAttribute() {},
    append() {},
    addEventListener(_, run) {
      this.run = run;
    },
  }),
};
globalThis.setTimeout = () => 0; // Notices would keep the process waiting.
globalThis.location = { search: "", hash: "" };
globalThis.history = { replaceState: () => Object.assign(location, { search: "", hash: "" }) };

const install = (name, value) => Object.defineProperty(globalThis, name, { value, configurable: true });

/** Start again with empty storage. */
export function newBrowser() {
  install("localStorage", new Shelf());
  toTab();
}

/** Go to a tab, or open one. */
export function toTab(tab = Object.assign(new EventTarget(), { sessionStorage: new Shelf() })) {
  install("window", Object.assign(tab, { localStorage }));
  return tab;
}
