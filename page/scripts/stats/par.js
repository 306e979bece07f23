// A win's shuffles against par, the fewest with which the coach or the player has won the deal.
// Only a game that is already won is asked about, so this is never help.

import { consult } from "../coach/client.js";
import { recordOf } from "../saves/game.js";
import { merged } from "../saves/merge.js";
import { shuffleCount } from "../words/counts.js";
import { counted, t } from "../words/language.js";

/** @import { Game } from "../saves/schema.js" */

/** @param {{used: number, par?: number}} shuffles */
export function parWords({ used, par = used }) {
  const slots = { shuffles: shuffleCount(used) };
  if (used <= par) return slots.shuffles;
  if (!par) return t("{shuffles}, where none would do", slots);
  return counted("{shuffles}, where {count} would do", "{shuffles}, where {count} would do", par, slots);
}

/** @param {Game} game One that is won. @param {AbortSignal} signal */
export async function withPar(game, signal) {
  const shuffles =
    (await consult("par", { record: recordOf(game, game.won?.moves) }, signal, () => {}))?.shuffles ??
    undefined;
  return merged(game, { won: game.won && { ...game.won, shuffles } });
}
