// The timer and the move count, and the way in to the statistics.

import { find, notify, plural } from "../page.js";
import { setting } from "../settings/settings.js";
import { fullness } from "../storage/store.js";
import { clockFace } from "./tally.js";

const NEARLY_FULL = 0.8;

/** @type {Seat} */
export function seat({ session, obey }) {
  const [timer, counter] = [find("#timer"), find("#counter")];
  const statistics = async () =>
    (await import("./statistics.js")).showStatistics(session, () => obey("review"));
  let ticking = 0;

  function show() {
    timer.hidden = setting("timer") !== true;
    counter.hidden = setting("counter") !== true;
    timer.textContent = clockFace(session.play.won?.seconds ?? session.seconds);
    counter.textContent = plural(session.play.cursor, "move");
    clearTimeout(ticking);
    if (!timer.hidden) ticking = setTimeout(show, Math.max(50, 1000 - (session.seconds % 1) * 1000));
  }

  session.onView(show);
  document.addEventListener("setting", show);
  show();
  if (location.hash === "#statistics") {
    history.replaceState(null, "", location.pathname + location.search);
    statistics();
  } else if (fullness() > NEARLY_FULL) {
    notify("This browser’s storage is nearly full.", { label: "Export or make room", run: statistics });
  }
  return { statistics };
}
