// The road of a solitaire whose puzzles come in sizes: its lesson, a few puzzles of each size, and a whole deal.
// Nothing here touches the page or storage.

/** @import { Choices } from "../dealing/choices.js" */
/** @import { Outline } from "../saves/schema.js" */
/** @import { Result } from "../stats/tally.js" */
/** @import { Progress } from "../storage/puzzle-progress.js" */

/** @typedef {{cards: number, numbers: number[]}} Size Its puzzles come easiest first. */
/** @typedef {{lesson: string, sizes: Size[], deal: Choices}} PuzzleRoad */
/** @typedef {{lesson: string} | Size | {deal: Choices}} Stage */

const PUZZLES_OF_A_SIZE = 3;

/** The stage after the furthest that is done, so that nobody is sent back. @param {PuzzleRoad} road @param {Progress} progress @returns {Stage} */
export function stageOf({ lesson, sizes, deal }, { lessons, solved }) {
  const done = [
    lessons.includes(lesson),
    ...sizes.map(
      ({ numbers }) => numbers.filter((each) => solved.includes(each)).length >= PUZZLES_OF_A_SIZE,
    ),
  ];
  return [{ lesson }, ...sizes, { deal }][done.lastIndexOf(true) + 1];
}

/** The stage that a game's ending should offer, if any. @param {PuzzleRoad} road @param {Progress} progress @param {Outline} game @param {Result[]} results Of its solitaire. */
export function stageDue(road, progress, game, results) {
  const hasItsRules = (/** @type {Outline} */ { record }) =>
    Object.entries(road.deal.options ?? {}).every(([name, value]) => record.options[name] === value);
  const stage = stageOf(road, progress);
  const arrived = results.some((each) => each.outcome === "won" && hasItsRules(each.game));
  if (arrived) return undefined;
  if (!hasItsRules(game)) return stage;
  // Somebody who plays by those rules already is not asked to try them.
  return "deal" in stage ? undefined : "lesson" in stage ? road.sizes[0] : stage;
}
