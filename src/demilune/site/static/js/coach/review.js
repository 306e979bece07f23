// A review: the game's moves as a strip, coloured by whether a win was left after each.

import { dockWords, openDock } from "../board/dock.js";
import { describe } from "../board/show-move.js";
import { button, dismiss, make, plural } from "../page.js";
import { examine, noteHelp } from "./client.js";
import { PEEKED } from "./verdict.js";

/** @import { PointAt } from "../board/show-move.js" */
/** @import { Session } from "../game/session.js" */

const VERDICT_WORDS = { winnable: "winnable", unwinnable: "lost", unknown: "not sure" };

/** @param {Review["known"]} known @param {number} count @returns {Verdict} */
const verdictAt = ({ winnable, lost }, count) =>
  count <= winnable ? "winnable" : lost !== null && count >= lost ? "unwinnable" : "unknown";

/** What the review found, and no more than it knows. @param {Review} review @param {number} length */
function finding({ known: { winnable, lost }, fewest_shuffles: fewest }, length) {
  if (typeof fewest === "number") return `The fewest shuffles with which we can win this deal: ${fewest}.`;
  if (winnable === length) return "No move lost this game.";
  if (lost === 0) return "This deal could never be won.";
  if (lost === winnable + 1) return `Move ${lost} lost the game.`;
  const until = winnable ? `after move ${winnable}` : "at the start";
  const first = winnable < 0 ? "The coach found no win, even from the start" : `A win was there ${until}`;
  return lost === null
    ? `${first}. After that it isn’t sure.`
    : `${first}. By move ${lost} the game was lost; in between, the coach isn’t sure.`;
}

/** @param {Session} session @param {PointAt} pointAt */
export async function review(session, pointAt) {
  const { record } = session.play;
  const { length } = record.moves;
  /** @type {Review} */
  let latest = { known: { winnable: -1, lost: null }, done: false };
  const words = dockWords();
  const place = make("span", { class: "place", "aria-hidden": "true" });
  const slider = make("input", { type: "range", min: "0", max: String(length), "aria-label": "Move" });
  const cells = Array.from({ length: length + 1 }, () => make("i"));
  const strip = make("div", { class: "strip" }, make("div", { "aria-hidden": "true" }, ...cells), slider);
  const earlier = button({ label: "‹", run: () => session.undo() });
  const later = button({ label: "›", run: () => session.redo() });
  earlier.setAttribute("aria-label", "Earlier move");
  later.setAttribute("aria-label", "Later move");
  dismiss();
  const steps = make("div", { class: "steps" }, earlier, strip, later, place);
  const dock = openDock(session, "Review", words, steps);
  session.pauseClock(dock.signal);
  slider.addEventListener("input", () => session.jump(slider.valueAsNumber));
  // A move of the player's own begins another line, which this review knows nothing about.
  session.onLeave(() => session.play.record === record || dock.abort(), dock.signal);
  session.onView(show, dock.signal);

  function show() {
    const { cursor } = session.play;
    const verdict = VERDICT_WORDS[verdictAt(latest.known, cursor)];
    for (const [count, cell] of cells.entries()) cell.className = verdictAt(latest.known, count);
    slider.value = String(cursor);
    slider.setAttribute("aria-valuetext", `after ${plural(cursor, "move")}, ${verdict}`);
    place.textContent = `${cursor}: ${verdict}`;
    if (!latest.done) return;
    const better = session.fresh && cursor === latest.known.winnable && cursor < length && latest.line?.[0];
    const parts = [
      finding(latest, length),
      ...(better ? [" From here, this wins. ", ...describe(session.view, better)] : []),
    ];
    const told = make("span", {}, ...parts, latest.peeked ? PEEKED : "");
    if (told.textContent !== words.textContent) words.replaceChildren(told);
    if (better) pointAt(better.move);
  }

  /** @param {Review} step */
  function fillIn(step) {
    latest = step;
    show();
  }

  words.textContent = "Looking through the game…";
  show();
  const start = session.position;
  if (!(await examine(record, dock.signal, fillIn, (text) => words.replaceChildren(text)))) return;
  // That an unfinished game can still be won is a verdict like any other.
  if (latest.known.winnable < length || !session.play.won) noteHelp(session);
  // Go to the turning point, unless the player has already begun to step through.
  if (!start.aborted && latest.known.winnable >= 0) session.jump(latest.known.winnable);
}
