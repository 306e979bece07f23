// The ways on along this page's road of sized puzzles, in words and buttons.

import { runCommand } from "../frame/commands.js";
import { button } from "../frame/elements.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { puzzleProgress } from "../storage/puzzle-progress.js";
import { t } from "../words/language.js";
import { stageDue } from "./stages.js";

/** @import { Outline } from "../saves/schema.js" */
/** @import { Result } from "../stats/tally.js" */
/** @import { Address } from "./exercises.js" */
/** @import { Road, Stage } from "./stages.js" */

/** @type {Road | null} */
export const SIZED_ROAD = JSON.parse(
  document.querySelector("[data-sized]")?.getAttribute("data-sized") ?? "null",
);

/** @param {string} label @param {Address} address @returns {Offer} */
export const wayTo = (label, address) => ({ label, run: () => runCommand("practise", address) });

/** What an address calls the puzzles of a size. @param {number} cards */
export const sizeName = (cards) => `${cards}-cards`;

/** @param {Stage} stage @returns {Offer & {words: string}} */
export function wayOf(stage) {
  if ("lesson" in stage) {
    const words = t("With the stock open, this is a game of skill.");
    return { ...wayTo(t("Learn how"), stage), words };
  }
  if ("cards" in stage) {
    const { cards } = stage;
    const words = t("Next: open puzzles of {cards} cards.", { cards });
    return { ...wayTo(t("Try {cards} cards", { cards }), { puzzle: sizeName(cards) }), words };
  }
  const words = t("You are ready for a whole deal with the stock open.");
  return { label: t("Play it open"), run: () => runCommand("whole-deal", stage.deal), words };
}

/** What an ending suggests, if that is due. @param {Outline} game @param {Result[]} played */
export function puzzleStep(game, played) {
  const stage = SIZED_ROAD && stageDue(SIZED_ROAD, puzzleProgress(SOLITAIRE), game, played);
  if (!stage) return undefined;
  const way = wayOf(stage);
  return { words: way.words, offer: button(way, "button onward") };
}
