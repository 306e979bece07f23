// Asks the engine which of an export's games can be played.

import { ask, Refusal } from "../engine/transport.js";
import { upTo } from "../game/session.js";

const REPLAYED = 200; // Each is a request, so older games have only their game and options checked.

/** The plays that the engine does not refuse. With no answer, a play has the benefit of the doubt. @param {Play[]} plays */
export async function playable(plays) {
  /** @type {Map<string, boolean>} */
  const refusals = new Map();
  const refused = new Set();
  for (const [age, play] of [...plays].sort((a, b) => b.updated - a.updated).entries()) {
    const { format, game, options } = play.record;
    const record =
      age < REPLAYED ? upTo(play.record, play.cursor) : { format, game, options, deal: 1, moves: [] };
    const key = JSON.stringify(record);
    try {
      if (!refusals.has(key)) await ask("view", record).then(() => refusals.set(key, false));
    } catch (error) {
      if (!(error instanceof Refusal)) break;
      refusals.set(key, true);
    }
    if (refusals.get(key)) refused.add(play);
  }
  return plays.filter((play) => !refused.has(play));
}
