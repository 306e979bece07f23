// The list of lessons and puzzles, with what is done of each.

import { findDialog, showDialog } from "../frame/dialogs.js";
import { find, make } from "../frame/elements.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { puzzleProgress } from "../storage/puzzle-progress.js";
import { today } from "../words/days.js";
import { t } from "../words/language.js";
import { lessons, puzzlesOf, stepAddress, stepsDone } from "./exercises.js";

/** @import { Address } from "./exercises.js" */

/** @param {(address: Address) => void} open */
export async function showOverview(open) {
  const dialog = findDialog("#course");
  const rows = await Promise.all(
    lessons.map(async (each) => ({
      ...each,
      steps: await stepsDone(each.name),
      numbers: await puzzlesOf(each.name),
    })),
  );
  const { solved, days } = puzzleProgress(SOLITAIRE);
  const left = rows.filter(({ steps }) => steps.includes(false));

  /** @param {Address} address @param {string} spoken @param {(Node | string)[]} parts */
  function way(address, spoken, ...parts) {
    const element = make(
      "button",
      { type: "button", class: "tile", "aria-label": spoken, "data-close": "" },
      ...parts,
    );
    element.onclick = () => open(address);
    return element;
  }

  for (const row of rows) {
    const { name, title, steps, numbers } = row;
    const dots = make(
      "span",
      { class: "dots" },
      ...steps.map((done) => make("i", done ? { class: "done" } : {})),
    );
    const spoken = t("{lesson}: {done} of {all} done", {
      lesson: title,
      done: steps.filter(Boolean).length,
      all: steps.length,
    });
    const lesson = way(stepAddress(name, steps.indexOf(false) + 1), spoken, title, dots);
    if (row === left[0]) lesson.setAttribute("aria-current", "step");
    const count = { done: numbers.filter((number) => solved.includes(number)).length, all: numbers.length };
    const more = way(
      { puzzle: name },
      t("Puzzles {done} of {all} solved: {lesson}", { ...count, lesson: title }),
      `${t("Puzzles")} `,
      make("small", {}, t("{done} of {all}", count)),
    );
    find(`[data-lesson=${name}]`).replaceChildren(lesson, numbers.length ? more : "");
  }
  const state = days.includes(today()) ? t("Solved") : t("Not solved yet");
  const daily = way(
    { puzzle: "today" },
    t("{label}: {value}", { label: t("Today’s puzzle"), value: state }),
    `${t("Today’s puzzle")} `,
    make("small", {}, state),
  );
  find("#daily-puzzle").replaceChildren(daily);
  find("#course-progress").textContent = summary(rows.length - left.length, rows.length);
  showDialog("#course");
  find(left.length ? "[aria-current]" : "#daily-puzzle button", dialog).focus();
}

/** @param {number} done @param {number} total */
function summary(done, total) {
  if (done === total) return t("You have finished the course. Each habit has more puzzles.");
  return done
    ? t("You have done {done} of the {all} lessons.", { done, all: total })
    : t("Learn by playing, a few minutes at a time. Your game waits.");
}
