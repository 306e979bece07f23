// What each field of a stored play may hold. It touches neither the page nor storage.

const FORMAT_READ = 1;
const MOST_MOVES = 10_000;
const MOST_CARDS = 104;
const MOST_POINTS = 20_000;
const MOST_SECONDS = 1e9;
const LAST_MOMENT = 2.5e14; // Within the years that have four digits.
const DEEPEST = 6;

/** @typedef {(value: any) => boolean} Check */

/** @param {any} value */
export const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {Check} */
export const isName = (value) => typeof value === "string" && /^[\w-]{1,200}$/.test(value);
/** @type {Check} */
export const isFlat = (value) =>
  isObject(value) && Object.values(value).every((each) => typeof each !== "object");

/** @param {any} value @returns {boolean} */
export const isShallow = (value, depth = DEEPEST) =>
  typeof value !== "object" ||
  (depth > 0 && Object.values(value ?? {}).every((each) => isShallow(each, depth - 1)));

/** @param {number} most @returns {Check} */
const amountTo = (most) => (value) => typeof value === "number" && value >= 0 && value <= most;
/** @param {number} most @returns {Check} */
const countTo = (most) => (value) => amountTo(most)(value) && Number.isInteger(value);
/** @param {Check} check @returns {Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
const isMoment = amountTo(LAST_MOMENT);
const isSeconds = amountTo(MOST_SECONDS);
const isMoveCount = countTo(MOST_MOVES);
const isCardCount = countTo(MOST_CARDS);

/** @type {Record<string, Check>} A play is no game without these. */
const REQUIRED = {
  format: (format) => format === FORMAT_READ,
  id: isName,
  revision: countTo(LAST_MOMENT),
  updated: isMoment,
  record: (record) =>
    record?.format === FORMAT_READ &&
    isName(record.game) &&
    isFlat(record.options) &&
    isShallow(record) &&
    (countTo(LAST_MOMENT)(record.deal) || (record.deal === undefined && isObject(record.layout))) &&
    listOf((move) => typeof move === "string")(record.moves) &&
    record.moves.length <= MOST_MOVES,
  cursor: isMoveCount,
};

/** @type {Map<string, Check>} Fields that are not listed pass through, since later releases may add some. */
const OPTIONAL = new Map(
  Object.entries(
    /** @type {Record<string, Check>} */ ({
      ...Object.fromEntries(["assisted", "shared", "sent", "uncounted"].map((name) => [name, isFlag])),
      ...Object.fromEntries(
        ["started", "moved", "lost", "left", "dropped", "unjudged"].map((name) => [name, isMoment]),
      ),
      origin: isName,
      habit: isName,
      seconds: isSeconds,
      runs: listOf(listOf(isMoveCount)),
      daily: (day) => typeof day === "string" && /^\d{4}-(0[1-9]|1[0-2])-[0-3]\d$/.test(day),
      score: (score) => isCardCount(score?.of) && countTo(score.of)(score.made),
      points: (points) =>
        isFlat(points) &&
        Object.values(points).every((each) => Number.isInteger(each) && Math.abs(each) <= MOST_POINTS),
      shuffles: (shuffles) => isMoveCount(shuffles?.used) && countTo(shuffles.used)(shuffles.par),
      wins: listOf((win) => isFlat(win) && isMoveCount(win.start) && typeof win.moves === "string"),
      challenge: (sent) =>
        isCardCount(sent?.made) &&
        [sent.moves, sent.shuffles].every(countTo(99_999)) &&
        isFlag(sent.assisted),
      won: (won) => isMoment(won?.at) && isMoveCount(won.moves),
    }),
  ),
);

/** The first required field that is unsound, if any is. @param {any} play */
export function faultIn(play) {
  const fault = Object.keys(REQUIRED).find((field) => !REQUIRED[field](play?.[field]));
  return fault ?? (play.cursor > play.record.moves.length ? "cursor" : undefined);
}

/** The play without any optional field that is damaged. @param {Play} play @returns {Play} */
export function mended(play) {
  const sound = Object.entries(play).filter(
    ([field, value]) => field === "record" || (isShallow(value) && (OPTIONAL.get(field)?.(value) ?? true)),
  );
  const kept = /** @type {Play} */ (Object.fromEntries(sound));
  const { seconds = 0, ...untimed } = kept.won ?? {};
  if (!isSeconds(seconds)) kept.won = /** @type {Play["won"]} */ (untimed);
  // The moves still say how it ended, so Statistics asks.
  if ((play.won && !kept.won) || (play.lost && !kept.lost)) kept.unjudged ??= kept.moved ?? kept.updated;
  return kept;
}
