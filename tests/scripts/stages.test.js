// The road of sized puzzles, and when an ending mentions it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { stageDue, stageOf } from "../../page/scripts/puzzles/stages.js";
import { results } from "../../page/scripts/stats/tally.js";
import { play, won } from "../support/plays.js";

const [SMALL, LARGE] = [
  { cards: 12, numbers: [1, 2, 3, 4] },
  { cards: 20, numbers: [5, 6, 7, 8] },
];
const deal = { options: { open: true }, kind: "foresight" };
const ROAD = { lesson: "read-ahead", sizes: [SMALL, LARGE], deal };

const done = (more) => ({ lessons: [], solved: [], days: [], ...more });
const losses = (count, fields) =>
  Array.from({ length: count }, (_, at) => play(at + 1, { lost: at + 1, ...fields }));
/** The numbers of the games whose endings offer a stage. */
const offering = (games, progress) =>
  games.flatMap((game, at) => (stageDue(ROAD, progress, game, results(games)) ? at + 1 : []));

test("the next stage follows the furthest that is done", () => {
  const lessons = ["read-ahead"];
  const stages = [{}, { lessons, solved: [1, 2, 5] }, { solved: [1, 2, 4] }, { solved: [5, 6, 8] }];
  assert.deepEqual(
    stages.map((progress) => stageOf(ROAD, done(progress))),
    [{ lesson: "read-ahead" }, SMALL, LARGE, { deal }],
  );
});

test("a player who only plays is invited three times, and then never", () => {
  assert.deepEqual(offering(losses(60), done()), [2, 6, 15]);
});

test("a step on the road brings the next to the next ending, and twice more", () => {
  assert.deepEqual(offering(losses(60), done({ lessons: ["read-ahead"], at: 20 })), [21, 24, 32]);
});

test("nobody is led to the open game who is playing it, or has won it", () => {
  const open = { options: { open: true } };
  assert.deepEqual(offering(losses(5, open), done({ solved: [5, 6, 7], at: 1 })), []);
  assert.deepEqual(offering([...losses(9), won(10, {}, open)], done()), []);
});
