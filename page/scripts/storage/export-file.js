// Reads an export file. It touches neither the page nor storage, and throws nothing but BadFile.

import { t } from "../language.js";
import { faultIn, isFlat, isName, isObject, isShallow, mended } from "./fields.js";

export const EXPORT_KIND = "demilune-export";
const EXPORT_FORMAT = 1;
const MOST_MEGABYTES = 20;

/** @typedef {{plays: Play[], settings: Record<string, any>, choices: Record<string, object>, puzzles: Record<string, object>, skipped: number}} Export */

export class BadFile extends Error {}

/** @param {any} value */
const isLater = (value) => typeof value?.format === "number" && value.format > EXPORT_FORMAT;

/** Refuse a file by its size, before it is read. @param {number} bytes */
export function checkSize(bytes) {
  if (bytes > MOST_MEGABYTES * 2 ** 20) {
    throw new BadFile(
      t("That file is over {most} MB, which is larger than any export.", { most: MOST_MEGABYTES }),
    );
  }
}

/** Editors add a byte order mark, and some save as UTF-16. @param {Uint8Array} bytes */
function decoded(bytes) {
  const [first, second] = bytes;
  const encoding =
    first === 0xfe || first === 0 ? "utf-16be" : first === 0xff || second === 0 ? "utf-16le" : "utf-8";
  return new TextDecoder(encoding).decode(bytes).trim();
}

/** @param {string} text */
function parsed(text) {
  if (!text) throw new BadFile(t("That file is empty."));
  try {
    return JSON.parse(text);
  } catch {
    const ours = text.slice(0, 200).includes(EXPORT_KIND);
    throw new BadFile(
      ours ? t("That export is cut short or damaged.") : t("That file is not a Demilune export."),
    );
  }
}

/** @param {Uint8Array} bytes @returns {Export} `skipped` counts the parts that this release cannot read. */
export function readExport(bytes) {
  checkSize(bytes.length);
  const file = parsed(decoded(bytes));
  if (file?.kind !== EXPORT_KIND) throw new BadFile(t("That file is not a Demilune export."));
  if (isLater(file)) throw new BadFile(t("That export comes from a newer Demilune than this site’s."));
  const { format, plays, settings = {}, choices = {}, puzzles = {}, unread = {} } = file;
  if (format !== EXPORT_FORMAT) throw new BadFile(t("That export is damaged: it names no format."));
  if (!Array.isArray(plays)) throw new BadFile(t("That export is damaged: it has no list of games."));
  const isKnown = (/** @type {any} */ play) => !isLater(play) && !isLater(play?.record);
  for (const [index, play] of plays.entries()) {
    const fault = isKnown(play) && faultIn(play);
    if (fault)
      throw new BadFile(
        t("That export is damaged: game {number} has no sound “{field}”.", {
          number: index + 1,
          field: fault,
        }),
      );
  }
  let skipped = isObject(unread) ? Object.keys(unread).length : 0;
  /** @template Part @param {Part[]} parts @param {(part: Part) => boolean} isSound */
  function sound(parts, isSound) {
    const kept = parts.filter(isSound);
    skipped += parts.length - kept.length;
    return kept;
  }
  // One damaged setting or list of puzzles must not cost the player their games.
  const isPart = (/** @type {any} */ part) => isObject(part) && !isLater(part) && isShallow(part);
  /** @param {any} byGame @param {(part: any) => boolean} isSound */
  const eachGame = (byGame, isSound) =>
    Object.fromEntries(
      sound(
        Object.entries(sound([byGame], isObject)[0] ?? {}),
        ([game, part]) => isName(game) && isSound(part),
      ),
    );
  const parts = {
    plays: sound(plays, isKnown).map(mended),
    settings: sound([settings], isPart)[0] ?? {},
    choices: eachGame(choices, (choice) => isPart(choice) && isFlat(choice.options ?? {})),
    puzzles: eachGame(puzzles, isPart),
  };
  return { ...parts, skipped };
}
