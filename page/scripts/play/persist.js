// Asks the browser not to erase the player's games. Firefox puts that question to the player, so it is
// asked only once, when there is something to lose and no game is in full flow.

import { isCounted } from "../saves/standing.js";
import { keysUnder, PUZZLES, read, write } from "../storage/local.js";

/** @import { Game } from "../saves/schema.js" */
const ASKED = "demilune.asked-to-persist";
const MOVES_WORTH_KEEPING = 20;

const persist = () => navigator.storage?.persist?.().catch(() => {});

/** @param {Game} game */
function askOnce(game) {
  const worthKeeping = isCounted(game) && (game.won || game.lines[0].cursor >= MOVES_WORTH_KEEPING);
  if (!read(ASKED) && (worthKeeping || keysUnder(PUZZLES).length) && write(ASKED, "1")) persist();
}

/** @type {Feature} */
export function start({ session }) {
  let played = session.own;
  session.on("view", () => {
    if (session.own !== played || played.ended) askOnce(played.game);
    played = session.own;
  });
  // Chrome decides without asking, and favours a site that is installed.
  addEventListener("appinstalled", persist);
  askOnce(played.game);
  return {};
}
