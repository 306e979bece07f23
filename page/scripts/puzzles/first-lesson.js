// A short lesson on the real table. Its steps are in the page, each naming what it points at.
// A game whose course teaches the rules has one step, which offers that lesson.

import { describe, pointing } from "../aids/show-move.js";
import { runCommand } from "../frame/commands.js";
import { closeDock, isDocked } from "../frame/dock.js";
import { find, findAll, onPanel } from "../frame/elements.js";
import { waysHome } from "../hand/grips.js";
import { howToTap } from "../hand/tapping.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { read, write } from "../storage/local.js";
import { t } from "../words/language.js";

/** @import { PointAt } from "../aids/show-move.js" */

const page = document.documentElement;
const lesson = find("#lesson");
const steps = findAll("[data-about]", lesson);
const next = find("[data-do=lesson-next]");
const controls = findAll(".controls [data-do]");

/** @type {Feature} */
export function start({ session, table, hand }) {
  let { line } = session;
  const bookmark = `demilune.lesson.${SOLITAIRE}`; // For a reload. early.js looks for it too.
  /** The step on show, or -1. */
  let at = -1;
  const offering = () => steps[at]?.dataset.about === "course";
  const inviting = () => steps[at]?.dataset.about === "move";

  /** Point at the piles with these roles, and the buttons with these commands. @param {string[]} names */
  function light(names) {
    const piles = session.line.view.piles.filter(({ role }) => names.includes(role)).map(({ name }) => name);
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
    if (inviting()) invite(session.line.view, pointing(session, table, hand), find(".invitation", steps[at]));
  }

  function sayHow() {
    for (const words of findAll(".tapping", lesson)) words.textContent = howToTap(session.line.view);
  }

  document.addEventListener("setting", sayHow);
  session.on("view", (cause) => {
    if (at < 0) return;
    if (session.line !== line || session.own.ended) show(-1);
    else if (inviting()) show(cause === "move" ? at + 1 : at);
    else light([]);
  });
  // A dead end is known only when the coach has answered.
  session.on("game", () => at >= 0 && session.own.ended && show(-1));
  // The dock needs the lesson's room.
  onPanel(() => isDocked() && at >= 0 && show(-1));
  const due = page.classList.contains("learning") && !isDocked();
  show(due ? Number(read(bookmark, "sessionStorage")) : -1);

  return {
    lesson() {
      closeDock();
      line = session.line;
      show(0);
      next.focus();
    },
    "lesson-next": () =>
      offering() ? runCommand("first-lesson") : session.line.input(() => at < 0 || show(at + 1)),
    "lesson-skip": () => show(-1),
  };
}

/** Point at a move and name it: one that either way of playing makes, and to a foundation if one is. @param {View} view @param {PointAt} pointAt @param {HTMLElement} words */
function invite(view, pointAt, words) {
  const obvious = view.legal.filter(({ move, grips }) => grips.some(({ card }) => view.taps[card] === move));
  const home = obvious.find(({ grips }) => waysHome(view, grips[0].card).length);
  const legal = home ?? obvious[0] ?? view.legal[0];
  if (!legal) return words.replaceChildren();
  words.replaceChildren(...describe(view, legal), legal.grips.length ? "" : ` ${t("Tap what is lit.")}`);
  pointAt(legal.move);
}
