// The score, the timer and the move count, at the table.

import { find } from "../frame/elements.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { BALANCE, valueAt } from "../storage/local.js";
import { setting } from "../storage/settings.js";
import { moveCount } from "../words/counts.js";
import { clockFace, scoreName, secondsOf, signed } from "./tally.js";
/** Whether one of them shows. In a solitaire with a score they do unless switched off. @param {string} name */
export const isShown = (name) => (setting(name) ?? "usual" in find(".score").dataset) === true;

/** The moment at which the Vegas balance was last reset. @returns {number} */
export const balanceSince = () => Number(valueAt(BALANCE + SOLITAIRE)?.since) || 0;

/** @type {Feature} */
export function start({ session, clock }) {
  const [points, timer, counter] = [find("#points"), find("#timer"), find("#counter")];
  let ticking = 0;

  function show() {
    const { view, cursor } = session.line;
    const [score] = Object.entries(view.points);
    for (const part of [points, timer, counter]) part.hidden = !isShown(part.id);
    points.textContent = score ? `${scoreName(score[0])} ${signed(score[1])}` : "";
    points.hidden ||= !score;
    const seconds = session.sitting === session.own ? clock.seconds : secondsOf(session.sitting.game);
    timer.textContent = clockFace(seconds);
    counter.textContent = moveCount(cursor);
    clearTimeout(ticking);
    if (!timer.hidden) ticking = setTimeout(show, Math.max(50, 1000 - (seconds % 1) * 1000));
  }

  session.on("view", show);
  document.addEventListener("setting", show);
  addEventListener("storage", show); // Another tab may have changed a setting.
  show();
  return {};
}
