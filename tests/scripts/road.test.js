// Where a player stands on the road, and the next step.

import assert from "node:assert/strict";
import { test } from "node:test";
import { placeOn } from "../../page/scripts/road/road.js";
import { merged } from "../../page/scripts/saves/merge.js";
import { results } from "../../page/scripts/stats/tally.js";
import { play, won } from "../support/plays.js";

const ROAD = {
  option: "shuffles",
  levels: [9, 6, 3],
  kinds: ["habits", "winnable", "tough"],
  lessons: ["rules", "work-first", "run-order", "knots"],
};
const [RULES, EASY, MEDIUM, HARD, ANY, END] = [0, 1, 2, 3, 4, 5];

let moment = 0;
const win = (shuffles, used = shuffles, facts = {}, how = {}) => ({
  ...won(++moment, how, { options: { shuffles }, shuffles: { used, par: 0 } }),
  kind: "habits",
  ...facts,
});
const begun = (shuffles) => play(++moment, { options: { shuffles } });
function loss(shuffles, habit) {
  const game = begun(shuffles);
  return { ...game, lines: [{ ...game.lines[0], lost: 1 }], reviewed: habit && { at: 1, habit } };
}
const times = (count, make) => Array.from({ length: count }, make);
const place = (games, progress) => placeOn(ROAD, results(games), { lessons: [], ...progress });
const standing = (...games) => [place(games).stage, place(games).wins];
const studied = (...lessons) => ({ lessons, at: ++moment });

test("a newcomer learns the rules, and then gets a gentle Easy deal", () => {
  assert.deepEqual([place([]).stage, place([]).step], [RULES, { lesson: "rules" }]);
  assert.deepEqual(place([], studied("rules")).step, { level: 9, kind: "habits" });
  assert.equal(place([loss(9)]).stage, EASY);
});

test("three wins pass a stage, and a win earns the level that its shuffles met", () => {
  assert.deepEqual(standing(win(9), win(9)), [EASY, 2]);
  assert.deepEqual(standing(...times(3, () => win(9))), [MEDIUM, 0]);
  assert.deepEqual(standing(win(9, 5)), [MEDIUM, 1]);
  assert.deepEqual(standing(win(9, 3)), [HARD, 1]);
  assert.deepEqual(standing(win(9, 3), win(6, 2), win(3)), [ANY, 0]);
});

test("only a Hard deal that was not picked as gentle counts as any deal", () => {
  assert.deepEqual(standing(win(3, 3, { kind: undefined })), [ANY, 1]);
  assert.deepEqual(standing(win(6, 3, { kind: "tough" })), [HARD, 1]);
  assert.equal(place(times(3, () => win(3, 3, { kind: "any" }))).stage, END);
});

test("help and a deal won again earn nothing", () => {
  const first = win(9);
  assert.deepEqual(standing(first, win(3, 3, {}, { assisted: true }), win(9, 3, { record: first.record })), [
    EASY,
    1,
  ]);
});

test("a win that was stored without its shuffles counts for the level that it was dealt on", () => {
  assert.deepEqual(standing(won(++moment, {}, { options: { shuffles: 6 } })), [MEDIUM, 1]);
});

test("one lesson follows a loss, and then a deal", () => {
  const lost = [loss(9)];
  assert.deepEqual(place(lost).step, { lesson: "work-first" });
  assert.deepEqual(place([loss(9, "knots")]).step, { lesson: "knots" });
  assert.deepEqual(place([loss(9, "look-ahead")]).step, { lesson: "work-first" });
  assert.deepEqual(place(lost, studied("work-first")).step, { level: 9, kind: "habits" });
});

test("a habit that costs two games running gets puzzles, and otherwise the course goes on", () => {
  const known = studied("knots");
  assert.deepEqual(place([loss(9, "knots"), loss(9, "knots")], known).step, { puzzles: "knots" });
  assert.deepEqual(place([loss(9), loss(9, "knots")], known).step, { lesson: "work-first" });
  const all = studied(...ROAD.lessons);
  assert.deepEqual(place([loss(9, "knots")], all).step, { puzzles: "knots" });
  assert.deepEqual(place([loss(9)], all).step, { level: 9, kind: "habits" });
});

test("a game in play is the next step", () => {
  const games = [win(9), begun(9)];
  assert.deepEqual(place(games).step, { resume: games[1].id });
});

test("the deals follow the player's results", () => {
  const kind = (...games) => place(games, studied()).step.kind;
  assert.equal(kind(win(6), win(6)), "winnable");
  assert.equal(kind(win(6), win(6), loss(6)), "habits");
  const arrived = times(3, () => win(3));
  assert.equal(kind(...arrived), "tough");
  assert.equal(kind(...arrived, loss(3)), "winnable");
  assert.equal(kind(...arrived, ...times(3, () => loss(3))), "habits");
});

test("seeing a win again does not lose its par", () => {
  const game = win(9, 5);
  const seen = { won: { ...game.won, shuffles: { used: 5 } } };
  assert.deepEqual(merged(game, seen).won.shuffles, { used: 5, par: 0 });
  assert.deepEqual(merged({ ...game, ...seen }, game).won.shuffles, { used: 5, par: 0 });
});
