import assert from "node:assert/strict";
import { test } from "node:test";
import { percent } from "../../page/scripts/words/chances.js";

test("chances are rounded as the coach's sentences round them", () => {
  const shown = [0, 0.125, 0.375, 0.47, 0.625, 0.875, 31 / 32, 1].map(percent);
  assert.deepEqual(shown, ["under 5%", "10%", "40%", "45%", "60%", "90%", "95%", "over 95%"]);
});
