// What the player has done of a solitaire's puzzles and its course.

import { keepValue, keysUnder, PUZZLES, valueAt } from "./local.js";

/**
 * @typedef {object} Progress
 * @property {number[]} solved The puzzles, by number.
 * @property {string[]} days The days whose daily puzzle is solved, as YYYY-MM-DD.
 * @property {string[]} lessons Those whose own position is won.
 * @property {number} [at] The moment of the latest of these.
 */

/** All that is stored, with any more, less anything damaged. @param {string} solitaire @param {any} [more] @returns {Progress} */
export function puzzleProgress(solitaire, more) {
  const copies = [valueAt(PUZZLES + solitaire), more];
  /** @param {string} field @param {(each: any) => boolean} isSound */
  const gathered = (field, isSound) => [...new Set(copies.flatMap((copy) => copy?.[field]).filter(isSound))];
  const spelt = (/** @type {RegExp} */ form) => (/** @type {unknown} */ each) =>
    typeof each === "string" && form.test(each);
  return {
    solved: gathered("solved", Number.isInteger),
    days: gathered("days", spelt(/^\d{4}-\d\d-\d\d$/)),
    lessons: gathered("lessons", spelt(/^[a-z-]{1,40}$/)),
    at: Math.max(0, ...gathered("at", Number.isInteger)) || undefined,
  };
}

/** The days whose puzzle is solved, in any solitaire. */
export const solvedDays = () =>
  keysUnder(PUZZLES).flatMap((key) => puzzleProgress(key.slice(PUZZLES.length)).days);

/** @param {string} solitaire @param {Partial<Progress>} done */
export const noteProgress = (solitaire, done) =>
  keepValue(PUZZLES + solitaire, puzzleProgress(solitaire, done));
