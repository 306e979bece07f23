// The ways in to the lessons and puzzles: a link, the overview, and the first visit's offer.

import { rememberChoices } from "../dealing/choices.js";
import { chosenDeal } from "../dealing/openings.js";
import { switchTo } from "../dealing/switching.js";
import { Refusal } from "../engine/transport.js";
import { notify } from "../frame/messages.js";
import { upTo } from "../saves/game.js";
import { parse, read } from "../storage/local.js";
import { t } from "../words/language.js";
import { exerciseAt, lessons } from "./exercises.js";
import { showOverview } from "./overview.js";
import { ATTEMPT, Practice } from "./practice.js";

/** @import { Choices } from "../dealing/choices.js" */
/** @import { Address, Exercise } from "./exercises.js" */

/** @type {Address | undefined} The last that was asked for. */
let wanted;
/** @type {Practice | undefined} */
let practice;

/** @param {Parts} parts @param {Exercise} exercise */
function practise(parts, exercise) {
  if (practice && !practice.dock.signal.aborted) return practice.pose(exercise);
  practice = new Practice(parts, showOverview, exercise);
}

/** @param {Parts} parts @param {Address} address */
async function open(parts, address) {
  wanted = address;
  const exercise = await exerciseAt(address);
  parts.session.line.input(() => wanted === address && practise(parts, exercise));
}

/** The deals after it are of this kind too. @param {Parts} parts @param {Choices} choices */
async function dealWhole({ session }, choices) {
  const opening = await chosenDeal(choices);
  rememberChoices(choices);
  switchTo(session, opening);
}

/** @type {Feature} */
export const start = (parts) => ({
  course: showOverview,
  practise: (address) => open(parts, address),
  "whole-deal": (choices) => dealWhole(parts, choices),
  "first-lesson": () => open(parts, { lesson: lessons[0].name }),
});

/** Fetch what the page's address names. The result puts it on the table. @param {Parts} parts @returns {Promise<() => unknown>} */
export async function linkedExercise(parts) {
  const query = [...new URLSearchParams(location.search.toLowerCase())];
  const address = Object.fromEntries(query.map(([key, value]) => [key, value.trim()]));
  history.replaceState(null, "", location.pathname + location.hash);
  if (address.lesson === "" && lessons.length) return showOverview;
  try {
    const exercise = await exerciseAt(address);
    const attempt = parse(read(ATTEMPT, "sessionStorage"));
    const begun =
      attempt?.moves?.length && JSON.stringify(upTo(attempt, 0)) === JSON.stringify(exercise.view.record);
    return () => {
      practise(parts, exercise);
      if (begun) parts.session.line.take(attempt.moves);
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return () => notify(t("That link can’t be opened. {cause}", { cause: error.message }));
  }
}
