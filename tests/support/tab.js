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

export const clock = { now: 1000 };
Date.now = performance.now = () => clock.now;

export const viewOf = (record) => ({
  record,
  legal: [],
  score: { made: Math.min(record.moves.length, 26), of: 26, unit: "pairs made" },
  status: { win: "won", lose: "lost" }[record.moves.at(-1)] ?? "playing",
});

globalThis.fetch = async (_, { body }) => {
  const record = JSON.parse(body);
  const refused = record.game !== "criss-cross" || record.moves.includes("cheat");
  return { status: refused ? 422 : 200, json: async () => (refused ? { error: "No." } : viewOf(record)) };
};

const element = { dataset: { options: '[{"name": "strict", "usual": false}]' }, textContent: "" };
globalThis.document = { documentElement: element, querySelector: () => element, addEventListener() {} };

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
