// Makes one game of two copies. Each field has a rule that gives the same in any order, and any number of times.

/** @import { Game, SavedLine } from "./schema.js" */

/** The same text for equal values, whatever the order of their fields. @param {unknown} value */
export const spelt = (value) =>
  JSON.stringify(value, (_, each) =>
    each?.constructor === Object
      ? Object.fromEntries(Object.entries(each).sort(([a], [b]) => (a < b ? -1 : 1)))
      : each,
  );

/** Whether a line has all of another's moves. @param {string} moves @param {string} start */
export const continues = (moves, start) => !start || `${moves} `.startsWith(`${start} `);

/** Settles what nothing else does, the same way on every device. @param {any} a @param {any} b */
const either = (a, b) => (a === b || spelt(a) > spelt(b) ? a : b);

/** @param {Record<string, (a: any, b: any) => any>} rules @param {any} a @param {any} b */
function byField(rules, a, b, usual = either) {
  const both = { ...a, ...b };
  for (const field of Object.keys(both)) {
    const [one, other] = [a[field], b[field]];
    const rule = Object.hasOwn(rules, field) ? rules[field] : usual;
    both[field] = one === undefined ? other : other === undefined ? one : rule(one, other);
    if (both[field] === undefined) delete both[field];
  }
  return both;
}

/** @param {string} field */
const greater = (field) => (/** @type {any} */ a, /** @type {any} */ b) =>
  a[field] === b[field] ? either(a, b) : a[field] > b[field] ? a : b;

/** The line moved in last comes first. One that a later line goes on from is no other line. @param {SavedLine[]} lines */
function distinct(lines) {
  lines.sort((a, b) => b.at - a.at || b.changed - a.changed || (either(a, b) === a ? -1 : 1));
  return lines.filter((line, at) => !lines.slice(0, at).some(({ moves }) => continues(moves, line.moves)));
}

/** @type {Parameters<typeof byField>[0]} */
const RULES = {
  ...Object.fromEntries(["oldest", "moved", "left", "unlisted", "seconds"].map((field) => [field, Math.max])),
  started: Math.min,
  helped: Math.min,
  lines: (a, b) => distinct([...a, ...b]),
  won: (a, b) =>
    a.at === b.at
      ? byField({ shuffles: (one, other) => byField({}, one, other) }, a, b)
      : a.at < b.at
        ? a
        : b,
  score: greater("made"),
  earned: (a, b) => byField({}, a, b, Math.max),
  mark: greater("at"),
  reviewed: greater("at"),
  shown: greater("at"),
  challenges: (a, b) => [...new Set([...a, ...b].map(spelt))].sort().map((text) => JSON.parse(text)),
};

/** @param {Game} game @param {Partial<Game>} other @returns {Game} */
export function merged(game, other) {
  /** @type {Game} */
  const both = byField(RULES, game, other);
  return { ...both, lines: both.lines.filter(({ at }, place) => !place || at >= (both.oldest ?? 0)) };
}
