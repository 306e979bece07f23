// What earlier releases stored moves to the database whole, whatever gets in the way.
// tests/browser/test_migration.py compares what the screens show.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { IDBObjectStore } from "fake-indexeddb";
import { continues } from "../../page/scripts/saves/merge.js";
import { fromOldPlay, OLD_PLAY } from "../../page/scripts/saves/old-plays.js";
import { standing, unfinished } from "../../page/scripts/saves/standing.js";
import { Browser } from "../support/browser.js";
import { oldPlay } from "../support/plays.js";

const RELEASES = Object.fromEntries(
  ["eb23f8b", "d902c19", "f29e1a0"].map((commit) => [
    commit,
    JSON.parse(readFileSync(new URL(`../support/stored/release-${commit}.json`, import.meta.url), "utf8")),
  ]),
);

const oldEntries = (storage) => Object.entries(storage).filter(([key]) => key.startsWith(OLD_PLAY));
const playsOf = ({ storage }) => oldEntries(storage).map(([, text]) => JSON.parse(text));
const LATEST = oldEntries(RELEASES.f29e1a0.storage);

function holding(entries) {
  const browser = new Browser();
  Object.assign(browser.localStorage, Object.fromEntries(entries));
  return browser;
}

/** By id, without the deal that a tab has just made for itself. */
const gamesIn = async (tab) =>
  Object.fromEntries(
    JSON.parse(JSON.stringify(await tab.games()))
      .filter(({ moved, shared, challenges }) => moved || shared || challenges)
      .map((game) => [game.id, game]),
  );

/** What a later visit finds in the database. */
async function migrated(browser) {
  const tab = await browser.tab();
  assert.deepEqual(oldEntries(browser.localStorage), []);
  await tab.load();
  return gamesIn(tab);
}

const WHOLE = await migrated(holding(LATEST));

for (const [commit, release] of Object.entries(RELEASES)) {
  const [entries, plays] = [oldEntries(release.storage), playsOf(release)];

  test(`${commit}: branches are one game, which has every move and opens where it was last moved in`, async () => {
    const games = await migrated(holding(entries));
    const families = Map.groupBy(plays, ({ id, origin }) => origin ?? id);
    assert.ok(families.size < plays.length);
    assert.deepEqual(Object.keys(games).sort(), [...families.keys()].sort());
    for (const [id, branches] of families) {
      const { lines } = games[id];
      const [last] = branches.sort((a, b) => (b.moved ?? b.updated) - (a.moved ?? a.updated));
      assert.deepEqual([lines[0].moves, lines[0].cursor], [last.record.moves.join(" "), last.cursor]);
      for (const { record } of branches)
        assert.ok(lines.some(({ moves }) => continues(moves, record.moves.join(" "))));
    }
    assert.deepEqual(await migrated(holding(entries.toReversed())), games);
  });

  test(`${commit}: its export gives the same games and values as its storage, and adds none to it`, async () => {
    const listed = release.export.plays.map((id) => plays.find((play) => play.id === id));
    const text = JSON.stringify({ ...release.export, plays: listed });
    const [empty, own] = [await new Browser().tab(), await holding(entries).tab()];
    const games = await gamesIn(own);
    const file = empty.page.readExport(text);
    assert.equal(file.skipped, 0);
    for (const tab of [empty, own]) {
      await tab.act((page) => page.takeIn(file));
      assert.deepEqual(await gamesIn(tab), games);
    }
    for (const [key, value] of Object.entries(release.storage))
      if (/settings|puzzles|choices.crescent/.test(key))
        assert.deepEqual(JSON.parse(empty.browser.localStorage[key]), JSON.parse(value));
  });
}

test("a loss that the first release kept through later moves does not end the game", () => {
  const [sure, undone] = [12, 79].map((deal) =>
    fromOldPlay(playsOf(RELEASES.eb23f8b).find(({ record }) => record.deal === deal)),
  );
  assert.deepEqual([standing(sure), standing(undone)], ["lost", "left"]);
  assert.deepEqual(unfinished([sure, undone]), []);
});

test("no play is removed until the database has committed, and a later visit finishes the move", async (t) => {
  const { put } = IDBObjectStore.prototype;
  const seen = new Map();
  // Every row is taken, and only then does the transaction fail.
  const failing = t.mock.method(IDBObjectStore.prototype, "put", function (row) {
    const [request, { transaction }] = [put.call(this, row), this];
    request.addEventListener("success", () => {
      seen.set(transaction, (seen.get(transaction) ?? 0) + (row.id in WHOLE));
      if (seen.get(transaction) === Object.keys(WHOLE).length) transaction.abort();
    });
    return request;
  });
  const browser = holding(LATEST);
  const tab = await browser.tab();
  assert.ok([...seen.values()].includes(Object.keys(WHOLE).length));
  assert.deepEqual(oldEntries(browser.localStorage), LATEST);
  assert.deepEqual(await gamesIn(tab), WHOLE);
  tab.close();
  failing.mock.restore();
  assert.deepEqual(await migrated(browser), WHOLE);
});

test("with no database, the games are shown and exported from where they are", async () => {
  const browser = holding(LATEST);
  browser.indexedDB.open = () => {
    throw new DOMException("No.", "SecurityError");
  };
  const tab = await browser.tab();
  assert.deepEqual(await gamesIn(tab), WHOLE);
  const exported = new Set(JSON.parse(await tab.export()).games.map(({ id }) => id));
  assert.ok(Object.keys(WHOLE).every((id) => exported.has(id)));
  assert.deepEqual(oldEntries(browser.localStorage), LATEST);
  tab.close();
  delete browser.indexedDB.open;
  assert.deepEqual(await migrated(browser), WHOLE);
});

test("a tab that closes with only some plays removed doubles and loses nothing", async () => {
  for (const branchesStay of [true, false]) {
    const browser = holding(LATEST);
    const staying = LATEST.filter(([, text]) => "origin" in JSON.parse(text) === branchesStay);
    (await browser.tab()).close();
    Object.assign(browser.localStorage, Object.fromEntries(staying));
    assert.deepEqual(await migrated(browser), WHOLE);
  }
});

test("two tabs that start together move the games once", async () => {
  const browser = holding(LATEST);
  for (const tab of await Promise.all([browser.tab(), browser.tab()]))
    assert.deepEqual(await gamesIn(tab), WHOLE);
  assert.deepEqual(await migrated(browser), WHOLE);
});

/** An old tab's save of its game, at a moment after all that has happened in the browser. */
function oldTabSaves(browser, moves, fields) {
  const [moved, score] = [++browser.now, { made: moves.length, of: 26 }];
  const play = oldPlay(1, { moves, moved, updated: moved, score, ...fields });
  browser.localStorage.setItem(OLD_PLAY + play.id, JSON.stringify(play));
}

test("a move that an old tab saves while the database is writing is not removed with the last", async (t) => {
  const browser = new Browser();
  const { put } = IDBObjectStore.prototype;
  oldTabSaves(browser, ["a"]);
  const writing = t.mock.method(IDBObjectStore.prototype, "put", function (row) {
    if (row.id === "p1") {
      writing.mock.restore();
      oldTabSaves(browser, ["a", "b"]);
    }
    return put.call(this, row);
  });
  (await browser.tab()).close();
  assert.equal((await migrated(browser)).p1.lines[0].moves, "a b");
});

test("an old tab and a new one that play on in a game keep both lines and one result", async () => {
  const browser = new Browser();
  oldTabSaves(browser, ["a"]);
  const tab = await browser.tab("#game=p1");
  oldTabSaves(browser, ["a", "b"]);
  await tab.move("c");
  // An old tab takes its missing save for a reset, and so marks its win as not counted.
  const won = { at: browser.now + 1, moves: 3, seconds: 9 };
  oldTabSaves(browser, ["a", "b", "win"], { won, uncounted: true });
  const games = Object.values(await migrated(browser));
  assert.deepEqual(
    games.map((game) => [game.id, game.started, game.won.moves, game.lines.map(({ moves }) => moves)]),
    [["p1", 1, "a b win", ["a b win", "a c"]]],
  );
});
