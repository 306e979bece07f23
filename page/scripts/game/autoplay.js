// Sends safe cards to their foundations, if the player has asked for that.

import { dockSpeaks } from "../board/dock.js";
import { setting } from "../settings/settings.js";

const PAUSE = 160; // Long enough to see each card go.

/** @type {Seat} */
export function seat({ session, table, hand }) {
  const busy = () => hand.chosen || [...table.cards.values()].some((card) => card.held);

  function sendHome() {
    const { view, position } = session;
    const { safe } = view;
    // The moves of a review or a solution must be left as they are.
    if (!safe || setting("autoplay") !== true || dockSpeaks()) return;
    setTimeout(() => position.aborted || busy() || session.input(() => session.move(safe)), PAUSE);
  }

  // Never after an undo, or the move would only be made again.
  session.onView((cause) => cause === "move" && sendHome());
  return {};
}
