// Random sittings, counted by the page's own code and by a plain model that keeps one entry for each game.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dice } from "../support/chance.js";
import { exportText, history, Sitting } from "../support/sitting.js";
import { clock, newBrowser } from "../support/tab.js";

const DEALS = 6;
const origin = (play) => play.origin ?? play.id;
const ended = (game) => game.won || game.lost || game.left;
const inPlay = (game) => game?.moved && !ended(game);

class Model {
  games = new Map();

  deal(id, deal) {
    this.#leave(this.table);
    this.#leave(this.inHand);
    this.table = this.inHand = { id, deal };
    this.games.set(id, this.table);
  }

  move(text) {
    const game = this.table;
    if (this.inHand !== game) this.#leave(this.inHand);
    this.inHand = game;
    if (game.erased && !game.won) game.erased = game.lost = game.started = undefined;
    const helped = [...this.games.values()].some((other) => other.deal === game.deal && other.helped);
    if (!game.started || (text === "win" && !game.won)) game.helped = helped;
    Object.assign(game, { started: game.started ?? clock.now, moved: clock.now, left: undefined });
    if (text === "win") game.won ??= { at: clock.now, helped };
    if (text === "lose") game.lost ??= clock.now;
  }

  reset() {
    this.games = new Map([[this.table.id, this.table]]);
    this.table.erased = ended(this.table);
  }

  import(games) {
    for (const [id, theirs] of games) {
      const ours = this.games.get(id);
      if (ours) ours.helped ||= theirs.helped;
      else if (theirs.moved || theirs.helped) this.games.set(id, { ...theirs });
    }
    this.inHand = this.games.get(this.inHand?.id);
    const waiting = [...games.keys()].map((id) => this.games.get(id)).filter(inPlay);
    if (!inPlay(this.table)) this.table = waiting.sort((a, b) => b.moved - a.moved)[0] ?? this.table;
  }

  /** Each game's outcome and its moment. */
  results() {
    const counted = [...this.games.values()].filter((game) => game.moved && !game.erased);
    const result = ({ id, deal, won, lost, left, started }) => {
      if (!won) return [id, lost ? "lost" : left ? "left" : "open", lost ?? left ?? started];
      const again = counted.some((other) => other.deal === deal && other.won?.at < won.at);
      return [id, again ? "repeated" : won.helped ? "assisted" : "won", won.at];
    };
    return counted.map(result).sort();
  }

  #leave(game) {
    if (inPlay(game)) game.left = clock.now;
  }
}

async function sit(seed, seen) {
  newBrowser();
  const [roll, player, model] = [dice(seed * 7919), new Sitting(1), new Model()];
  const listed = () => history().sort((a, b) => a.play.started - b.play.started)[roll(history().length || 1)];
  const playing = () => player.session.view.status === "playing";
  const log = [];
  let file;
  model.deal(player.play.id, 1);

  async function move() {
    if (!playing()) return;
    const text = ["on", "on", "aside", "win", "lose"][roll(5)];
    await player.move(text);
    model.move(text);
  }
  async function deal(number = 1 + roll(DEALS)) {
    await player.deal(number);
    model.deal(player.play.id, number);
  }
  const steps = {
    move,
    moveTwice: () => move().then(move),
    deal,
    undo: player.undo,
    redo: player.redo,
    reload: player.reload,
    replay: () => deal(listed()?.play.record.deal),
    async hint() {
      if (!playing()) return;
      await player.hint();
      model.table.helped = true;
    },
    async look() {
      const play = listed()?.play;
      if (!play) return;
      await player.open(play.id);
      model.table = model.games.get(origin(play));
    },
    async reset() {
      await player.reset();
      model.reset();
    },
    export() {
      file = { text: exportText(), games: structuredClone(model.games) };
    },
    async import() {
      // Whether a reset game comes back depends on its branches, which the model does not have.
      const erased = (id) => model.games.get(id)?.erased || file.games.get(id).erased;
      if (!file || [...file.games.keys()].some(erased)) return;
      await player.import(file.text);
      model.import(file.games);
    },
  };

  for (let count = 0; count < 60; count++) {
    const [name, step] = Object.entries(steps)[roll(Object.keys(steps).length)];
    log.push(name);
    await step();
    const counted = history().map(({ play, outcome, at }) => [origin(play), outcome, at]);
    const actual = { table: origin(player.play), results: counted.sort() };
    assert.deepEqual(actual, { table: model.table.id, results: model.results() }, `Seed ${seed}: ${log}`);
    for (const [, outcome] of counted) seen.add(outcome);
  }
}

test("any run of play, undo, looking, replay, reset, export and import is counted as the model counts it", async () => {
  const seen = new Set();
  for (let seed = 1; seed <= 200; seed++) await sit(seed, seen);
  assert.deepEqual([...seen].sort(), ["assisted", "left", "lost", "open", "repeated", "won"]);
});
