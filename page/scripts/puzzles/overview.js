// The list of lessons and puzzles, with what is done of each.

import { findDialog, showDialog } from "../frame/dialogs.js";
import { find, findAll, make } from "../frame/elements.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { puzzleProgress } from "../storage/puzzle-progress.js";
import { today } from "../words/days.js";
import { t } from "../words/language.js";
import { lessons, puzzlesOf, stepAddress, stepsDone } from "./exercises.js";
import { SIZED_ROAD, sizeName, wayOf, wayTo } from "./onward.js";
import { stageOf } from "./stages.js";

/** @import { Progress } from "../storage/puzzle-progress.js" */
/** @import { PuzzleRoad } from "./stages.js" */

/** @param {Offer} way Its label is what is spoken. @param {(Node | string)[]} parts */
function tile({ label, run }, ...parts) {
  const element = make(
    "button",
    { type: "button", class: "tile", "aria-label": label, "data-close": "" },
    ...parts,
  );
  element.addEventListener("click", run);
  return element;
}

/** @param {number[]} numbers @param {Progress} progress */
const tallied = (numbers, { solved }) => ({
  done: numbers.filter((number) => solved.includes(number)).length,
  all: numbers.length,
});

export async function showOverview() {
  const dialog = findDialog("#course");
  const rows = await Promise.all(
    lessons.map(async (each) => ({
      ...each,
      steps: await stepsDone(each.name),
      numbers: await puzzlesOf(each.name),
    })),
  );
  const progress = puzzleProgress(SOLITAIRE);
  const left = rows.filter(({ steps }) => steps.includes(false));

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
    const lesson = tile(wayTo(spoken, stepAddress(name, steps.indexOf(false) + 1)), title, dots);
    if (SIZED_ROAD ? "lesson" in stageOf(SIZED_ROAD, progress) : row === left[0])
      lesson.setAttribute("aria-current", "step");
    const count = tallied(numbers, progress);
    const more = tile(
      wayTo(t("Puzzles {done} of {all} solved: {lesson}", { ...count, lesson: title }), { puzzle: name }),
      `${t("Puzzles")} `,
      make("small", {}, t("{done} of {all}", count)),
    );
    find(`[data-lesson=${name}]`).replaceChildren(lesson, numbers.length && !SIZED_ROAD ? more : "");
  }
  if (SIZED_ROAD) showStages(SIZED_ROAD, progress);
  const state = progress.days.includes(today()) ? t("Solved") : t("Not solved yet");
  const daily = tile(
    wayTo(t("{label}: {value}", { label: t("Today’s puzzle"), value: state }), { puzzle: "today" }),
    `${t("Today’s puzzle")} `,
    make("small", {}, state),
  );
  find("#daily-puzzle").replaceChildren(daily);
  find("#course-progress").textContent = SIZED_ROAD
    ? wayOf(stageOf(SIZED_ROAD, progress)).words
    : summary(rows.length - left.length, rows.length);
  showDialog("#course");
  // The daily puzzle comes last, so it is found only if no step is left.
  find("[aria-current], #daily-puzzle button", dialog).focus();
}

/** The stages after the lesson. @param {PuzzleRoad} road @param {Progress} progress */
function showStages(road, progress) {
  const stage = stageOf(road, progress);
  const tiles = road.sizes.map(({ cards, numbers }) => {
    const [label, value] = [
      t("Puzzles of {cards} cards", { cards }),
      t("{done} of {all}", tallied(numbers, progress)),
    ];
    const way = wayTo(t("{label}: {value}", { label, value }), { puzzle: sizeName(cards) });
    return tile(way, `${label} `, make("small", {}, value));
  });
  const label = t("A whole open deal");
  tiles.push(tile({ ...wayOf({ deal: road.deal }), label }, label));
  if (!("lesson" in stage))
    tiles.at("cards" in stage ? road.sizes.indexOf(stage) : -1)?.setAttribute("aria-current", "step");
  for (const [at, place] of findAll("[data-stage]").entries()) place.replaceChildren(tiles[at]);
}

/** @param {number} done @param {number} total */
function summary(done, total) {
  if (done === total) return t("You have finished the course. Each habit has more puzzles.");
  return done
    ? t("You have done {done} of the {all} lessons.", { done, all: total })
    : t("Learn by playing, a few minutes at a time. Your game waits.");
}
