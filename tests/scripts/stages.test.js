// The road of sized puzzles, and what an ending offers of it.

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
/** What the last game's ending offers. */
const offered = (games, progress) => stageDue(ROAD, done(progress), games.at(-1), results(games));

test("the next stage follows the furthest that is done", () => {
  const lessons = ["read-ahead"];
  const stages = [{}, { lessons, solved: [1, 2, 5] }, { solved: [1, 2, 4] }, { solved: [5, 6, 8] }];
  assert.deepEqual(
    stages.map((progress) => stageOf(ROAD, done(progress))),
    [{ lesson: "read-ahead" }, SMALL, LARGE, { deal }],
  );
});

test("every ending offers the next stage, until an open deal is won", () => {
  assert.deepEqual(offered([play(1, { lost: 1 })]), { lesson: "read-ahead" });
  assert.deepEqual(offered([won(1)], { solved: [5, 6, 7] }), { deal });
  assert.equal(offered([won(1, {}, { options: deal.options }), play(2, { lost: 2 })]), undefined);
});

test("somebody who plays the open game is offered only its puzzles", () => {
  const lost = [play(1, { lost: 1, options: deal.options })];
  assert.deepEqual([offered(lost), offered(lost, { solved: [5, 6, 7] })], [SMALL, undefined]);
});
