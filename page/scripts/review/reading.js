// Has the coach read a game, a step at a time. A loss's sheet begins that, and the review takes up where it got to.

import { about, consult } from "../coach/client.js";
import { spelt } from "../saves/merge.js";

/** @import { Session } from "../play/session.js" */

/** @type {{question?: string, found?: ReviewStep}} */
let latest = {};

/**
 * The whole review, or undefined if it is no longer wanted or cannot be had.
 * @param {Session} session @param {GameRecord} record @param {AbortSignal} signal
 * @param {(found: ReviewStep) => void} draw Given each step. @param {(text: string) => void} say Told why it is slow.
 */
export async function readGame(session, record, signal, draw, say = () => {}) {
  const { wins } = about(session, record);
  const question = spelt([record, wins]);
  let found = latest.question === question ? latest.found : undefined;
  while (!found?.summary) {
    if (found) draw(found);
    found = await consult("review", { record, wins, chances: found?.chances }, signal, say);
    if (!found) return;
    latest = { question, found };
  }
  return found;
}
