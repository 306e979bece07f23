// One game, open at the table. It listens to its line, and turns what happens there into the saved game.

import { after, isErased, recordOf } from "../saves/game.js";
import { merged, spelt } from "../saves/merge.js";
import { cardsOf, dealOf, hasEnded, isAtLoss, isCounted } from "../saves/standing.js";
import { findGames, save } from "../saves/store.js";
import { Line } from "./line.js";
import { DEFAULTS } from "./solitaire.js";

/** @import { GameEvent } from "../saves/game.js" */
/** @import { Game } from "../saves/schema.js" */

export class Sitting extends EventTarget {
  #keep;

  /** @param {Game} game @param {View} view At its cursor. @param {(game: Game) => void} keep A puzzle keeps nothing. */
  constructor(game, view, keep = save) {
    super();
    this.game = game;
    this.#keep = keep;
    const line = new Line(view, recordOf(game), game.lines[0].runs);
    this.line = line;
    line.addEventListener("moved", () =>
      this.note({ type: "moved", moves: line.whole.moves, cursor: line.cursor, runs: line.runs }),
    );
    line.addEventListener("leave", () => this.note({ type: "sought", cursor: line.cursor }));
    line.addEventListener("view", () => this.note({ type: "seen", view: line.view }));
  }

  /** Whether the position on the table is won or lost. */
  get ended() {
    return this.line.view.status !== "playing" || isAtLoss(this.game);
  }

  /** @param {GameEvent} event */
  note(event) {
    const game = after(this.game, event, Date.now());
    if (spelt(game) === spelt(this.game)) return;
    this.game = game;
    this.#keep(game);
    this.dispatchEvent(new Event("game"));
  }

  /** @param {Partial<Game>} facts */
  learn(facts) {
    this.note({ type: "learnt", facts });
  }

  /** Take in what another tab or an import has added. Help with a deal holds for every game of it. */
  async catchUp() {
    const { record } = this.game;
    const deal = dealOf(record, DEFAULTS);
    const found = await findGames({ by: "cards", is: cardsOf(record) });
    const stored = found.find(({ id }) => id === this.game.id);
    if (stored && isErased(stored) === isErased(this.game)) {
      // It is stored already, so this is no change to save.
      this.game = merged(this.game, stored);
      this.dispatchEvent(new Event("game"));
    }
    if (found.some((game) => game.helped !== undefined && dealOf(game.record, DEFAULTS) === deal))
      this.note({ type: "helped" });
  }

  /** Whether the saved game is at another position than the line. */
  get isBehind() {
    const [{ moves, cursor }] = this.game.lines;
    return cursor !== this.line.cursor || moves !== this.line.whole.moves.join(" ");
  }

  /** Show the game where it stands. @param {Cause} cause */
  show(cause) {
    const [{ cursor, runs }] = this.game.lines;
    this.line.show(cause, recordOf(this.game), cursor);
    this.line.runs = runs;
  }

  /** After a reset the game stays on the table, with any result erased. */
  outliveReset() {
    if (isCounted(this.game) && hasEnded(this.game)) this.game = { ...this.game, started: undefined };
    this.#keep(this.game);
  }
}
