// The road at the table: its next step, as a button that takes it.

import { lastChoices } from "../dealing/choices.js";
import { suggestedDeal } from "../dealing/openings.js";
import { resume, switchTo } from "../dealing/switching.js";
import { runCommand } from "../frame/commands.js";
import { DEFAULTS, SOLITAIRE } from "../play/solitaire.js";
import { isGivenUp, listGames } from "../saves/store.js";
import { results } from "../stats/tally.js";
import { puzzleProgress } from "../storage/puzzle-progress.js";
import { placeOn } from "./road.js";
import { addressOf, ROAD, stepWords } from "./signs.js";

/** @import { Progress } from "../storage/puzzle-progress.js" */
/** @import { Place, Road, Step } from "./road.js" */

/** @type {Feature} */
export const start = ({ session }) => ({
  /** @param {Step} step */
  async "road-step"(step) {
    if ("resume" in step) return resume(session, { id: step.resume });
    if (!("level" in step)) return runCommand("practise", addressOf(step));
    // The player's own rules stay, such as hidden cards.
    const options = { ...lastChoices().options, [ROAD?.option ?? ""]: step.level };
    switchTo(session, await suggestedDeal({ options, kind: step.kind }));
  },
});

/** @param {Road} road @param {Partial<Progress>} [earned] What is not stored yet. */
export const placeNow = async (road, earned) =>
  placeOn(road, results(await listGames(SOLITAIRE), DEFAULTS, isGivenUp), puzzleProgress(SOLITAIRE, earned));

/** @param {Road} road @param {Place} place @returns {Offer} */
export const wayOn = (road, place) => ({
  label: stepWords(road, place).label,
  run: () => runCommand("road-step", place.step),
});
