// What a loss's sheet says: its praise, and where the game turned.

import assert from "node:assert/strict";
import { test } from "node:test";
import { closestBefore, lossPraise } from "../../page/scripts/ending/standards.js";
import { turnOf } from "../../page/scripts/ending/turn.js";
import { results } from "../../page/scripts/stats/tally.js";
import { play, won } from "../support/plays.js";

const lost = (number, made, facts, fields) => ({
  ...play(number, { lost: number, ...fields }),
  score: { made, of: 26 },
  ...facts,
});

test("the closest game is an earlier loss with the same rules, made before any help", () => {
  const games = [
    won(1),
    lost(2, 15, { helped: 3 }),
    lost(4, 23, { helped: 1 }),
    lost(5, 22, {}, { options: { open: true } }),
    lost(6, 19),
    lost(7, 24),
    lost(8, 9, { shared: true }),
  ];
  assert.deepEqual(
    games.map((game) => closestBefore(game, results(games), { open: false })),
    [undefined, undefined, 15, undefined, 15, 19, undefined],
  );
});

test("a loss is praised for a record, for beating always pairing, or for matching it unseen", () => {
  const praised = (made, yardstick, facts) =>
    lossPraise(lost(5, made, facts), made, { made: 17, hidden: true, ...yardstick }, 20);
  assert.deepEqual(
    [praised(21), praised(19), praised(17), praised(17, { hidden: false }), praised(16)],
    ["Your closest yet", "A good game", "A sound game", "", ""],
  );
  for (const facts of [{ helped: 1 }, { score: { made: 23 } }, { won: {} }])
    assert.equal(praised(21, {}, facts), "A good game");
});

test("each move that is named has its dot, and a game turns only at its greatest fall", () => {
  const told = (chances, mistakes, moments = []) => {
    const { words, pins } = turnOf({
      chances,
      mistakes: mistakes.map((number) => ({ number })),
      moments: moments.map((count) => ({ moves_made: count })),
    });
    return [words, ...pins.map(({ count }) => count)];
  };
  const chances = [0.9, 0.3, 0.3, 0];
  assert.deepEqual(told(chances, [1]), ["It turned at move 1.", 0.5]);
  for (const named of [[[3], [1]], [[3, 1]]])
    assert.deepEqual(told(chances, ...named), [
      "Your chances fell most at move 1. Move 3 was a mistake.",
      2.5,
      0.5,
    ]);
  assert.deepEqual(told([0.9, null, 0.1], [], [2]), ["Your chances fell most in moves 1 to 2.", 1]);
  assert.deepEqual(told([0.1, 0.05, 0.05], [2]), ["Move 2 was a mistake.", 1.5]);
  assert.deepEqual(told([0.1, 0.05], []), [""]);
  assert.deepEqual(told([null, null], []), [""]);
});
