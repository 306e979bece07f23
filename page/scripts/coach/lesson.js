// A short lesson on the real table. Its steps are in the page, each naming what it points at.
// A game with a course has one step, which offers the course's first lesson.

import { closeDock } from "../board/dock.js";
import { waysHome } from "../board/grips.js";
import { describe, pointing } from "../board/show-move.js";
import { howToTap } from "../board/tapping.js";
import { t } from "../language.js";
import { find, findAll } from "../page.js";
import { read, write } from "../storage/store.js";

/** @import { PointAt } from "../board/show-move.js" */

const page = document.documentElement;
const lesson = find("#lesson");
const steps = findAll("[data-about]", lesson);
const next = find("[data-do=lesson-next]");
const controls = findAll(".controls [data-do]");

/** @type {Seat} */
export function seat({ session, table, hand, obey }) {
  const dock = find("#dock");
  let { play } = session;
  const bookmark = `demilune.lesson.${play.record.game}`; // For a reload. early.js looks for it too.
  /** The step on show, or -1. */
  let at = -1;
  const offering = () => steps[at]?.dataset.about === "course";
  const inviting = () => steps[at]?.dataset.about === "move";

  /** Point at the piles with these roles, and the buttons with these commands. @param {string[]} names */
  function light(names) {
    const piles = session.view.piles.filter(({ role }) => names.includes(role)).map(({ name }) => name);
    table.mark("taught", piles);
    for (const control of controls)
      control.classList.toggle("taught", names.includes(control.dataset.do ?? ""));
  }

  /** Show a step. Any number that is not a step's ends the lesson. @param {number} step */
  function show(step) {
    if (inviting()) {
      table.mark("hinted", []);
      for (const control of controls) control.classList.remove("hinted");
    }
    at = steps[step] ? step : -1;
    write(bookmark, at < 0 ? null : String(at), "sessionStorage");
    if (at < 0 && lesson.contains(document.activeElement)) find("[data-do=menu]").focus();
    page.classList.toggle("learning", at >= 0);
    for (const [index, each] of steps.entries()) each.classList.toggle("current", index === at);
    if (at >= 0 && !offering()) next.textContent = at === steps.length - 1 ? t("Play") : t("Next");
    light(steps[at]?.dataset.about?.split(" ") ?? []);
    sayHow();
    if (inviting()) invite(session.view, pointing(session, table, hand), find(".invitation", steps[at]));
  }

  function sayHow() {
    for (const words of findAll(".tapping", lesson)) words.textContent = howToTap(session.view);
  }

  document.addEventListener("setting", sayHow);
  session.onView((cause) => {
    if (at < 0) return;
    if (session.play !== play || session.view.status !== "playing") show(-1);
    else if (inviting()) show(cause === "move" ? at + 1 : at);
    else light([]);
  });
  // The dock needs the lesson's room.
  new MutationObserver(() => dock.hidden || show(-1)).observe(dock, { attributeFilter: ["hidden"] });
  const due = page.classList.contains("learning") && dock.hidden;
  show(due ? Number(read(bookmark, "sessionStorage")) : -1);

  return {
    lesson() {
      closeDock();
      play = session.play;
      show(0);
      next.focus();
    },
    "lesson-next": () => (offering() ? obey("first-lesson") : session.input(() => at < 0 || show(at + 1))),
    "lesson-skip": () => show(-1),
  };
}

/** Point at a move and name it: one that either way of playing makes, and to a foundation if one is. @param {View} view @param {PointAt} pointAt @param {HTMLElement} words */
function invite(view, pointAt, words) {
  const obvious = view.legal.filter(({ move, grips }) => grips.some(({ card }) => view.taps[card] === move));
  const home = obvious.find(({ grips }) => waysHome(view, grips[0].card).length);
  const legal = home ?? obvious[0] ?? view.legal[0];
  if (!legal) return words.replaceChildren();
  words.replaceChildren(...describe(view, legal), legal.grips.length ? "" : " Tap what is lit.");
  pointAt(legal.move);
}
