// Reading an export: a sound file comes in whole, and any other is refused with its cause.

import assert from "node:assert/strict";
import { test } from "node:test";
import { results, tally } from "../../page/scripts/stats/tally.js";
import { BadFile, readExport } from "../../page/scripts/storage/export-file.js";
import { dice } from "../support/chance.js";
import { fileOf, GOLDEN, play, won } from "../support/plays.js";

const ODD = [undefined, null, true, -1, 0, 1.5, 1e300, "", "<b>", "\ud800", [], [[]], {}, { toString: 1 }];
const SCRAPS = ["", '"', "[", "}", ",", "\\", "\0", "\xff\xfe", "\r\n", "1e999", "null"];

test("format 1 is read whole, however an editor has saved it", () => {
  const { plays, settings, choices } = JSON.parse(GOLDEN);
  const text = `\n${GOLDEN}`.replaceAll("\n", "\r\n");
  const saved = [text, `\ufeff${text}`].flatMap((each) => [
    Buffer.from(each),
    Buffer.from(each, "utf16le"),
    Buffer.from(each, "utf16le").swap16(),
  ]);
  assert.equal(plays.length, 6);
  for (const bytes of saved) {
    const file = readExport(bytes);
    assert.deepEqual([file.plays, file.settings, file.choices], [plays, settings, choices]);
  }
});

test("what a later release wrote is skipped and counted, and a new field passes through", () => {
  const known = play(1, { mood: "calm" });
  const newerRecord = play(3, { record: { format: 2 } });
  const file = readExport(fileOf({ plays: [known, play(2, { format: 2 }), newerRecord], unread: { a: "" } }));
  assert.deepEqual([file.plays, file.skipped], [[known], 3]);
});

for (const [why, bytes] of [
  ["is empty", Buffer.from(" \n")],
  ["not a Demilune export", Buffer.from("\x89PNG\r\n", "latin1")],
  ["not a Demilune export", fileOf({ kind: "other" })],
  ["cut short", Buffer.from(GOLDEN.slice(0, 300))],
  ["newer Demilune", fileOf({ format: 2 })],
  ["names no format", fileOf({ format: undefined })],
  ["no list of games", fileOf({ plays: {} })],
  ["game 2 has no sound “cursor”", fileOf({ plays: [won(1), play(2, { cursor: 2 })] })],
  ["game 1 has no sound “record”", fileOf({ plays: [play(1, { moves: Array(10_001).fill("deal") })] })],
  ["over 20 MB", Buffer.alloc(20 * 2 ** 20 + 1, " ")],
]) {
  test(`a bad file is refused: ${why}`, () => {
    assert.throws(
      () => readExport(bytes),
      (error) => error instanceof BadFile && error.message.includes(why),
    );
  });
}

test("a damaged part that no game needs is left out, and the games come in", () => {
  const impossible = play(2, { daily: "2026-13-01", score: { made: 9e12, of: 9e12 } });
  const parts = { settings: [], choices: { crescent: 7, spider: {} }, puzzles: 3 };
  const file = readExport(fileOf({ plays: [won(1), impossible], ...parts }));
  assert.deepEqual(file, {
    plays: [won(1), play(2)],
    settings: {},
    choices: { spider: {} },
    puzzles: {},
    skipped: 3,
  });
});

/** Whatever is read must also be countable. Any error but a refusal fails the test. */
function outcome(bytes) {
  try {
    tally(results(readExport(bytes).plays));
    return "read";
  } catch (error) {
    if (error instanceof BadFile && error.message) return "refused";
    throw error;
  }
}

/** Each place in a value, as its parent and key. A long list gives only its first few. */
function* places(parent) {
  for (const [key, value] of Object.entries(parent).slice(0, 16)) {
    yield [parent, key];
    if (value && typeof value === "object") yield* places(value);
  }
}

test("whatever is put in any field, the file is read or refused", () => {
  const file = JSON.parse(GOLDEN);
  const outcomes = new Set();
  for (const [parent, key] of places(file)) {
    const sound = parent[key];
    for (const odd of [...ODD, ...Object.values(parent).slice(0, 4)]) {
      parent[key] = odd;
      outcomes.add(outcome(Buffer.from(JSON.stringify(file))));
    }
    parent[key] = sound;
  }
  assert.deepEqual(outcomes, new Set(["read", "refused"]));
});

test("wherever it is torn, the file is read or refused", () => {
  const roll = dice(1);
  const outcomes = new Set();
  for (let count = 0; count < 2000; count++) {
    const at = roll(GOLDEN.length);
    const lost = [0, 1, 5, GOLDEN.length][roll(4)];
    const torn = GOLDEN.slice(0, at) + SCRAPS[roll(SCRAPS.length)] + GOLDEN.slice(at + lost);
    outcomes.add(outcome(Buffer.from(torn, "latin1")));
  }
  assert.deepEqual(outcomes, new Set(["read", "refused"]));
});
