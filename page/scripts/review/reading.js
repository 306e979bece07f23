// Has the coach read a game, a step at a time. A loss's sheet begins that, and the review takes up where it got to.

import { about, consult } from "../coach/client.js";
import { upTo } from "../saves/game.js";
import { spelt } from "../saves/merge.js";

/** @import { Session } from "../play/session.js" */
/** @import { Sitting } from "../play/sitting.js" */

/** @type {{question?: string, found?: ReviewStep}} */
let latest = {};

/** What there is to read of a game. Moves past a dead end change nothing, so one reading serves for all. @param {Sitting} sitting */
export const toItsEnd = ({ game, line: { whole } }) => upTo(whole, game.lines[0].lost ?? whole.moves.length);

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
