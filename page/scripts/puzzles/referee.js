// Finds the move that threw a puzzle away.

import { consult } from "../coach/client.js";
import { beginsWith } from "../play/moves.js";
import { upTo } from "../saves/game.js";

/** @import { Exercise } from "./exercises.js" */

export class Referee {
  /** @type {Map<string, Sentence | null>} By the moves made: why they lose, or null if they do not. */
  #rulings = new Map();
  #win;

  /** @param {Pick<Exercise, "line" | "natural" | "why">} exercise */
  constructor({ line, natural, why }) {
    this.#win = line.map(({ move }) => move);
    if (natural && why) this.#rulings.set(`${natural}`, why);
  }

  /**
   * The first move that is proven to lose, which a quick player may be well past.
   * @param {GameRecord} record @param {AbortSignal} signal
   * @returns {Promise<{before: number, why: Sentence} | undefined>}
   */
  async slip(record, signal) {
    const known = record.moves.findIndex((_, at) => this.#rulings.get(`${record.moves.slice(0, at + 1)}`));
    let slip;
    for (let count = known + 1 || record.moves.length; count > 0; count--) {
      const why = await this.#whyLost(upTo(record, count), signal);
      if (!why) break;
      slip = { before: count - 1, why };
    }
    return slip;
  }

  /** @param {GameRecord} record @param {AbortSignal} signal */
  async #whyLost(record, signal) {
    const key = `${record.moves}`;
    if (!beginsWith(this.#win, record.moves) && !this.#rulings.has(key)) {
      const answer = await consult("attempt", { record }, signal, () => {});
      if (answer) this.#rulings.set(key, answer.lost);
    }
    return this.#rulings.get(key);
  }
}
