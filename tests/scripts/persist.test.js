// When the browser is asked to keep the player's games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Browser } from "../support/browser.js";

async function afterMoves(count, last = "on") {
  const tab = await new Browser().tab();
  for (let made = 1; made <= count; made++) await tab.move(made === count ? last : "on");
  return tab;
}

test("a few moves are nothing to lose", async () => {
  const tab = await afterMoves(3);
  await tab.deal(2);
  await tab.load();
  assert.equal(tab.browser.persisted, 0);
});

test("a long game is not interrupted, and the next visit asks", async () => {
  const tab = await afterMoves(20);
  assert.equal(tab.browser.persisted, 0);
  await tab.load();
  assert.equal(tab.browser.persisted, 1);
});

test("a win asks, and nothing after it does", async () => {
  const tab = await afterMoves(2, "win");
  assert.equal(tab.browser.persisted, 1);
  await tab.deal(2);
  await tab.load();
  assert.equal(tab.browser.persisted, 1);
});
