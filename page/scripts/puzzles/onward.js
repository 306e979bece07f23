// The ways on along this page's road of sized puzzles, in words and buttons.

import { runCommand } from "../frame/commands.js";
import { button, make } from "../frame/elements.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { isCounted } from "../saves/standing.js";
import { puzzleProgress } from "../storage/puzzle-progress.js";
import { t } from "../words/language.js";
import { stageDue } from "./stages.js";

/** @import { Outline } from "../saves/schema.js" */
/** @import { Result } from "../stats/tally.js" */
/** @import { Address } from "./exercises.js" */
/** @import { PuzzleRoad, Stage } from "./stages.js" */

/** @type {PuzzleRoad | null} */
export const SIZED_ROAD = JSON.parse(
  document.querySelector("[data-sized]")?.getAttribute("data-sized") ?? "null",
);

/** @param {string} label @param {Address} address @returns {Offer} */
export const wayTo = (label, address) => ({ label, run: () => runCommand("practise", address) });

/** What an address calls the puzzles of a size. @param {number} cards */
export const sizeName = (cards) => `${cards}-cards`;

/** @param {Stage} stage @returns {Offer & {words: string, invitation: string}} */
export function wayOf(stage) {
  if ("lesson" in stage) {
    const words = t("With every card showing, this is a game of skill.");
    return { ...wayTo(t("Take the lesson"), stage), words, invitation: t("Try it with every card showing") };
  }
  if ("cards" in stage) {
    const { cards } = stage;
    return {
      ...wayTo(t("Try {cards} cards", { cards }), { puzzle: sizeName(cards) }),
      words: t("Next: open puzzles of {cards} cards.", { cards }),
      invitation: t("Try a puzzle of {cards} cards", { cards }),
    };
  }
  return {
    label: t("Play it open"),
    run: () => runCommand("whole-deal", stage.deal),
    words: t("You are ready for a whole deal with the stock open."),
    invitation: t("Try a whole deal with every card showing"),
  };
}

/** One quiet line for an ending, if it has a stage to offer. @param {Outline} game @param {Result[]} played */
export function puzzleLine(game, played) {
  const stage =
    SIZED_ROAD && isCounted(game) && stageDue(SIZED_ROAD, puzzleProgress(SOLITAIRE), game, played);
  if (!stage) return [];
  const { invitation, run } = wayOf(stage);
  return [make("p", { class: "road-line" }, button({ label: invitation, run }, "link"))];
}
