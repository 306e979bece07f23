// A win's shuffles against par, the fewest that the deal is known to need.
// Only a game that is already won is asked about, so this is never help.

import { consult } from "../coach/client.js";
import { shuffleCount } from "../game/counts.js";
import { upTo } from "../game/session.js";
import { counted, t } from "../language.js";
import { amend } from "../storage/saves.js";

/** @param {NonNullable<Play["shuffles"]>} shuffles */
export function parWords({ used, par }) {
  const slots = { shuffles: shuffleCount(used) };
  if (used <= par) return t("{shuffles}, the fewest known", slots);
  if (!par) return t("{shuffles}, where none would do", slots);
  return counted("{shuffles}, where {count} would do", "{shuffles}, where {count} would do", par, slots);
}

/** Those of the win at this count of moves, if the coach can be had. @param {Play} play @param {number} moves @param {AbortSignal} signal @returns {Promise<Play["shuffles"]>} */
export async function shufflesOf(play, moves, signal) {
  const first = play.won?.moves === moves;
  const used = play.record.moves.slice(0, moves).filter((move) => move === "shuffle").length;
  if (play.shuffles?.used === used) return play.shuffles;
  const answer = await consult("par", { record: upTo(play.record, moves) }, signal, () => {});
  if (answer?.shuffles && first && play.score && !play.shuffles) {
    play.shuffles = answer.shuffles;
    amend(play);
  }
  return answer?.shuffles ?? undefined;
}
