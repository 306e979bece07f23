// Sends safe cards to their foundations, if the player has asked for that.

import { paced } from "../board/card.js";
import { setting } from "../storage/settings.js";

const PAUSE = 160; // Long enough to see each card go.

/** @type {Feature} */
export function start({ session, table, hand }) {
  const busy = () => hand.chosen || [...table.cards.values()].some((card) => card.held);

  function sendHome() {
    const { view, position } = session.line;
    const { safe } = view;
    // The moves of a review or a solution must be left as they are.
    if (!safe || setting("autoplay") !== true || session.mode !== "playing") return;
    const send = () => position.aborted || busy() || session.line.input(() => session.line.move(safe));
    setTimeout(send, paced(PAUSE));
  }

  // Never after an undo, or the move would only be made again.
  session.on("view", (cause) => cause === "move" && sendHome());
  return {};
}
