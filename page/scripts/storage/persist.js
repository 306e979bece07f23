// Asks the browser not to erase the player's games. Firefox puts that question to the player, so it is
// asked only once, when there is something to lose and no game is in full flow.

import { allPlays } from "./saves.js";
import { PUZZLES, read, storedUnder, write } from "./store.js";

const ASKED = "demilune.asked-to-persist";
const MOVES_WORTH_KEEPING = 20;

const hasSomethingToLose = () =>
  storedUnder(PUZZLES).length > 0 ||
  allPlays().some(
    ({ won, record, shared }) => !shared && (won || record.moves.length >= MOVES_WORTH_KEEPING),
  );

const persist = () => navigator.storage?.persist?.().catch(() => {});

function askOnce() {
  if (!read(ASKED) && hasSomethingToLose() && write(ASKED, "1")) persist();
}

/** @type {Seat} */
export function seat({ session }) {
  session.onView((cause) => (cause === "deal" || session.view.status !== "playing") && askOnce());
  // Chrome decides without asking, and favours a site that is installed.
  addEventListener("appinstalled", persist);
  askOnce();
  return {};
}
