// What playing, leaving, looking and importing do to the games, through the real scripts and storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import { unfinished } from "../../page/scripts/saves/standing.js";
import { bestPoints, results } from "../../page/scripts/stats/tally.js";
import { Browser } from "../support/browser.js";
import { fileOf, oldPlay, oldWin } from "../support/plays.js";

const history = async (tab) => results(await tab.games(), { strict: false });
const outcomes = async (tab) => (await history(tab)).map(({ outcome }) => outcome);
const shelf = async (tab) => unfinished(await tab.games());
const linesOf = ({ lines }) => lines.map(({ moves }) => moves);
const positionLink = (deal) =>
  `#record=${JSON.stringify({ format: 1, game: "criss-cross", options: {}, deal, moves: ["sent"] })}`;

/** A tab in a new browser, after these moves. */
async function played(moves = "", address = "") {
  const tab = await new Browser().tab(address);
  for (const move of moves.split(" ").filter(Boolean)) await tab.move(move);
  return tab;
}

function withOldPlays(...plays) {
  const browser = new Browser();
  for (const each of plays) browser.localStorage.setItem(`demilune.play.${each.id}`, JSON.stringify(each));
  return browser;
}

test("old saves keep their results and their times when they are opened and stepped through", async () => {
  const win = (number) => oldWin(number, { moves: 1 }, { moves: ["win"] });
  const tab = await withOldPlays(win(1), oldPlay(2), oldPlay(3), oldPlay(4), win(5), oldPlay(6)).tab();
  const standing = async () =>
    (await history(tab)).map(({ outcome, game }) => [outcome, game.id, game.seconds]);
  const before = await standing();
  assert.deepEqual(await outcomes(tab), ["won", "left", "left", "left", "won", "playing"]);
  for (const id of ["p5", "p6", "p2", "p3", "p4", "p1"]) {
    await tab.open(id);
    await tab.undo();
    await tab.load();
    assert.deepEqual(await standing(), before);
  }
});

test("an old game's branches become its lines, and the first win among them is its result", async () => {
  const branch = (moves) => ({ deal: 1, origin: "p1", moves });
  const plays = [
    oldPlay(1),
    oldWin(3, { moves: 2 }, branch(["b", "win"])),
    oldWin(2, { moves: 1 }, branch(["win"])),
    oldPlay(4, branch(["c"])),
  ];
  const browser = withOldPlays(...plays);
  browser.localStorage.setItem("demilune.current.criss-cross", "p4");
  const tab = await browser.tab();
  assert.deepEqual([linesOf(tab.game), tab.game.won.moves], [["c", "b win", "win", "on"], "win"]);
  assert.deepEqual([await outcomes(tab), await shelf(tab)], [["won"], []]);
  assert.deepEqual(
    Object.keys(browser.localStorage).filter((key) => /play|unsaved/.test(key)),
    [],
  );
});

test("a game is left at the first move in another, and is in play again from its own next move", async () => {
  const tab = await played("on");
  const { id } = tab.game;
  await tab.deal(2);
  assert.deepEqual(await outcomes(tab), ["playing"]);
  await tab.move();
  await tab.open(id);
  assert.deepEqual(await outcomes(tab), ["left", "playing"]);
  await tab.move();
  assert.deepEqual([await outcomes(tab), (await history(tab))[1].game.id], [["left", "playing"], id]);
});

test("a game is given up while it is off its table, or at a position that the coach has called lost", async () => {
  const tab = await played("on on");
  const { id } = tab.game;
  const onTheRoad = async () => results(await tab.page.listGames(), {}, tab.page.isGivenUp)[0].outcome;
  const steps = [
    [() => tab.deal(2), "left"],
    [() => tab.open(id), "playing"],
    [() => tab.act((page, session) => page.keepLoss(session)), "left"],
    [() => tab.move(), "left"],
    [() => tab.restart(), "playing"],
  ];
  for (const [step, outcome] of steps) {
    await step();
    assert.deepEqual([await onTheRoad(), await outcomes(tab)], [outcome, ["playing"]]);
  }
});

test("after a position link and then a deal link, the way back leads to the player's own game", async () => {
  const tab = await played("on");
  const { id } = tab.game;
  for (const address of [positionLink(5), "?deal=3", positionLink(5), "?deal=2"]) await tab.load(address);
  assert.equal((await shelf(tab)).length, 2);
  await tab.acceptOffer();
  assert.equal(tab.game.id, id);
});

for (const last of ["lose", "stick"]) {
  test(`Undo leads out of a loss, and Redo back into it: ${last}`, async () => {
    const tab = await played(`on ${last}`);
    assert.deepEqual([await outcomes(tab), await shelf(tab)], [["lost"], []]);
    await tab.undo();
    assert.deepEqual([await outcomes(tab), (await shelf(tab)).length], [["playing"], 1]);
    await tab.redo();
    assert.deepEqual(await outcomes(tab), ["lost"]);
  });
}

test("an import of the same game makes no second, and the line moved in last is on the table", async () => {
  const tab = await played("on");
  const file = await tab.export();
  await tab.undo();
  await tab.move("aside");
  assert.equal((await tab.import(file)).same, 1);
  assert.deepEqual([(await tab.games()).length, linesOf(tab.game)], [1, ["aside", "on"]]);
});

test("an old file puts nothing in place of a won daily", async () => {
  const tab = await played("on", "?daily=1970-01-05");
  const file = await tab.export();
  await tab.move("win");
  await tab.import(file);
  await tab.import(fileOf({ plays: [oldPlay(1)] }));
  assert.deepEqual([tab.game.daily, tab.line.view.status], ["1970-01-05", "won"]);
});

test("an import puts the game in progress on a fresh table, and its streak goes on", async () => {
  const tab = await played("win");
  await tab.deal(2);
  await tab.move();
  const elsewhere = await played("", "?deal=9");
  await elsewhere.import(await tab.export());
  await elsewhere.move("win");
  assert.deepEqual([elsewhere.game.id, await outcomes(elsewhere)], [tab.game.id, ["won", "won"]]);
});

test("an import adds no game that the engine refuses, however old", async () => {
  const unknown = { ...oldPlay(1), record: { ...oldPlay(1).record, game: "snap" } };
  const sound = Array.from({ length: 210 }, (_, index) => oldWin(index + 2));
  const plays = [unknown, ...sound, oldPlay(300, { moves: ["cheat"] })];
  const { added, unplayable } = await (await played()).import(fileOf({ plays }));
  assert.deepEqual([added, unplayable], [210, 2]);
});

test("an import keeps the settings and choices made here, and pools the puzzles", async () => {
  const tab = await played();
  const { keepValue, valueAt } = tab.page;
  keepValue("demilune.settings", { felt: "blue" });
  keepValue("demilune.choices.spider", { options: { suits: 4 } });
  keepValue("demilune.puzzles.crescent", { solved: [1, "x"] });
  const choices = { spider: { options: { suits: 1 } }, "criss-cross": { options: {}, kind: "any" } };
  const crescent = { ...oldPlay(1), record: { ...oldPlay(1).record, game: "nestor" } };
  const parts = { settings: { felt: "wine", timer: true }, choices, puzzles: { crescent: { solved: [2] } } };
  await tab.act((page) => page.takeIn(page.readExport(fileOf({ plays: [crescent], ...parts }))));
  assert.deepEqual(valueAt("demilune.settings"), { format: 1, felt: "blue", timer: true });
  assert.equal(valueAt("demilune.choices.spider").options.suits, 4);
  assert.equal(
    valueAt("demilune.choices.criss-cross").kind,
    "any",
    "What a newcomer was given is no choice.",
  );
  assert.equal(valueAt("demilune.choices.nestor").given, false);
  assert.deepEqual(valueAt("demilune.puzzles.crescent").solved, [1, 2]);
});

test("damaged puzzles or settings never make our own export unreadable", async () => {
  const tab = await played("win");
  for (const key of ["puzzles.crescent", "puzzles.<b>", "choices.spider", "settings", "balance.klondike"]) {
    for (const value of [{ solved: [[[[]]]] }, { options: 7 }, [], "x"]) {
      tab.browser.localStorage.setItem(`demilune.${key}`, JSON.stringify(value));
      assert.equal((await tab.import(await tab.export())).same, 1);
    }
  }
});

test("each friend's challenge joins the player's own game of its deal, at its win", async () => {
  const tab = await played("win", "?deal=4");
  const { id } = tab.game;
  await tab.restart();
  await tab.move();
  for (const moves of [40, 50, 40]) await tab.load(`?deal=4#challenge=1.26.${moves}.0.own`);
  const sent = tab.game.challenges.map(({ moves }) => moves);
  assert.deepEqual([tab.game.id, tab.line.view.status, sent], [id, "won", [40, 50]]);
});

test("a score that was earned before help stands, and one after it does not count", async () => {
  const tab = await played("on lose");
  await tab.hint();
  await tab.undo();
  for (const move of ["on", "on", "lose"]) await tab.move(move);
  assert.deepEqual(bestPoints(await history(tab)), { vegas: -42 });
});

test("help holds for its deal, even with no move made, and whether or not a default is written", async () => {
  const tab = await played("", "?deal=7");
  await tab.hint();
  for (const options of [{ strict: false }, { strict: true }, {}]) {
    await tab.deal(7, options);
    await tab.move("win");
  }
  assert.deepEqual(await outcomes(tab), ["assisted", "won", "repeated"]);
});

test("the clock stands while it is paused, and from an ending until the next move", async () => {
  const tab = await played("on");
  const pause = new AbortController();
  tab.clock.pause(pause.signal);
  await tab.undo();
  pause.abort();
  await tab.move("stick");
  await tab.undo();
  await tab.move();
  tab.browser.now += 5000;
  assert.equal(tab.clock.seconds, 6);
});

for (const last of ["lose", "win"]) {
  test(`a game that is on a table at a reset counts afresh when it is played again: ${last}`, async () => {
    const tab = await played(last);
    await (await tab.browser.tab("?deal=2")).reset();
    await tab.undo();
    assert.deepEqual(await outcomes(tab), []);
    await tab.move("win");
    assert.deepEqual(await outcomes(tab), ["won"]);
  });
}

test("what Statistics learns of a game does not bring it back after a reset, whenever that comes", async () => {
  for (let delay = 0; delay < 12; delay++) {
    const tab = await played("win");
    const { id } = tab.game;
    await tab.deal(2);
    await tab.act(async (page) => {
      const learning = page.change(id, (game) => game);
      for (let tick = 0; tick < delay; tick++) await new Promise(setImmediate);
      await Promise.all([page.forget([id]), learning]);
    });
    assert.deepEqual(await outcomes(tab), [], `after ${delay} ticks`);
  }
});

test("a game keeps its ten latest lines", async () => {
  const tab = await played();
  for (let count = 1; count <= 14; count++) {
    await tab.move(`way${count}`);
    await tab.undo();
  }
  const [{ lines }] = await tab.games();
  assert.deepEqual([lines.length, lines[0].moves, lines.at(-1).moves], [10, "way14", "way5"]);
});

test("a day's deal that was begun on two devices is one game after an import", async () => {
  const day = "?daily=1970-01-02";
  const [phone, laptop] = [await played("a b", day), await played("c", day)];
  await laptop.import(await phone.export());
  assert.deepEqual((await laptop.games()).map(linesOf), [["a b", "c"]]);
});

test("a deal that was only looked at does not hide the player's game of it", async () => {
  const [phone, laptop] = [await played("a lose", "?deal=5"), await played("", "?deal=5")];
  await laptop.import(await phone.export());
  await laptop.load("?deal=5");
  assert.equal(laptop.game.id, phone.game.id);
});

test("a position's link opens its game where it was left, and offers the position itself", async () => {
  const tab = await played("a lose", positionLink(3));
  await tab.load(positionLink(3));
  assert.equal(tab.line.cursor, 3);
  await tab.acceptOffer();
  assert.deepEqual([tab.line.cursor, (await tab.games()).length], [1, 1]);
});

test("a line's count, score and points are all those of its last move", async () => {
  const tab = await played("a b lose");
  await tab.restart();
  await tab.move("a");
  const [{ last, points }] = tab.game.lines;
  assert.deepEqual([last, points, tab.game.score.made], [{ count: 1, made: 1 }, { vegas: -47 }, 3]);
});
