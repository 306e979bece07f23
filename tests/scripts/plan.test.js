// Where Plan leads, and what becomes of its mark.

import assert from "node:assert/strict";
import { test } from "node:test";
import { isAtMark, lineLeft, markOf, wayBack } from "../../page/scripts/plan/ways.js";
import { after, newGame } from "../../page/scripts/saves/game.js";
import { merged } from "../../page/scripts/saves/merge.js";
import { checked } from "../../page/scripts/saves/schema.js";
import { Browser } from "../support/browser.js";

// Each letter is a move.
const DEALT = newGame({ format: 1, game: "crescent", options: {}, deal: 1, moves: [] }, 1, "one");
const moved = (moves) => ({ type: "moved", moves: [...moves], cursor: moves.length });
const marked = (moves) => ({ type: "marked", moves: moves && [...moves] });
const sought = (cursor) => ({ type: "sought", cursor });
const played = (...events) => events.reduce((game, event) => after(game, event, 1), DEALT);

test("with no mark, Back leads from shuffle to shuffle, and then to the start", () => {
  const back = (cursor) => wayBack(played(moved("asbscd"), sought(cursor)), [2, 4]);
  assert.deepEqual(back(6), { to: "shuffle", moves: [..."asbs"], count: 2 });
  assert.deepEqual(back(4), { to: "shuffle", moves: [..."as"], count: 2 });
  assert.deepEqual(back(2), { to: "start", moves: [], count: 2 });
  assert.equal(back(0), undefined);
});

test("Back leads to the mark from anywhere else, and from the mark to the last shuffle", () => {
  const back = (...events) => wayBack(played(moved("sab"), marked("sab"), ...events), [1]);
  const mark = { to: "mark", moves: [..."sab"], count: undefined };
  assert.deepEqual(back(moved("sabcd")), { ...mark, count: 2 });
  assert.deepEqual(back(sought(0)), mark);
  assert.deepEqual(back(moved("saxyz")), mark);
  assert.deepEqual(back(), { to: "shuffle", moves: ["s"], count: 2 });
});

test("the start can be marked", () => {
  const game = played(marked([]));
  assert.ok(isAtMark(game) && !isAtMark(DEALT));
  assert.equal(wayBack(after(game, moved("sa"), 1), [1]).count, 2);
});

test("the line that was left is what was taken back, or else the one set aside", () => {
  assert.equal(lineLeft(played(moved("abc"))), undefined);
  assert.deepEqual(lineLeft(played(moved("abc"), sought(1))), { moves: [..."abc"], count: 2 });
  assert.deepEqual(lineLeft(played(moved("abc"), moved("ax"))), { moves: [..."abc"] });
});

test("a mark that is on none of the game's lines, or is damaged, is no mark", () => {
  assert.equal(markOf(played(moved("ab"), marked("ab"), ...[..."cdefghijklm"].map(moved))), undefined);
  assert.equal(markOf(checked({ ...played(moved("ab")), mark: { at: 1, moves: 7 } })), undefined);
});

test("an older copy never brings back a mark that was moved or cleared, whatever the clock", () => {
  const old = played(moved("ab"), marked("ab"));
  for (const moves of [["a"], undefined]) {
    const game = after(old, marked(moves), 0);
    assert.deepEqual([markOf(merged(old, game)), markOf(merged(game, old))], [moves, moves]);
  }
});

test("a mark reaches another tab, a reload and an import, and is no help", async () => {
  const browser = new Browser();
  const tab = await browser.tab();
  await tab.move("a");
  const other = await browser.tab();
  await tab.act((_, { own }) => own.note(marked("a")));
  await tab.move("b");
  await tab.load();
  const far = await new Browser().tab();
  await far.import(await tab.export());
  await far.open(tab.game.id);
  for (const { game } of [tab, other, far]) {
    assert.deepEqual(wayBack(game, []), { to: "mark", moves: ["a"], count: 1 });
    assert.equal(game.helped, undefined);
  }
});
