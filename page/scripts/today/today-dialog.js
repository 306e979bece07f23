// Today and the unfinished games, at the table.

import { openDay } from "../dealing/switching.js";
import { runCommand } from "../frame/commands.js";
import { findDialog, showDialog } from "../frame/dialogs.js";
import { find } from "../frame/elements.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { listGames } from "../saves/store.js";
import { showToday } from "./today.js";
import { showUnfinished, unfinishedGames } from "./unfinished.js";

/** @type {Feature} */
export function start({ session }) {
  const dialog = findDialog("#today");
  find(`[data-daily="${SOLITAIRE}"]`, dialog).onclick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault(); // This table can deal it with no new page.
    dialog.close();
    openDay(session, "today");
  };
  find("#earlier-days").onclick = () => {
    dialog.close();
    runCommand("calendar");
  };
  return {
    async games() {
      showUnfinished(unfinishedGames(await listGames(), session.own.game.id));
      showDialog("#games");
    },
    async today() {
      showToday(await listGames(), session.own.game.id);
      showDialog("#today");
    },
  };
}
