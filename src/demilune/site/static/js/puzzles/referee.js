// Finds the move that threw a puzzle away.

import { beginsWith } from "../coach/chances.js";
import { consult } from "../coach/client.js";
import { upTo } from "../game/session.js";

/** @import { Exercise } from "./exercises.js" */
/** @typedef {{lost: boolean, why?: string}} Ruling */

export class Referee {
  /** @type {Map<string, Ruling>} By the moves made. */
  #rulings = new Map();
  #line;

  /** @param {Pick<Exercise, "line" | "natural" | "why">} exercise */
  constructor({ line, natural, why }) {
    this.#line = line;
    if (natural) this.#rulings.set(natural, { lost: true, why });
  }

  /**
   * The first move that is proven to lose, which a quick player may be well past.
   * @param {GameRecord} record @param {AbortSignal} signal
   * @returns {Promise<{before: number, why: string} | undefined>}
   */
  async slip(record, signal) {
    const known = record.moves.findIndex(
      (_, at) => this.#rulings.get(`${record.moves.slice(0, at + 1)}`)?.lost,
    );
    let slip;
    for (let count = known + 1 || record.moves.length; count > 0; count--) {
      const ruling = await this.#rule(upTo(record, count), signal);
      if (!ruling?.lost) break;
      slip = { before: count - 1, why: ruling.why ?? "" };
    }
    return slip;
  }

  /** @param {GameRecord} record @param {AbortSignal} signal @returns {Promise<Ruling | undefined>} */
  async #rule(record, signal) {
    if (beginsWith(this.#line, record.moves)) return { lost: false };
    const key = `${record.moves}`;
    const ruling = this.#rulings.get(key) ?? (await consult("attempt", { record }, signal, () => {}));
    if (ruling) this.#rulings.set(key, ruling);
    return ruling;
  }
}
