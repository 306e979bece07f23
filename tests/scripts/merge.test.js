// Copies of one game, each played on by itself, merge to the same game.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { after, newGame, recordOf, upTo } from "../../page/scripts/saves/game.js";
import { merged } from "../../page/scripts/saves/merge.js";
import { checked } from "../../page/scripts/saves/schema.js";
import { viewOf } from "../support/browser.js";

const DEALT = newGame({ format: 1, game: "criss-cross", options: {}, deal: 1, moves: [] }, 1, "one");
const MOVES = ["a", "b", "c", "d", "win", "lose"];
const shown = (game) => viewOf(upTo(recordOf(game), game.lines[0].cursor));

const EVENTS = [
  (game, n) => ({
    type: "moved",
    moves: [...shown(game).record.moves, MOVES[n]],
    cursor: game.lines[0].cursor + 1,
  }),
  (_, n) => ({ type: "moved", moves: [MOVES[n % 4], MOVES[n]], cursor: 2 }),
  (_, n) => ({ type: "sought", cursor: n }),
  (game) => ({ type: "seen", view: shown(game) }),
  (game, n) => ({ type: "judged", view: shown(game), lost: n === 0 }),
  () => ({ type: "helped" }),
  () => ({ type: "removed" }),
  (game, n) => ({ type: "marked", moves: n ? shown(game).record.moves : undefined }),
  (_, n) => ({
    type: "learnt",
    facts: { seconds: n, challenges: [{ made: n, moves: 9, shuffles: 0, assisted: false }] },
  }),
  (_, n) => ({ type: "learnt", facts: { reviewed: { at: n % 2, habit: MOVES[n] } } }),
];
// The clocks of two devices may agree, or run backwards.
const history = fc.array(fc.tuple(fc.nat(EVENTS.length - 1), fc.nat(5), fc.integer({ min: 1, max: 30 })), {
  maxLength: 50,
  size: "max",
});
const playedOn = (start, events) =>
  events.reduce((game, [kind, n, now]) => after(game, EVENTS[kind](game, n), now), start);
const copies = fc
  .tuple(history, history, history, history)
  .map(([shared, ...own]) => own.map((events) => playedOn(playedOn(DEALT, shared), events)));
const holds = (property) =>
  fc.assert(fc.property(copies, property), { seed: 1, numRuns: Number(process.env.RUNS ?? 200) });
const plain = (value) => JSON.parse(JSON.stringify(value));

test("in any order, and any number of times, with the line moved in last on the table and the first win kept", () =>
  holds(([a, b, c]) => {
    const all = merged(merged(a, b), c);
    for (const other of [merged(a, merged(b, c)), merged(merged(c, a), b), merged(all, all), merged(b, all)])
      assert.deepEqual(plain(other), plain(all));
    assert.deepEqual(plain(checked(plain(all))), plain(all), "Whatever we store, we can read.");
    assert.equal(all.lines[0].at, Math.max(...[a, b, c].map(({ lines }) => lines[0].at)));
    assert.equal(all.won?.at ?? Infinity, Math.min(...[a, b, c].map(({ won }) => won?.at ?? Infinity)));
  }));
