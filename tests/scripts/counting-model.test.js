// Random sittings in several tabs, against a plain model that knows nothing of lines, merging or storage.

import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { isUnfinished, unfinished } from "../../page/scripts/saves/standing.js";
import { results } from "../../page/scripts/stats/tally.js";
import { Browser, viewOf } from "../support/browser.js";

/** One entry for each game that the page has put on a table. */
class Model {
  games = new Map();

  /** Only these steps may put a game on a table that was on none before. */
  see({ id, record, shared }, mayBeNew) {
    assert.ok(mayBeNew || this.games.has(id), "A second game came of the first.");
    if (!this.games.has(id)) this.games.set(id, { id, deal: record.deal, shared, moves: [] });
    return this.games.get(id);
  }

  isHelped = ({ deal }) => [...this.games.values()].some((other) => other.deal === deal && other.helped);

  moved(game, moves, now) {
    Object.assign(game, { moves, moved: now, helped: this.isHelped(game) });
    if (moves.at(-1) === "win") game.won ??= { at: now, helped: game.helped };
  }

  outcomes() {
    const counted = [...this.games.values()].filter(
      ({ moved, shared, erased }) => moved && !shared && !erased,
    );
    const outcome = ({ deal, won, moves, moved }) => {
      if (counted.some((other) => other.deal === deal && other.won?.at < won?.at)) return "repeated";
      if (won) return won.helped ? "assisted" : "won";
      if (moves.includes("lose") || moves.includes("stick")) return "lost";
      return counted.some((other) => other.moved > moved) ? "left" : "playing";
    };
    return counted.map((game) => [game.id, outcome(game)]).sort();
  }
}

const MOVES = ["on", "on", "aside", "win", "lose", "stick"];
const position = (deal) => JSON.stringify({ format: 1, game: "criss-cross", options: {}, deal, moves: [] });

/** Each takes the sitting, a tab and a number. `opens` may bring a new game, and `moves` makes moves in one. */
const STEPS = {
  move: {
    moves: (_, tab, n) => tab.line.view.status === "playing" && tab.move(MOVES[n % 6]).then(() => true),
  },
  /** Try another move in a review, and resume from there or leave. */
  review: {
    moves: (sitting, tab, n) =>
      tab.act(({ Line }, session) => {
        const { own } = session;
        const tried = [...own.line.record.moves.slice(0, -1), MOVES[n % 3]];
        if (tried.slice(0, -1).some((move) => ["win", "lose"].includes(move))) return false;
        const mode = session.enter("review");
        session.put(own, "jump", { line: new Line(viewOf({ ...own.line.record, moves: tried })) });
        own.note({ type: "helped" });
        sitting.model.see(own.game).helped = true;
        mode.abort();
        if (n % 2) own.line.take(tried);
        return n % 2;
      }),
  },
  undo: { looks: (_, tab) => tab.undo() },
  redo: { looks: (_, tab) => tab.redo() },
  restart: { looks: (_, tab) => tab.restart() },
  reload: { looks: (_, tab) => tab.load() },
  hint: {
    looks: ({ model }, tab) => tab.hint().then(() => Object.assign(model.see(tab.game), { helped: true })),
  },
  fromShelf: {
    async looks(_, tab, n) {
      const games = unfinished(await tab.games());
      if (games.length) await tab.load(`#game=${games[n % games.length].id}`);
    },
  },
  export: { looks: async ({ files }, tab) => files.push(await tab.export()) },
  import: { looks: ({ files }, tab, n) => files.length && tab.import(files[n % files.length]) },
  deal: { opens: (_, tab, n) => tab.deal(1 + (n % 4)) },
  dealLink: { opens: (_, tab, n) => tab.load(`?deal=${1 + (n % 4)}`) },
  positionLink: { opens: (_, tab, n) => tab.load(`#record=${position(5 + (n % 2))}`) },
  challenge: { opens: (_, tab, n) => tab.load(`?deal=${1 + (n % 4)}#challenge=1.9.${n}.0.own`) },
  newTab: {
    async opens({ tabs }, tab, n) {
      const at = Math.min(n % 2, tabs.length);
      tabs[at]?.close();
      tabs[at] = await tab.browser.tab();
    },
  },
  newBrowser: {
    async opens({ tabs }, tab) {
      const [file, elsewhere] = [await tab.export(), await new Browser().tab("?deal=99")];
      elsewhere.browser.now = tab.browser.now;
      for (const _ of "12") await elsewhere.import(file);
      tabs.splice(0, 2, elsewhere);
    },
  },
  reset: {
    async looks(sitting, tab) {
      const { model, tabs, files } = sitting;
      const kept = tabs.map(({ game }) =>
        Object.assign(model.see(game), { helped: game.helped !== undefined }),
      );
      for (const game of kept)
        game.erased ||= !game.shared && (Boolean(game.won) || /lose|stick/.test(`${game.moves}`));
      model.games = new Map(kept.map((game) => [game.id, game]));
      [files.length, sitting.best] = [0, -Infinity];
      await tab.reset();
    },
  },
};

async function take(sitting, name, which, n) {
  const { model, tabs } = sitting;
  const [tab, { moves, looks, opens }] = [tabs[which % tabs.length], STEPS[name]];
  const wasErased = model.see(tab.game).erased;
  const hasMoved = await (moves ?? looks ?? opens)(sitting, tab, n);
  for (const each of tabs) {
    const game = model.see(each.game, opens || wasErased);
    game.helped ||= model.isHelped(game);
    const { moves: shown } = each.line.record;
    // A challenge puts a game's win back on its table.
    if (each === tab && (moves ? hasMoved : each.game.moved >= each.browser.now))
      model.moved(game, shown, each.browser.now);
    game.moves = shown;
  }
}

async function check(sitting, seen) {
  const { model, tabs } = sitting;
  const games = await tabs[0].games();
  const counted = results(games, { strict: false });
  assert.deepEqual(counted.map(({ game, outcome }) => [game.id, outcome]).sort(), model.outcomes());
  const shelved = unfinished(games).map(({ id }) => id);
  for (const { game, outcome } of counted) {
    seen.add(outcome);
    assert.equal(shelved.includes(game.id), outcome === "left" || outcome === "playing");
  }
  assert.ok(games.filter(({ shared }) => shared).length <= 2, "Each position link makes one game.");
  for (const { game, line, session } of tabs) {
    const [stored] = games.find(({ id }) => id === game.id)?.lines ?? game.lines;
    assert.deepEqual([stored.moves, stored.cursor], [line.whole.moves.join(" "), line.cursor]);
    assert.ok(!(session.isOver && isUnfinished(game)));
  }
  const best = Math.max(...counted.map(({ game }) => game.earned?.vegas ?? -Infinity));
  assert.ok(best >= sitting.best, "A score that was earned is gone.");
  sitting.best = best;
}

test("through any play, reviews, tabs, links, resets and imports, no game is doubled, lost or miscounted", async () => {
  const seen = new Set();
  const names = ["move", "move", "move", "move", ...Object.keys(STEPS)];
  const step = fc.tuple(fc.constantFrom(...names), fc.nat(1), fc.nat(11));
  const sittings = fc.asyncProperty(fc.array(step, { maxLength: 45, size: "max" }), async (steps) => {
    const sitting = { model: new Model(), tabs: [await new Browser().tab()], files: [], best: -Infinity };
    sitting.model.see(sitting.tabs[0].game, true);
    for (const each of steps) {
      await take(sitting, ...each);
      await check(sitting, seen);
    }
  });
  await fc.assert(sittings, { seed: 1, numRuns: Number(process.env.RUNS ?? 80) });
  assert.deepEqual([...seen].sort(), ["assisted", "left", "lost", "playing", "repeated", "won"]);
});
