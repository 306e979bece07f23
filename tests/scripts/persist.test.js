import "../support/tab.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { seat } from "../../page/scripts/storage/persist.js";
import { newPlay, storePlay } from "../../page/scripts/storage/saves.js";
import { newBrowser } from "../support/tab.js";

globalThis.addEventListener = () => {};

/** A new browser. `show` puts a game of so many moves on its table, and `asked` counts its questions. */
function newcomer() {
  newBrowser();
  const session = {};
  const browser = { asked: 0, open: () => seat({ session }) };
  navigator.storage = { persist: async () => browser.asked++ };
  session.onView = (listener) => {
    browser.show = (cause, moves, status = "playing") => {
      const record = { game: "criss-cross", moves: Array(moves).fill("deal") };
      storePlay({ ...newPlay(record), won: status === "won" ? { at: 1, moves } : undefined });
      session.view = { status };
      listener(cause);
    };
  };
  browser.open();
  return browser;
}

test("a few moves are nothing to lose", () => {
  const browser = newcomer();
  browser.show("move", 3);
  browser.show("deal", 0);
  browser.open();
  assert.equal(browser.asked, 0);
});

test("a long game is not interrupted, and the next visit asks", () => {
  const browser = newcomer();
  browser.show("move", 20);
  assert.equal(browser.asked, 0);
  browser.open();
  assert.equal(browser.asked, 1);
});

test("a win asks, and nothing after it does", () => {
  const browser = newcomer();
  browser.show("move", 5, "won");
  assert.equal(browser.asked, 1);
  browser.show("deal", 0);
  browser.open();
  assert.equal(browser.asked, 1);
});
