// Random sittings, counted by the page's own code and by a plain model that keeps one entry for each game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "../support/chance.js";
import { exportText, history, Sitting, shelf } from "../support/sitting.js";
import { clock, newBrowser } from "../support/tab.js";

const DEALS = 6;
const origin = (play) => play.origin ?? play.id;

/** It knows nothing of tabs or branches: one entry for each game, by its origin. */
class Model {
  games = new Map();

  /** A deal that the page has put on the table. It may be one that was begun before. */
  open(play) {
    const id = origin(play);
    if (!this.games.has(id)) this.games.set(id, { id, deal: play.record.deal, shared: play.shared });
    this.table = this.games.get(id);
  }

  move(text, play) {
    if (this.table.erased) {
      this.games.set(origin(play), {
        ...this.table,
        id: origin(play),
        erased: false,
        moved: 0,
        won: undefined,
      });
      this.open(play);
    }
    const game = this.table;
    const helped = [...this.games.values()].some((other) => other.deal === game.deal && other.helped);
    if (!game.moved || text === "win") game.helped ||= helped;
    Object.assign(game, { moved: clock.now, lost: text === "lose" });
    if (text === "win") game.won ??= { at: clock.now, helped };
  }

  reset(ended) {
    this.games = new Map([[this.table.id, this.table]]);
    this.table.erased ||= ended;
    // A win that was restarted and played on has gone with the rest of the history.
    if (!ended) this.table.won = undefined;
  }

  /** Each game's outcome. */
  results() {
    const counted = [...this.games.values()].filter((game) => game.moved && !game.erased && !game.shared);
    const result = ({ id, deal, won, lost, moved }) => {
      if (!won) return [id, lost ? "lost" : counted.some((other) => other.moved > moved) ? "left" : "open"];
      const again = counted.some((other) => other.deal === deal && other.won?.at < won.at);
      return [id, again ? "repeated" : won.helped ? "assisted" : "won"];
    };
    return counted.map(result).sort();
  }
}

async function sit(seed, seen) {
  newBrowser();
  const [roll, model, log] = [dice(seed * 7919), new Model(), []];
  let player = await Sitting.at();
  const anyDeal = () => 1 + roll(DEALS);
  const playing = () => player.session.view.status === "playing";
  const pick = (list) => list[roll(list.length || 1)];
  model.open(player.play);

  async function move() {
    if (!playing()) return;
    const text = pick(["on", "on", "aside", "win", "lose"]);
    // A move that only retraces a win is a redo.
    const { won, record, cursor } = player.play;
    if (won && !model.table.erased && record.moves[cursor] === text) return;
    await player.move(text);
    model.move(text, player.play);
  }
  const record = () => ({ format: 1, game: "criss-cross", options: {}, deal: anyDeal(), moves: [] });
  const steps = {
    move,
    moveTwice: () => move().then(move),
    deal: () => player.deal(anyDeal()),
    undo: () => player.undo(),
    redo: () => player.redo(),
    restart: () => player.restart(),
    reload: () => player.reload(),
    dealLink: () => player.reload(`?deal=${anyDeal()}`),
    positionLink: () => player.reload(`#record=${JSON.stringify(record())}`),
    challenge: () => player.reload(`?deal=${anyDeal()}#challenge=1.9.20.0.own`),
    fromShelf: () => shelf().length && player.reload(`#game=${pick(shelf()).id}`),
    fromHistory: () => history().length && player.open(pick(history()).play.id),
    async closeTab() {
      player = await Sitting.at();
    },
    async hint() {
      if (!playing()) return;
      await player.hint();
      model.table.helped = true;
    },
    async reset() {
      const { won, lost, moved, assisted, uncounted } = player.play;
      await player.reset();
      Object.assign(model.table, { moved: won?.at ?? moved, lost: lost >= moved, helped: assisted });
      model.reset(Boolean(won || lost >= moved || uncounted));
    },
    async moveBrowser() {
      const file = exportText();
      newBrowser();
      player = await Sitting.at("?deal=99");
      await player.import(file);
      await player.import(file);
    },
  };

  for (let count = 0; count < 60; count++) {
    const [name, step] = pick(Object.entries(steps));
    log.push(name);
    await step();
    model.open(player.play);
    const counted = history().map(({ play, outcome }) => [origin(play), outcome]);
    assert.deepEqual(counted.sort(), model.results(), `Seed ${seed}: ${log}`);
    const shelved = new Set(shelf().map(origin));
    for (const [id, outcome] of counted) {
      if (!model.games.get(id).won) assert.equal(shelved.has(id), outcome !== "lost", `Seed ${seed}: ${log}`);
      seen.add(outcome);
    }
  }
}

test("through any run of play, links, closed tabs, resets and imports, no game is mislaid or miscounted", async () => {
  const seen = new Set();
  for (let seed = 1; seed <= 150; seed++) await sit(seed, seen);
  assert.deepEqual([...seen].sort(), ["assisted", "left", "lost", "open", "repeated", "won"]);
});
