// When the next level is suggested.

import assert from "node:assert/strict";
import { test } from "node:test";
import { levelEarned } from "../../page/scripts/stats/levels.js";
import { results } from "../../page/scripts/stats/tally.js";
import { play, won } from "../support/plays.js";

const OPTION = { name: "shuffles", levels: [9, 6, 3] };
const easy = (number, win, fields) => won(number, win, { options: { shuffles: 9 }, ...fields });
const earned = (...plays) =>
  plays
    .map((each) => levelEarned(each, results(plays, { shuffles: 6 }), { shuffles: 6 }, OPTION) ?? "-")
    .join("");

test("only the third win earns the next level", () => {
  assert.equal(earned(easy(1), easy(2), easy(3), easy(4)), "--6-");
  assert.equal(earned(won(1), won(2), won(3)), "--3");
});

test("help, a daily deal and a repeated deal do not count", () => {
  const others = [
    easy(2, { assisted: true }),
    easy(3, {}, { daily: "2026-01-01" }),
    easy(4, {}, { deal: 1 }),
  ];
  assert.equal(earned(easy(1), ...others, easy(5), easy(6)), "-----6");
});

test("nothing is suggested once a harder level is tried, or on the hardest", () => {
  assert.equal(earned(play(1), easy(2), easy(3), easy(4)), "----");
  assert.equal(earned(...[1, 2, 3].map((number) => won(number, {}, { options: { shuffles: 3 } }))), "---");
});
