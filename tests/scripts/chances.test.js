import assert from "node:assert/strict";
import { test } from "node:test";
import { percent, recognise, weigh } from "../../src/demilune/site/static/js/coach/chances.js";

const mistake = /** @type {any} */ ({ better: ["a", "b"], after: 0.2, instead_chances: 0.8 });

test("chances are rounded as the coach's sentences round them", () => {
  const shown = [0, 0.125, 0.375, 0.47, 0.625, 0.875, 31 / 32, 1].map(percent);
  assert.deepEqual(shown, ["under 5%", "10%", "40%", "45%", "60%", "90%", "95%", "over 95%"]);
});

test("our line and the old one are known without measuring", () => {
  const result = (played, tried) => recognise(mistake, played, tried)?.result;
  assert.equal(result(["x"], ["a"]), "open");
  assert.equal(result(["x"], ["a", "b"]), "found");
  assert.equal(result(["x"], ["x"]), "missed");
  assert.equal(result(["x", "y"], ["x"]), "open");
  assert.equal(result(["x"], ["c"]), undefined);
  assert.equal(result(["x"], ["a", "b", "c"]), undefined);
});

test("another move is judged by its chances, and an idle one is no find", () => {
  const result = (now, repeated) => weigh(mistake, ["x"], ["c"], now, repeated).result;
  assert.equal(result(0.75, null), "found");
  assert.equal(result(0.5, null), "open");
  assert.equal(result(0.25, null), "missed");
  assert.equal(result(0.8, 0.2), "open");
  assert.equal(result(0.8, 0.8), "found");
  assert.equal(result(null, null), "open");
});

test("chances that hide the cost judge nothing", () => {
  const hopeless = { ...mistake, after: 0.001, instead_chances: 0.002 };
  const result = (tried) => weigh(hopeless, ["x"], tried, 0.01, null).result;
  assert.equal(result(["c"]), "open");
  assert.equal(result(["c", "a", "b"]), "found");
  assert.equal(result(["x", "a", "b"]), "open");
});

test("a stretch is judged only when it has been played out", () => {
  const result = (tried) => weigh(mistake, ["x", "shuffle"], tried, 0.8, null).result;
  assert.equal(result(["c", "d", "e"]), "open");
  assert.equal(result(["c", "shuffle"]), "found");
});
