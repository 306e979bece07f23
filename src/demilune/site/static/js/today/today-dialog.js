// Today, at the table.

import { game, openDay } from "../game/dealer.js";
import { find, findDialog } from "../page.js";
import { showToday } from "./today.js";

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
    today() {
      showToday(game);
      dialog.showModal();
    },
  };
}
