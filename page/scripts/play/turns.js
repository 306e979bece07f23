// While the server is the engine, fetches the next few turns of the stock before they are made.
// Each turn then shows its card at once.

import { engineState } from "../engine/device.js";
import { ask } from "../engine/transport.js";
import { serverless } from "../frame/site.js";

const AHEAD = 4; // Enough for fast taps on a line with half a second of delay.

/** @type {Feature} */
export function start({ session }) {
  /** @type {{views: unknown, moves: string} | undefined} */
  let asked;

  async function lookAhead() {
    const {
      record,
      views,
      view: { deal },
    } = session.line;
    if (serverless || engineState() === "local" || !deal || !session.atOwnGame) return;
    const moves = [...record.moves];
    while (views.has(`${[...moves, deal]}`)) moves.push(deal);
    if (moves.length - record.moves.length >= AHEAD) return;
    if (asked?.views === views && asked.moves === `${moves}`) return;
    asked = { views, moves: `${moves}` };
    const { turns } = await ask("turns", { ...record, moves }).catch(() => ({ turns: [] }));
    for (const turn of turns) views.set(`${turn.record.moves}`, turn);
  }

  session.on("leave", lookAhead);
  session.on("view", lookAhead);
  lookAhead();
  return {};
}
