// The page's words in another language. Each import with a query of its own reads the translation afresh.

import assert from "node:assert/strict";
import { test } from "node:test";

async function speaking(code) {
  const words = `../../src/demilune/languages/${code}/scripts.json`;
  globalThis.translation = (await import(words, { with: { type: "json" } })).default;
  return import(`../../page/scripts/words/language.js?${code}`);
}

test("a count takes its language's plural, fractions too", async () => {
  const moves = ({ counted }) => [0, 0.4, 1, 1.5, 2].map((n) => counted("{count} move", "{count} moves", n));
  assert.deepEqual(moves(await speaking("fr")), ["0 coup", "0,4 coup", "1 coup", "1,5 coup", "2 coups"]);
  assert.deepEqual(moves(await speaking("de")), ["0 Züge", "0,4 Züge", "1 Zug", "1,5 Züge", "2 Züge"]);
});

test("a list is joined as its language joins one", async () => {
  const { listed } = await speaking("es");
  assert.equal(listed(["seis", "siete", "ocho"], "disjunction"), "seis, siete u ocho");
  assert.equal(listed(["1", "2"]), "1 y 2");
});

test("a printed card is spoken with its own case", async () => {
  await speaking("de");
  const { inWords } = await import("../../page/scripts/words/card-names.js");
  assert.equal(inWords("Den B♥ auf die 10♠."), "Den Herz-Buben auf die Pik-Zehn.");
});
