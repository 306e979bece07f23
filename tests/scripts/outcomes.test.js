// What a play remembers of how it went.

import assert from "node:assert/strict";
import { test } from "node:test";
import { noteOutcome, pooled } from "../../page/scripts/stats/outcomes.js";
import { play, won } from "../support/plays.js";

const view = (status, moves) => ({
  status,
  points: {},
  score: { made: moves, of: 26 },
  record: { moves: Array(moves).fill("deal") },
});

test("the first win is kept, whatever follows", () => {
  const game = play(1, { seconds: 90, assisted: true, unjudged: 7 });
  assert.equal(noteOutcome(game, view("won", 1)), true);
  Object.assign(game, { seconds: 100, assisted: false });
  assert.equal(noteOutcome(game, view("won", 5)), false);
  assert.deepEqual(game.won, { at: 7, moves: 1, seconds: 90, assisted: true });
});

test("a deal with no move to make is no loss of the player's", () => {
  const game = play(1);
  assert.equal(noteOutcome(game, view("lost", 0)), false);
  assert.equal(noteOutcome(game, view("lost", 1)), true);
  assert.ok(game.lost);
});

test("the score is the furthest that a move has come, and looking earns none", () => {
  const game = play(1);
  assert.equal(noteOutcome(game, view("playing", 1)), false);
  assert.equal(game.score, undefined);
  for (const moves of [4, 9, 2]) noteOutcome(Object.assign(game, { unjudged: 5 }), view("playing", moves));
  assert.deepEqual(game.score, { made: 9, of: 26 });
});

test("two copies pool the earlier win, the longer time, any help and the later leaving", () => {
  const one = won(1, { at: 9 }, { seconds: 50, assisted: true, moved: 2, left: 4 });
  const other = won(1, { at: 5 }, { seconds: 20, lost: 3, moved: 8, left: 9 });
  const both = {
    started: 1,
    seconds: 50,
    assisted: true,
    won: other.won,
    lost: 3,
    moved: 8,
    left: 9,
    dropped: undefined,
    wins: undefined,
  };
  const found = { score: { made: 26, of: 26 }, shuffles: { used: 3, par: 2 }, habit: "twins" };
  for (const each of [one, both]) Object.assign(each, found);
  other.score = { made: 3, of: 26 };
  assert.deepEqual([pooled(one, other), pooled(other, one)], [both, both]);
});
