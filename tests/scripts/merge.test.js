// What an import changes in a browser that has games of its own.

import assert from "node:assert/strict";
import { test } from "node:test";
import { merging } from "../../page/scripts/storage/merge.js";
import { play, won } from "../support/plays.js";

const byKey = (...plays) => Object.fromEntries(plays.map((each) => [`demilune.play.${each.id}`, each]));

/** What is stored after the import, and the counts. A second import of the file must change nothing. */
function imported(parts, ours = {}) {
  const file = { plays: [], settings: {}, choices: {}, ...parts };
  const stored = structuredClone(ours);
  const read = (key) => (key in stored ? JSON.stringify(stored[key]) : null);
  const { changes, counts } = merging(file, read);
  for (const [key, text] of changes) stored[key] = JSON.parse(text);
  assert.deepEqual(merging(file, read).changes, new Map());
  return { stored, counts };
}

test("a game that this browser lacks is added, unless it was never begun", () => {
  const { stored, counts } = imported({ plays: [won(1), play(2, { moves: [], started: undefined })] });
  assert.deepEqual([stored, counts], [byKey(won(1)), { added: 1, updated: 0, same: 0 }]);
});

test("a game is extended by a longer copy, under a new revision", () => {
  const longer = won(1, {}, { moves: ["deal", "p1+p2"] });
  const { stored, counts } = imported({ plays: [longer] }, byKey(play(1, { revision: 4, assisted: true })));
  assert.deepEqual(stored, byKey({ ...longer, revision: 5, assisted: true }));
  assert.deepEqual(counts, { added: 0, updated: 1, same: 0 });
});

test("a shorter copy takes no move away", () => {
  const ours = byKey(play(1, { moves: ["deal", "deal"], moved: 2 }));
  assert.deepEqual(imported({ plays: [play(1)] }, ours), {
    stored: ours,
    counts: { added: 0, updated: 0, same: 1 },
  });
});

test("a game that has parted keeps both branches, and the newcomer names its origin", () => {
  const theirs = won(1, {}, { moves: ["p1+p2"] });
  const [ours, branch, ...rest] = Object.values(imported({ plays: [theirs] }, byKey(play(1))).stored);
  assert.deepEqual([ours, branch, rest], [play(1), { ...theirs, id: branch.id, origin: "p1" }, []]);
});

test("settings and choices made here stand, and those that are lacking come in", () => {
  const ours = {
    "demilune.settings": { format: 1, timer: false },
    "demilune.choices.spider": { kind: "any" },
  };
  const choice = { kind: "winnable" };
  const file = { settings: { timer: true, felt: "blue" }, choices: { spider: choice, nestor: choice } };
  assert.deepEqual(imported(file, ours).stored, {
    "demilune.settings": { format: 1, timer: false, felt: "blue" },
    "demilune.choices.spider": { kind: "any" },
    "demilune.choices.nestor": choice,
  });
});

test("an imported choice replaces what a newcomer was given", () => {
  const key = "demilune.choices.crescent";
  const choice = { options: { shuffles: 3 } };
  const ours = { [key]: { options: { shuffles: 9 }, given: true } };
  assert.deepEqual(imported({ choices: { crescent: choice } }, ours).stored[key], choice);
});

test("what a later release stored is left as it is", () => {
  const ours = { ...byKey(play(1, { format: 2 })), "demilune.settings": { format: 2 } };
  const { stored, counts } = imported({ plays: [won(1)], settings: { timer: true } }, ours);
  assert.deepEqual([stored, counts.added], [{ ...stored, ...ours }, 1]);
});

test("puzzles and lessons done in either place stay done, and damaged entries are left out", () => {
  const key = "demilune.puzzles.crescent";
  const ours = { format: 1, solved: [3, 7], days: ["2026-01-02"], lessons: [] };
  const theirs = { solved: [7, 9, "x", null], days: "soon", lessons: ["twins", {}] };
  const { stored } = imported({ puzzles: { crescent: theirs } }, { [key]: ours });
  assert.deepEqual(stored[key], { ...ours, solved: [3, 7, 9], lessons: ["twins"] });
  const newer = { [key]: { format: 2 } };
  assert.deepEqual(imported({ puzzles: { crescent: theirs } }, newer).stored, newer);
});
