// The road to a win on the hardest level: where a player stands, and the one next step.
// It is worked out from the stored games and puzzles alone. Nothing here touches the page or storage.

import { playedAt } from "../saves/standing.js";

/** @import { Outline } from "../saves/schema.js" */
/** @import { Result } from "../stats/tally.js" */
/** @import { Progress } from "../storage/puzzle-progress.js" */

/**
 * @typedef {object} Road
 * @property {string} game
 * @property {string} option The one that sets the level, and that a win may use less of.
 * @property {number[]} levels Its values, the easiest first.
 * @property {string[]} kinds Of deal: gentle, any winnable one, and tough.
 * @property {string[]} lessons The rules, and then each habit.
 * @property {string[]} titles Of those.
 * @property {string[]} stages Their names: the rules, each level, and any deal of the hardest.
 */

/**
 * @typedef {{lesson: string} | {puzzles: string} | {resume: string} | {level: number, kind: string}} Step
 * @typedef {{stage: number, wins: number, step: Step, costly?: string}} Place `costly` is a habit that lost the last two games.
 */

export const WINS_TO_PASS = 3;
const LOSSES_TO_EASE = 3;
const WINS_TO_TOUGHEN = 2;

/** How many of the levels a win has kept within, whichever it was dealt on. @param {Road} road @param {Outline} game */
export function levelsMet({ option, levels }, { won, record }) {
  const used = won?.shuffles?.used ?? Number(record.options[option]);
  return levels.filter((level) => used <= level).length;
}

/** The furthest stage towards which a win counts. @param {Road} road @param {Outline} game */
function stageEarned(road, game) {
  const hardest = Number(game.record.options[road.option]) <= Math.min(...road.levels);
  return levelsMet(road, game) + Number(hardest && game.kind !== road.kinds[0]);
}

/** @param {Result} result */
const isLoss = ({ outcome }) => outcome === "lost" || outcome === "left";

/** Three wins without help pass a stage, and so does one that earns a later stage. @param {Road} road @param {Result[]} results The oldest first. @param {Progress} progress @returns {Place} */
export function placeOn(road, results, progress) {
  const earned = results
    .filter(({ outcome }) => outcome === "won")
    .map(({ game }) => stageEarned(road, game));
  const knowsRules =
    progress.lessons.length > 0 || results.some(({ outcome }) => outcome !== "playing" && outcome !== "left");
  const winsAt = (/** @type {number} */ stage) => earned.filter((each) => each >= stage).length;
  const furthest = earned.reduce((most, each) => Math.max(most, each), Number(knowsRules));
  const stage = furthest + Number(winsAt(furthest) >= WINS_TO_PASS);
  const [before, last] = [results.at(-2), results.at(-1)];
  const habit = last && isLoss(last) ? taught(road, last) : undefined;
  const costly = before && isLoss(before) && taught(road, before) === habit ? habit : undefined;

  /** @returns {Step} */
  function next() {
    if (last?.outcome === "playing") return { resume: last.game.id };
    if (!stage) return { lesson: road.lessons[0] };
    // One lesson or set of puzzles follows a loss, and then it is time to play again.
    const studies = last && isLoss(last) && playedAt(last.game) > (progress.at ?? 0);
    const unlearnt = [habit ?? [], road.lessons.slice(1)]
      .flat()
      .find((name) => !progress.lessons.includes(name));
    const subject = studies && (costly ?? unlearnt ?? habit);
    if (!subject) return dealAt(road, stage, results);
    return progress.lessons.includes(subject) ? { puzzles: subject } : { lesson: subject };
  }
  return { stage, wins: winsAt(stage), step: next(), costly };
}

/** The habit that cost a game, if the course teaches it. @param {Road} road @param {Result} result */
const taught = ({ lessons }, { game }) => lessons.find((name) => name === game.reviewed?.habit);

/** A level begins with gentle deals. A run of wins brings harder ones, and a run of losses easier. @param {Road} road @param {number} stage @param {Result[]} results */
function dealAt({ option, levels, kinds }, stage, results) {
  const level = levels[Math.min(Math.max(stage, 1), levels.length) - 1];
  const here = results.filter(
    ({ game, outcome }) => game.record.options[option] === level && outcome !== "playing",
  );
  /** @param {number} count @param {(result: Result) => boolean} test */
  const inARow = (count, test) => Number(here.length >= count && here.slice(-count).every(test));
  const change = inARow(WINS_TO_TOUGHEN, ({ outcome }) => outcome === "won") - inARow(LOSSES_TO_EASE, isLoss);
  return { level, kind: kinds[Math.max(0, Number(stage > levels.length) + change)] };
}
