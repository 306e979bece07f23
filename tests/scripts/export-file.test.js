// Reading an export: a sound file comes in whole, and any other is refused with its cause.

import assert from "node:assert/strict";
import { test } from "node:test";
import { results, tally } from "../../page/scripts/stats/tally.js";
import { Browser } from "../support/browser.js";
import { dice } from "../support/chance.js";
import { fileOf, GOLDEN, oldPlay, oldWin, play, won } from "../support/plays.js";

const { BadFile, checkSize, readExport } = (await new Browser().tab()).page;
const plain = (value) => JSON.parse(JSON.stringify(value));

const ODD = [undefined, null, true, -1, 0, 1.5, 1e300, "", "<b>", "\ud800", [], [[]], {}, { toString: 1 }];
const SCRAPS = ["", '"', "[", "}", ",", "\\", "\0", "\xff\xfe", "\r\n", "1e999", "null"];

test("format 1 is read whole, with its branches folded, however an editor has spaced it", () => {
  const { settings, choices } = JSON.parse(GOLDEN);
  const { games, values } = readExport(`\ufeff\n${GOLDEN}`.replaceAll("\n", "\r\n"));
  assert.deepEqual(
    games.map(({ id, lines }) => `${id}: ${lines.length}`),
    ["golden1: 2", "golden3: 1", "golden4: 1", "golden5: 1", "golden6: 1"],
  );
  assert.deepEqual(
    values.map(([, value]) => value),
    [settings, choices.crescent],
  );
});

test("what a later release wrote is skipped and counted, and a new field passes through", () => {
  const known = { ...play(1), mood: "calm" };
  const newer = [
    { ...play(2), format: 3 },
    { ...play(3), record: { format: 2 } },
  ];
  const file = readExport(fileOf({ format: 2, games: [known, ...newer], unread: { a: "" } }));
  assert.deepEqual([plain(file.games), file.skipped], [plain([known]), 3]);
});

for (const [why, text] of [
  ["is empty", " \n"],
  ["not a Demilune export", "\x89PNG\r\n"],
  ["not a Demilune export", fileOf({ kind: "other" })],
  ["cut short", GOLDEN.slice(0, 300)],
  ["newer Demilune", fileOf({ format: 3 })],
  ["names no format", fileOf({ format: undefined })],
  ["no list of games", fileOf({ plays: {} })],
  ["game 2 has no sound “cursor”", fileOf({ plays: [oldWin(1), oldPlay(2, { cursor: 2 })] })],
  ["game 1 has no sound “lines”", fileOf({ format: 2, games: [{ ...play(1), lines: [] }] })],
]) {
  test(`a bad file is refused: ${why}`, () => {
    assert.throws(
      () => readExport(text),
      (error) => error instanceof BadFile && error.message.includes(why),
    );
  });
}

test("a file is refused by its size only past what a browser can hold", () => {
  checkSize(400e6);
  assert.throws(() => checkSize(501e6), /over 500 MB/);
});

test("a damaged part that no game needs is left out, and the games come in", () => {
  const damage = {
    daily: "2026-13-01",
    score: "x",
    seconds: -1,
    runs: 7,
    wins: [null],
    habit: "<b>",
    challenge: 1,
  };
  const parts = { settings: [[]], choices: { crescent: 7, spider: {} }, puzzles: 3 };
  const file = readExport(fileOf({ plays: [oldWin(1), oldPlay(2, damage)], ...parts }));
  assert.deepEqual(
    plain(file),
    plain({ games: [won(1), play(2)], values: [["demilune.choices.spider", {}]], skipped: 2 }),
  );
});

/** Whatever is read must also be countable. Any error but a refusal fails the test. */
function outcome(text) {
  try {
    tally(results(readExport(text).games));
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
  const outcomes = new Set();
  const files = [JSON.parse(GOLDEN), JSON.parse(fileOf({ format: 2, games: readExport(GOLDEN).games }))];
  for (const [file, parent, key] of files.flatMap((file) =>
    [...places(file)].map((place) => [file, ...place]),
  )) {
    const sound = parent[key];
    for (const odd of [...ODD, ...Object.values(parent).slice(0, 4)]) {
      parent[key] = odd;
      outcomes.add(outcome(JSON.stringify(file)));
    }
    parent[key] = sound;
  }
  assert.deepEqual(outcomes, new Set(["read", "refused"]));
});

test("wherever it is torn, the file is read or refused", () => {
  const roll = dice(1);
  const outcomes = new Set();
  for (let count = 0; count < 1000; count++) {
    const at = roll(GOLDEN.length);
    const lost = [0, 1, 5, GOLDEN.length][roll(4)];
    const torn = GOLDEN.slice(0, at) + SCRAPS[roll(SCRAPS.length)] + GOLDEN.slice(at + lost);
    outcomes.add(outcome(torn));
  }
  assert.deepEqual(outcomes, new Set(["read", "refused"]));
});
