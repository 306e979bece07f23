// Stored plays and export files, for the tests that run under Node.

import { readFileSync } from "node:fs";

// Never change this file: it stands for the exports that players hold.
export const GOLDEN = readFileSync(new URL("export-format-1.json", import.meta.url), "utf8");

/** A play whose number gives its id, its deal and its place in time. */
export function play(number, { deal = number, moves = ["deal"], options = {}, ...fields } = {}) {
  const record = { format: 1, game: "criss-cross", options, deal, moves };
  const stamps = { started: number, updated: number, cursor: moves.length };
  return { format: 1, id: `p${number}`, revision: 1, record, ...stamps, ...fields };
}

export const won = (number, win = {}, fields = {}) =>
  play(number, { won: { at: number, moves: 36, seconds: 60, ...win }, ...fields });

export const fileOf = (fields) =>
  Buffer.from(JSON.stringify({ kind: "demilune-export", format: 1, plays: [], ...fields }));
