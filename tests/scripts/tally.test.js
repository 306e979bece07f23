// Counting: which games make a result, and what the results add up to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { bestPoints, clockFace, results, tally } from "../../page/scripts/stats/tally.js";
import { play, won } from "../support/plays.js";

const outcomes = (...plays) => results(plays).map(({ outcome }) => outcome);

test("each kind of result is told apart, the oldest first", () => {
  const plays = [
    won(1),
    won(2, {}, { deal: 1 }),
    won(3, { assisted: true }),
    play(4, { lost: 4 }),
    play(5),
    play(6),
  ];
  assert.deepEqual(outcomes(...plays.reverse()), ["won", "repeated", "assisted", "lost", "left", "playing"]);
});

test("an untouched deal, a shared position and an erased game make no result", () => {
  const untouched = play(1, { moves: [], started: undefined });
  assert.deepEqual(outcomes(untouched, won(2, {}, { shared: true }), won(3, {}, { uncounted: true })), []);
});

test("a game whose moves were forgotten still counts", () => {
  assert.deepEqual(outcomes(won(1, {}, { moves: [] })), ["won"]);
});

test("a game that was lost and then won is a win", () => {
  assert.deepEqual(outcomes(won(2, {}, { lost: 1 })), ["won"]);
});

test("a deal is won again only under the same options, in whatever order they are written", () => {
  const under = (number, options) => won(number, {}, { deal: 1, options });
  const plays = [under(1, { a: 1, b: 2 }), under(2, { a: 2, b: 2 }), under(3, { b: 2, a: 1 })];
  assert.deepEqual(outcomes(...plays), ["won", "won", "repeated"]);
});

test("a loss ends a streak, and so does a game that was left", () => {
  for (const ending of [play(3, { lost: 3 }), play(3)]) {
    const { streak, bestStreak, played } = tally(results([won(1), won(2), ending, won(4), play(5)]));
    assert.deepEqual([streak, bestStreak, played], [1, 2, 4]);
  }
});

test("a win with help counts and lengthens the streak, but only unaided first wins set records", () => {
  const quick = { moves: 1, seconds: 1 };
  const plays = [
    won(1, { moves: 130, seconds: 400 }),
    won(2, { ...quick, assisted: true }),
    won(3, quick, { deal: 1 }),
    won(4, { moves: 140, seconds: 65 }),
    won(5, { moves: 150, seconds: undefined }),
  ];
  assert.deepEqual(tally(results(plays)), {
    ...{ played: 5, repeated: 1, won: 4, streak: 4, bestStreak: 4 },
    ...{ unaided: { won: 3, streak: 3, bestStreak: 3 }, bestSeconds: 65, fewestMoves: 130 },
    ...{ seconds: 467, meanSeconds: 467 / 4, meanMoves: 422 / 5 },
  });
});

test("the best score is of an unaided game that has ended and got somewhere", () => {
  const scoring = (standard, made, fields) => ({ points: { standard }, score: { made, of: 52 }, ...fields });
  const plays = [
    play(1, scoring(499, 0)),
    play(2, scoring(-12, 8, { lost: 2 })),
    play(3, scoring(100, 30, { assisted: true })),
    won(4, { assisted: true }, scoring(208, 52)),
    play(5, scoring(150, 40)),
  ];
  assert.deepEqual(bestPoints(results(plays)), { standard: -12 });
});

test("a time shows its hours only when it has some", () => {
  assert.deepEqual([0, 59.9, 247, 3600, 3847].map(clockFace), ["0:00", "0:59", "4:07", "1:00:00", "1:04:07"]);
});
