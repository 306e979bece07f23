// What playing, leaving and looking do to the statistics, through the real session and storage.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { fileOf, play, won } from "../support/plays.js";
import { exportText, history, outcomes, Sitting } from "../support/sitting.js";
import { clock, newBrowser } from "../support/tab.js";

beforeEach(newBrowser);

function store(...plays) {
  for (const each of plays) localStorage.setItem(`demilune.play.${each.id}`, JSON.stringify(each));
}

test("old saves keep their results and their times when they are opened and stepped through", async () => {
  store(won(1, {}, { moves: ["win"] }), play(2), play(3), play(4), won(5, {}, { moves: ["win"] }), play(6));
  const standing = () => history().map(({ outcome, at, play }) => [outcome, at, play.seconds]);
  const before = standing();
  assert.deepEqual(outcomes(), ["won", "left", "left", "left", "won", "open"]);
  const player = new Sitting();
  for (const id of ["p5", "p6", "p2", "p3", "p4", "p1"]) {
    await player.open(id);
    await player.undo();
    await player.reload();
    assert.deepEqual(standing(), before);
  }
});

test("a game left for a new deal counts at once, and is in play again from its next move", async () => {
  const player = new Sitting();
  await player.move();
  const { id } = player.play;
  await player.deal(2);
  await player.open(id);
  assert.deepEqual(outcomes(), ["left"]);
  await player.move();
  assert.deepEqual(outcomes(), ["open"]);
});

test("a game is left for a link's at the first move there", async () => {
  const player = new Sitting();
  await player.move();
  await player.reload(2);
  assert.deepEqual(outcomes(), ["open"]);
  await player.move();
  assert.deepEqual(outcomes().sort(), ["left", "open"]);
});

test("a second tab abandons no game of the first, by a link or by a new deal", async () => {
  const first = new Sitting();
  await first.move();
  const [same, linked] = [new Sitting(), new Sitting(2)];
  await linked.move();
  assert.deepEqual(outcomes(), ["open", "open"]);
  await same.deal(3);
  await first.hearOtherTabs();
  await same.move();
  assert.deepEqual(outcomes(), ["open", "open", "open"]);
});

test("the clock stands while it is paused, and runs on afterwards", async () => {
  const player = new Sitting();
  const review = new AbortController();
  await player.move();
  player.session.pauseClock(review.signal);
  await player.undo();
  review.abort();
  clock.now += 5000;
  assert.equal(player.session.seconds, 5);
});

test("help holds for its deal, even with no move made, and whether or not a default is written", async () => {
  const player = new Sitting(7);
  await player.hint();
  for (const strict of [false, true]) {
    await player.deal(7, { strict });
    await player.move("win");
  }
  await player.deal(7);
  await player.move("win");
  assert.deepEqual(outcomes(), ["assisted", "won", "repeated"]);
});

test("a lost game that is tried again after a reset counts", async () => {
  const player = new Sitting();
  await player.move("lose");
  await player.reset();
  await player.undo();
  assert.deepEqual(outcomes(), []);
  await player.move("win");
  assert.deepEqual(outcomes(), ["won"]);
});

test("an import puts the game in progress on the table, and its streak goes on", async () => {
  const player = new Sitting();
  await player.move("win");
  await player.deal(2);
  await player.move();
  const file = exportText();
  newBrowser();
  const elsewhere = new Sitting(9);
  await elsewhere.import(file);
  assert.deepEqual(elsewhere.play.record, player.play.record);
  await elsewhere.move("win");
  assert.deepEqual(outcomes(), ["won", "won"]);
});

test("an import puts back a link's game, but not over a game in progress", async () => {
  const player = new Sitting();
  await player.import(fileOf({ plays: [play(1, { shared: true })] }));
  await player.import(fileOf({ plays: [play(2)] }));
  assert.equal(player.play.id, "p1");
});

test("an import adds no game that the engine refuses, however old", async () => {
  const unknown = { ...play(1), record: { ...play(1).record, game: "snap" } };
  const sound = Array.from({ length: 210 }, (_, index) => won(index + 2));
  const plays = [unknown, ...sound, play(300, { moves: ["cheat"] })];
  assert.deepEqual(await new Sitting().import(fileOf({ plays })), { added: 210, updated: 0, same: 0 });
});
