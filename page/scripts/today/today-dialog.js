// Today and the unfinished games, at the table.

import { game, openDay } from "../game/dealer.js";
import { find, findDialog } from "../page.js";
import { showToday } from "./today.js";
import { showUnfinished, unfinishedGames } from "./unfinished.js";

/** @type {Seat} */
export function seat({ session, obey }) {
  const dialog = findDialog("#today");
  find(`[data-daily="${game}"]`, dialog).onclick = (event) => {
    if (session.play.copy || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault(); // This table can deal it with no new page.
    dialog.close();
    openDay(session, "today");
  };
  find("#earlier-days").onclick = () => {
    dialog.close();
    obey("calendar");
  };
  return {
    games() {
      showUnfinished(() => unfinishedGames(session.played.id));
      findDialog("#games").showModal();
    },
    today() {
      showToday(session.played.id);
      dialog.showModal();
    },
  };
}
