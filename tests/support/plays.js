// Saved games and export files, for the tests that run under Node.

import { readFileSync } from "node:fs";
import { fromOldPlay } from "../../page/scripts/saves/old-plays.js";

// Never change this file: it stands for the exports that players hold.
export const GOLDEN = readFileSync(new URL("stored/export-format-1.json", import.meta.url), "utf8");

/** A play of format 1, whose number gives its id, its deal and its place in time. */
export function oldPlay(number, { deal = number, moves = ["on"], options = {}, ...fields } = {}) {
  const record = { format: 1, game: "criss-cross", options, deal, moves };
  const stamps = { started: number, updated: number, cursor: moves.length };
  return { format: 1, id: `p${number}`, revision: 1, record, ...stamps, ...fields };
}

export const oldWin = (number, win = {}, fields = {}) =>
  oldPlay(number, { won: { at: number, moves: 36, seconds: 60, ...win }, ...fields });

/** The games that those become. */
export const play = (...given) => fromOldPlay(oldPlay(...given));
export const won = (...given) => fromOldPlay(oldWin(...given));

export const fileOf = (fields) =>
  JSON.stringify({ kind: "demilune-export", format: 1, plays: [], ...fields });
