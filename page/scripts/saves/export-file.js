// The export file: all that the browser stores, written out and read back.

import * as v from "valibot";
import {
  BALANCE,
  CHOICES,
  DAMAGED,
  keepValue,
  keysUnder,
  PUZZLES,
  read,
  SETTINGS,
  valueAt,
} from "../storage/local.js";
import { noteProgress } from "../storage/puzzle-progress.js";
import { changeSetting, setting } from "../storage/settings.js";
import { t } from "../words/language.js";
import { readRows } from "./database.js";
import { merged, spelt } from "./merge.js";
import { fromOldPlay, OLD_PLAY } from "./old-plays.js";
import { checked, GAME_FORMAT, isNewer, moment, name, options } from "./schema.js";
import { isBegun, isUntouched } from "./standing.js";
import { findGames, mergeInto, saveAll } from "./store.js";

/** @import { Game } from "./schema.js" */
/** @typedef {{games: Game[], values: [key: string, value: any][], skipped: number}} Export `skipped` counts what cannot be read. */

const KIND = "demilune-export";
const MOST_MEGABYTES = 500; // The longest text that a browser can hold.
const ONES = v.optional(v.literal(1));
/** Each solitaire's own values: the file's field, the prefix of their keys, and what they may hold. */
const PARTS = /** @type {const} */ ([
  ["choices", CHOICES, v.looseObject({ format: ONES, options: v.optional(options) })],
  ["puzzles", PUZZLES, v.looseObject({ format: ONES })],
  ["balances", BALANCE, v.object({ format: ONES, since: moment })],
]);

export class BadFile extends Error {}

/** In parts, since a browser may not join so many games into one text. A line has one game. */
export async function exportParts() {
  const [games, rows] = [await findGames(), await readRows().catch(() => [])];
  const sound = new Set(games.map(({ id }) => id));
  const unreadKeys = [OLD_PLAY, DAMAGED, SETTINGS, ...PARTS.map(([, prefix]) => prefix)]
    .flatMap(keysUnder)
    .filter((key) => key.startsWith(DAMAGED) || !valueAt(key) || isNewer(valueAt(key), 1));
  const unread = Object.fromEntries([
    ...unreadKeys.map((key) => [key, read(key)]),
    ...rows.flatMap((row, at) => (sound.has(row?.id) ? [] : [[`game ${at + 1}`, JSON.stringify(row)]])),
  ]);
  const parts = PARTS.map(([field, prefix]) => [
    field,
    Object.fromEntries(keysUnder(prefix).map((key) => [key.slice(prefix.length), valueAt(key)])),
  ]);
  const head = {
    kind: KIND,
    format: GAME_FORMAT,
    settings: valueAt(SETTINGS),
    ...Object.fromEntries(parts),
    unread,
  };
  const lines = games.map((game, at) => `${at ? "," : ""}\n${JSON.stringify(game)}`);
  return [`${JSON.stringify(head).slice(0, -1)},"games":[`, ...lines, "\n]}\n"];
}

/** Refuse a file by its size, before it is read. @param {number} bytes */
export function checkSize(bytes) {
  if (bytes > MOST_MEGABYTES * 1e6)
    throw new BadFile(
      t("That file is over {most} MB, which is larger than any export.", { most: MOST_MEGABYTES }),
    );
}

/** @param {string} text */
function parsed(text) {
  if (!text.trim()) throw new BadFile(t("That file is empty."));
  try {
    return JSON.parse(text.trim());
  } catch {
    const ours = text.slice(0, 200).includes(KIND);
    throw new BadFile(
      ours ? t("That export is cut short or damaged.") : t("That file is not a Demilune export."),
    );
  }
}

/** It throws nothing but BadFile. @param {string} text @returns {Export} */
export function readExport(text) {
  const file = parsed(text);
  if (file?.kind !== KIND) throw new BadFile(t("That file is not a Demilune export."));
  if (isNewer(file)) throw new BadFile(t("That export comes from a newer Demilune than this site’s."));
  if (![1, GAME_FORMAT].includes(file.format))
    throw new BadFile(t("That export is damaged: it names no format."));
  const [listed, readGame] = file.format === 1 ? [file.plays, fromOldPlay] : [file.games, checked];
  if (!Array.isArray(listed)) throw new BadFile(t("That export is damaged: it has no list of games."));
  let skipped = file.unread?.constructor === Object ? Object.keys(file.unread).length : 0;
  /** @type {Map<string, Game>} */
  const games = new Map();
  for (const [at, value] of listed.entries()) {
    const game = isNewer(value, file.format) ? undefined : readGame(value);
    if (typeof game === "string")
      throw new BadFile(
        t("That export is damaged: game {number} has no sound “{field}”.", { number: at + 1, field: game }),
      );
    if (game) mergeInto(games, game);
    else skipped++;
  }
  // One damaged setting or list of puzzles must not cost the player their games.
  const found = [
    {
      key: SETTINGS,
      value: file.settings ?? {},
      sound: v.is(options, file.settings ?? {}) && !isNewer(file.settings, 1),
    },
    ...PARTS.flatMap(([field, prefix, schema]) =>
      Object.entries(file[field]?.constructor === Object ? file[field] : {}).map(([solitaire, value]) => ({
        key: prefix + solitaire,
        value,
        sound: v.is(name, solitaire) && v.is(schema, value),
      })),
    ),
  ];
  const values = found
    .filter(({ sound }) => sound)
    .map(({ key, value }) => /** @type {[string, any]} */ ([key, value]));
  return { games: [...games.values()], values, skipped: skipped + found.length - values.length };
}

/** Add what a file has and this browser lacks. Gives its games by what became of them. @param {Export} file */
export async function takeIn({ games, values }) {
  const here = new Map((await findGames()).map((game) => [game.id, game]));
  /** @type {Record<"added" | "updated" | "same", Game[]>} */
  const taken = { added: [], updated: [], same: [] };
  for (const game of games.filter(isBegun)) {
    const ours = here.get(game.id);
    const both = merged(ours ?? game, game);
    taken[!ours ? "added" : spelt(both) === spelt(ours) ? "same" : "updated"].push(both);
  }
  await saveAll(games.filter((game) => !isUntouched(game))).catch(() => {
    throw new BadFile(t("This browser’s storage is blocked, or too full for that file."));
  });
  for (const [key, value] of values) takeValue(key, value);
  // Whoever has games of a solitaire is no newcomer to it.
  for (const solitaire of new Set(taken.added.map(({ record }) => record.game)))
    takeValue(CHOICES + solitaire, { given: false });
  return taken;
}

/** Settings and choices that were made here stand. @param {string} key @param {any} value */
function takeValue(key, value) {
  const ours = valueAt(key);
  if (key.startsWith(PUZZLES)) noteProgress(key.slice(PUZZLES.length), value);
  else if (key.startsWith(BALANCE)) keepValue(key, { since: Math.max(value.since, ours?.since ?? 0) });
  else if (key === SETTINGS) {
    for (const name of Object.keys(value))
      if (name !== "format" && setting(name) === undefined) changeSetting(name, value[name]);
  } else if (!ours || (ours.given && value.options && !value.given)) keepValue(key, value); // What a newcomer was given was no choice.
}
