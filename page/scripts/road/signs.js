// This page's road, and the words for a place on it.

import { counted, t } from "../words/language.js";
import { WINS_TO_PASS } from "./road.js";

/** @import { Outline } from "../saves/schema.js" */
/** @import { Place, Road, Step } from "./road.js" */

/** @type {Road | null} */
export const ROAD = JSON.parse(document.querySelector("[data-road]")?.getAttribute("data-road") ?? "null");

/** The title of the habit that a step is about, if any. @param {Road} road @param {Step} step @returns {string | undefined} */
export const habitOf = ({ lessons, titles }, step) =>
  titles[lessons.indexOf("lesson" in step ? step.lesson : "puzzles" in step ? step.puzzles : "")];

/** The name of the level that a game was dealt on, unless that is the easiest. @param {Road} road @param {Outline} game */
export function harderLevel({ levels, option, stages }, { record }) {
  const at = levels.indexOf(Number(record.options[option]));
  return at > 0 ? stages[at + 1] : undefined;
}

/** It counts the wins to come, since those that are made need not have been dealt on this level. @param {Road} road @param {Place} place */
export function standingWords({ stages }, { stage, wins }) {
  if (!stage) return t("Start with the rules.");
  if (stage >= stages.length) return t("You have reached the end of the road.");
  const slots = { stage: stages[stage], all: WINS_TO_PASS };
  const left = WINS_TO_PASS - wins;
  return wins
    ? counted("{stage}: win {count} more to move on.", "{stage}: win {count} more to move on.", left, slots)
    : t("{stage}: your goal is {all} wins with no help.", slots);
}

/** What the next step is, and its button's label. @param {Road} road @param {Place} place @returns {{words: string, label: string}} */
export function stepWords(road, { step, stage, costly }) {
  if ("resume" in step) return { words: t("You have a game in play."), label: t("Continue") };
  if ("level" in step) {
    const words = [
      t("The next deal is a gentle one."),
      t("The next deal may be any that can be won."),
      t("The next deal is a tough one."),
    ][road.kinds.indexOf(step.kind)];
    return { words, label: t("Play {level}", { level: road.stages[road.levels.indexOf(step.level) + 1] }) };
  }
  if (!stage) return { words: t("You learn them by playing a short game."), label: t("Learn the rules") };
  const name = "lesson" in step ? step.lesson : step.puzzles;
  const slots = { habit: `${habitOf(road, step)}` };
  return {
    words:
      name === costly
        ? t("One habit cost your last two games: “{habit}”.", slots)
        : t("The next habit to work on: “{habit}”.", slots),
    label: "lesson" in step ? t("Take the lesson") : t("Try three puzzles"),
  };
}

/** Where a lesson, or the first of three puzzles, is. @param {{lesson: string} | {puzzles: string}} step @returns {Record<string, string>} */
export const addressOf = (step) => ("lesson" in step ? step : { puzzle: step.puzzles, step: "1" });
