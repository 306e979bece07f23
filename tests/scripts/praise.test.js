// What a win is praised for.

import assert from "node:assert/strict";
import { test } from "node:test";
import { praise } from "../../page/scripts/ending/praise.js";
import { results } from "../../page/scripts/stats/tally.js";
import { play, won } from "../support/plays.js";

const praised = (games, run) => games.map((game) => praise(game, results(games), "Crescent", run));

test("a first win, a first with no help, a best time and a run are each praised when they come", () => {
  const games = [
    won(1, { assisted: true, seconds: 10 }),
    play(2, { lost: 2 }),
    won(3, { seconds: 90 }),
    won(4, { seconds: 70 }),
    play(5, { lost: 5 }),
    won(6, { seconds: 70.5 }),
  ];
  assert.deepEqual(praised(games), [
    "Your first Crescent win.",
    "",
    "Your first win with no help.",
    "Your best time yet: 1:10. 2 wins in a row.",
    "",
    "All your own work.",
  ]);
});

test("a best time is set against the same level, and a deal that was won before earns nothing", () => {
  const hard = { options: { shuffles: 3 } };
  const games = [
    won(1, { seconds: 90 }),
    play(2, { lost: 2 }),
    won(3, { seconds: 9 }, hard),
    won(4, {}, { deal: 1 }),
  ];
  assert.deepEqual(praised(games), ["Your first Crescent win, with no help.", "", "All your own work.", ""]);
});

test("a first win on a harder level goes before all other praise", () => {
  const on = (shuffles) => ({ options: { shuffles } });
  const games = [won(1, {}, on(6)), won(2, { assisted: true }, on(3)), won(3, {}, on(3)), won(4, {}, on(3))];
  const levelOf = ({ record }) => ({ 6: "Medium", 3: "Hard" })[record.options.shuffles];
  assert.deepEqual(
    games.map((game) => praise(game, results(games), "Crescent", 0, levelOf)),
    [
      "Your first Medium win, with no help.",
      "Your first Hard win.",
      "Your first Hard win with no help.",
      "4 wins in a row. All your own work.",
    ],
  );
});

test("a daily deal's win counts its days", () => {
  assert.match(praised([won(1), won(2)], 4)[1], /^4 days won in a row\./);
});
