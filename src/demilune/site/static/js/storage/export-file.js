// Reads an export file. It touches neither the page nor storage, and throws nothing but BadFile.

export const EXPORT_KIND = "demilune-export";
const EXPORT_FORMAT = 1;
const MOST_MEGABYTES = 20;
const MOST_MOVES = 10_000;
const DEEPEST = 6;
const LAST_MOMENT = 2.5e14; // Within the years that have four digits.

/** @typedef {{plays: Play[], settings: Record<string, any>, choices: Record<string, object>, puzzles: Record<string, object>, skipped: number}} Export */

export class BadFile extends Error {}

/** @param {any} value */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** @typedef {(value: any) => boolean} Check */
/** @type {Check} */
const isName = (value) => typeof value === "string" && /^[\w-]{1,200}$/.test(value);
/** @type {Check} */
const isAmount = (value) => typeof value === "number" && value >= 0 && value <= LAST_MOMENT;
/** @type {Check} */
const isCount = (value) => isAmount(value) && Number.isInteger(value);
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Check} */
const isFlat = (value) => isObject(value) && Object.values(value).every((each) => typeof each !== "object");
/** @type {Check} */
const isTexts = (value) => Array.isArray(value) && value.every((each) => typeof each === "string");
/** @type {Check} */
const isLater = (value) => typeof value?.format === "number" && value.format > EXPORT_FORMAT;
/** @param {Check} check @returns {Check} */
const optional = (check) => (value) => value === undefined || check(value);

/** @param {any} value @returns {boolean} */
const isShallow = (value, depth = DEEPEST) =>
  typeof value !== "object" ||
  (depth > 0 && Object.values(value ?? {}).every((each) => isShallow(each, depth - 1)));

/** @type {Record<string, Check>} Fields that are not listed pass through, since later releases may add some. */
const FIELDS = {
  format: (format) => format === EXPORT_FORMAT,
  id: isName,
  revision: isCount,
  updated: isAmount,
  record: (record) =>
    record?.format === EXPORT_FORMAT &&
    isName(record.game) &&
    isFlat(record.options) &&
    (isCount(record.deal) || (record.deal === undefined && isObject(record.layout))) &&
    isTexts(record.moves) &&
    record.moves.length <= MOST_MOVES,
  cursor: isCount,
  runs: optional(
    (runs) => Array.isArray(runs) && runs.every((run) => Array.isArray(run) && run.every(isCount)),
  ),
  previous: optional(isName),
  origin: optional(isName),
  daily: optional((day) => typeof day === "string" && /^\d{4}-(0[1-9]|1[0-2])-[0-3]\d$/.test(day)),
  assisted: optional(isFlag),
  shared: optional(isFlag),
  uncounted: optional(isFlag),
  started: optional(isAmount),
  moved: optional(isAmount),
  left: optional(isAmount),
  seconds: optional(isAmount),
  lost: optional(isAmount),
  unjudged: optional(isAmount),
  score: optional((score) => isCount(score?.made) && isCount(score.of) && score.made <= score.of),
  shuffles: optional((shuffles) => isCount(shuffles?.used) && isCount(shuffles.par)),
  habit: optional(isName),
  challenge: optional(
    (sent) => [sent?.made, sent?.moves, sent?.shuffles].every(isCount) && isFlag(sent.assisted),
  ),
  won: optional(
    (won) =>
      isAmount(won?.at) &&
      isCount(won.moves) &&
      optional(isAmount)(won.seconds) &&
      optional(isFlag)(won.assisted),
  ),
};

/** The first field of a play that is unsound, if any is. @param {any} play */
export function faultIn(play) {
  const fault = Object.keys(FIELDS).find((field) => !FIELDS[field](play?.[field]));
  return fault ?? (play.cursor > play.record.moves.length ? "cursor" : undefined);
}

/** Refuse a file by its size, before it is read. @param {number} bytes */
export function checkSize(bytes) {
  if (bytes > MOST_MEGABYTES * 2 ** 20) {
    throw new BadFile(`That file is over ${MOST_MEGABYTES} MB, which is larger than any export.`);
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
  if (!text) throw new BadFile("That file is empty.");
  try {
    return JSON.parse(text);
  } catch {
    const ours = text.slice(0, 200).includes(EXPORT_KIND);
    throw new BadFile(ours ? "That export is cut short or damaged." : "That file is not a Demilune export.");
  }
}

/** @param {Uint8Array} bytes @returns {Export} `skipped` counts the parts that this release cannot read. */
export function readExport(bytes) {
  checkSize(bytes.length);
  const file = parsed(decoded(bytes));
  if (file?.kind !== EXPORT_KIND) throw new BadFile("That file is not a Demilune export.");
  if (isLater(file)) throw new BadFile("That export comes from a newer Demilune than this site’s.");
  const damaged = (/** @type {string} */ why) => new BadFile(`That export is damaged: ${why}.`);
  const { format, plays, settings = {}, choices = {}, puzzles = {}, unread = {} } = file;
  if (format !== EXPORT_FORMAT) throw damaged("it names no format");
  if (!Array.isArray(plays)) throw damaged("it has no list of games");
  if (!isShallow(file, DEEPEST + 2)) throw damaged("it is nested too deeply");
  if (!isObject(settings) || isLater(settings)) throw damaged("its settings cannot be read");
  const isChoice = (/** @type {[string, any]} */ [game, choice]) =>
    isName(game) && isObject(choice) && !isLater(choice) && optional(isFlat)(choice.options);
  if (!isObject(choices) || !Object.entries(choices).every(isChoice)) {
    throw damaged("its choices cannot be read");
  }
  const isProgress = (/** @type {[string, any]} */ [game, done]) =>
    isName(game) && isObject(done) && !isLater(done);
  if (!isObject(puzzles) || !Object.entries(puzzles).every(isProgress)) {
    throw damaged("its puzzles cannot be read");
  }
  const isKnown = (/** @type {any} */ play) => !isLater(play) && !isLater(play?.record);
  for (const [index, play] of plays.entries()) {
    const fault = isKnown(play) && faultIn(play);
    if (fault) throw damaged(`game ${index + 1} has no sound “${fault}”`);
  }
  const known = plays.filter(isKnown);
  const skipped = plays.length - known.length + (isObject(unread) ? Object.keys(unread).length : 0);
  return { plays: known, settings, choices, puzzles, skipped };
}
