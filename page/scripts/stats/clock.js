// The score, the timer and the move count, and the way in to the statistics.

import { moveCount } from "../game/counts.js";
import { t } from "../language.js";
import { find, notify } from "../page.js";
import { isShown } from "../settings/settings.js";
import { fullness } from "../storage/store.js";
import { showStatistics } from "./statistics.js";
import { clockFace, scoreName, signed } from "./tally.js";

const NEARLY_FULL = 0.8;

/** @type {Seat} */
export function seat({ session, obey }) {
  const [points, timer, counter] = [find("#points"), find("#timer"), find("#counter")];
  const statistics = () => showStatistics(session, () => obey("review"));
  async function calendar() {
    await statistics();
    find("#calendar").scrollIntoView({ block: "center" });
    find("#calendar [aria-current]").focus();
  }
  let ticking = 0;

  function show() {
    const [score] = Object.entries(session.view.points);
    for (const part of [points, timer, counter]) part.hidden = !isShown(part.id);
    points.textContent = score ? `${scoreName(score[0])} ${signed(score[1])}` : "";
    points.hidden ||= !score;
    timer.textContent = clockFace(session.play.won?.seconds ?? session.seconds);
    counter.textContent = moveCount(session.play.cursor);
    clearTimeout(ticking);
    if (!timer.hidden) ticking = setTimeout(show, Math.max(50, 1000 - (session.seconds % 1) * 1000));
  }

  function followAddress() {
    if (location.hash !== "#statistics") return false;
    history.replaceState(null, "", location.pathname + location.search);
    for (const dialog of document.querySelectorAll("dialog")) if (dialog.id !== "statistics") dialog.close();
    statistics();
    return true;
  }

  session.onView(show);
  document.addEventListener("setting", show);
  addEventListener("storage", show); // Another tab may have changed a setting.
  addEventListener("hashchange", followAddress);
  show();
  if (!followAddress() && fullness() > NEARLY_FULL) {
    notify(t("This browser’s storage is nearly full."), { label: t("Export or make room"), run: statistics });
  }
  return { statistics, calendar };
}
