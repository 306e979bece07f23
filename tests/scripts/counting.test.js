// What playing, leaving and looking do to the statistics, through the real session and storage.

import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { fileOf, play, won } from "../support/plays.js";
import { exportText, history, outcomes, Sitting, shelf } from "../support/sitting.js";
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
  const player = await Sitting.at();
  for (const id of ["p5", "p6", "p2", "p3", "p4", "p1"]) {
    await player.open(id);
    await player.undo();
    await player.reload();
    assert.deepEqual(standing(), before);
  }
});

test("a game is left at the first move in another, and is in play again from its own next move", async () => {
  const player = await Sitting.at();
  await player.move();
  const { id } = player.play;
  await player.deal(2);
  assert.deepEqual(outcomes(), ["open"]);
  await player.move();
  await player.open(id);
  assert.deepEqual(outcomes(), ["left", "open"]);
  await player.move();
  assert.deepEqual([outcomes(), history()[1].play.id], [["left", "open"], id]);
});

test("a game whose tab was closed is left just as any other is", async () => {
  await (await Sitting.at()).move();
  await (await Sitting.at("?deal=2")).move();
  assert.deepEqual(outcomes(), ["left", "open"]);
});

const positionLink = (deal) =>
  `#record=${JSON.stringify({ format: 1, game: "criss-cross", options: {}, deal, moves: ["sent"] })}`;

test("after a position link and then a deal link, the way back leads to the player's own game", async () => {
  const player = await Sitting.at();
  await player.move();
  const { id } = player.play;
  await player.reload(positionLink(5));
  await player.reload("?deal=2");
  assert.equal(shelf().length, 2);
  await player.acceptOffer();
  assert.equal(player.play.id, id);
});

test("a lost game that is played on is in play, on the shelf and put back by an import", async () => {
  const player = await Sitting.at();
  await player.move("lose");
  await player.undo();
  assert.deepEqual([outcomes(), shelf()], [["lost"], []]);
  await player.move();
  const file = exportText();
  newBrowser();
  const elsewhere = await Sitting.at("?deal=9");
  await elsewhere.import(file);
  assert.deepEqual([outcomes(), shelf().length, elsewhere.play.id], [["open"], 1, player.play.id]);
});

test("a lost game is in play while its own moves are made again", async () => {
  const player = await Sitting.at();
  await player.move("deal");
  await player.move("lose");
  await player.undo();
  await player.undo();
  await player.move("deal");
  assert.deepEqual([outcomes(), player.play.unjudged], [["open"], undefined]);
});

test("a win keeps its moves when the game is restarted and played another way", async () => {
  const player = await Sitting.at();
  await player.move("win");
  await player.restart();
  await player.move();
  assert.deepEqual([outcomes(), history()[0].play.record.moves], [["won"], ["win"]]);
  assert.deepEqual(shelf()[0].record.moves, ["on"]);
});

test("a challenge joins the player's own game of its deal, at the win if there is one", async () => {
  const player = await Sitting.at("?deal=4");
  await player.move("win");
  const { id } = player.play;
  await player.restart();
  await player.reload("?deal=4#challenge=1.26.40.0.own");
  assert.deepEqual(
    [player.play.id, player.session.view.status, player.play.challenge.moves],
    [id, "won", 40],
  );
});

test("a damaged optional field is dropped, and the game still counts", async () => {
  const damage = { score: "x", seconds: -1, daily: [], runs: 7, wins: [null], points: { vegas: 1e12 } };
  store(won(1, { seconds: "x" }, damage));
  assert.deepEqual(history()[0].play, play(1, { won: { at: 1, moves: 36 } }));
});

test("damaged puzzles or settings never make our own export unreadable", async () => {
  const deep = JSON.parse("[".repeat(20) + "]".repeat(20));
  store(won(1));
  for (const key of ["puzzles.crescent", "puzzles.<b>", "choices.spider", "settings"]) {
    for (const value of [{ solved: deep }, { options: 7 }, [], "x"]) {
      localStorage.setItem(`demilune.${key}`, JSON.stringify(value));
      assert.equal((await (await Sitting.at()).import(exportText())).same, 1);
    }
  }
});

test("the clock stands while it is paused, and runs on afterwards", async () => {
  const player = await Sitting.at();
  const review = new AbortController();
  await player.move();
  player.session.pauseClock(review.signal);
  await player.undo();
  review.abort();
  clock.now += 5000;
  assert.equal(player.session.seconds, 5);
});

test("help holds for its deal, even with no move made, and whether or not a default is written", async () => {
  const player = await Sitting.at("?deal=7");
  await player.hint();
  for (const strict of [false, true]) {
    await player.deal(7, { strict });
    await player.move("win");
  }
  await player.deal(7);
  await player.move("win");
  assert.deepEqual(outcomes(), ["assisted", "won", "repeated"]);
});

for (const last of ["lose", "win"]) {
  test(`a game that is on the table at a reset counts afresh when it is played again: ${last}`, async () => {
    const player = await Sitting.at();
    await player.move(last);
    await player.reset();
    await player.undo();
    assert.deepEqual(outcomes(), []);
    await player.move("win");
    assert.deepEqual(outcomes(), ["won"]);
  });
}

test("an import puts the game in progress on the table, and its streak goes on", async () => {
  const player = await Sitting.at();
  await player.move("win");
  await player.deal(2);
  await player.move();
  const file = exportText();
  newBrowser();
  const elsewhere = await Sitting.at("?deal=9");
  await elsewhere.import(file);
  assert.deepEqual(elsewhere.play.record, player.play.record);
  await elsewhere.move("win");
  assert.deepEqual(outcomes(), ["won", "won"]);
});

test("an import puts back a link's game, but not over a game in progress", async () => {
  const player = await Sitting.at();
  await player.import(fileOf({ plays: [play(1, { shared: true })] }));
  await player.import(fileOf({ plays: [play(2)] }));
  assert.equal(player.play.id, "p1");
});

test("an import adds no game that the engine refuses, however old", async () => {
  const unknown = { ...play(1), record: { ...play(1).record, game: "snap" } };
  const sound = Array.from({ length: 210 }, (_, index) => won(index + 2));
  const plays = [unknown, ...sound, play(300, { moves: ["cheat"] })];
  assert.deepEqual(await (await Sitting.at()).import(fileOf({ plays })), { added: 210, updated: 0, same: 0 });
});
