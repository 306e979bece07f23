// What the player has done of a game's puzzles and its course. It needs no table.

import { FORMAT, PUZZLES, parse, read, write } from "../storage/store.js";

/**
 * @typedef {object} Progress
 * @property {number[]} solved The puzzles, by number.
 * @property {string[]} days The days whose daily puzzle is solved, as YYYY-MM-DD.
 * @property {string[]} lessons Those whose own position is won.
 */

/** @type {Map<string, Progress>} By game, so that a visit keeps its progress even if storage will not. */
const unsavedProgress = new Map();

/** All that some copies of it hold between them, less anything damaged. @param {any[]} copies @returns {Progress} */
export function pooledProgress(...copies) {
  /** @param {string} field @param {(each: any) => boolean} isSound */
  const gathered = (field, isSound) => [...new Set(copies.flatMap((copy) => copy?.[field]).filter(isSound))];
  const spelt = (/** @type {RegExp} */ form) => (/** @type {unknown} */ each) =>
    typeof each === "string" && form.test(each);
  return {
    solved: gathered("solved", Number.isInteger),
    days: gathered("days", spelt(/^\d{4}-\d\d-\d\d$/)),
    lessons: gathered("lessons", spelt(/^[a-z-]{1,40}$/)),
  };
}

/** @param {string} game */
export const puzzleProgress = (game) =>
  pooledProgress(parse(read(PUZZLES + game)), unsavedProgress.get(game));

/** @param {string} game @param {Partial<Progress>} done */
export function noteProgress(game, done) {
  const progress = pooledProgress(puzzleProgress(game), done);
  if (!write(PUZZLES + game, JSON.stringify({ format: FORMAT, ...progress })))
    unsavedProgress.set(game, progress);
}
