// What a saved game may hold. docs/storage.md says what each field means.

import * as v from "valibot";

export const GAME_FORMAT = 2;

const upTo = (/** @type {number} */ most) => v.pipe(v.number(), v.minValue(0), v.maxValue(most));
export const moment = upTo(2.5e14); // Within the years that have four digits.
export const count = v.pipe(moment, v.integer());
export const name = v.pipe(v.string(), v.regex(/^[\w-]{1,200}$/));
export const options = v.record(v.string(), v.union([v.number(), v.boolean(), v.string()]));
const points = v.record(v.string(), v.pipe(v.number(), v.safeInteger()));

/** A field that can be missed. If it is damaged it is dropped, and the game is kept. @template {v.GenericSchema} Schema @param {Schema} schema */
export const spare = (schema) => v.optional(v.fallback(v.optional(schema), undefined));

export const dealSchema = v.pipe(
  v.object({
    format: v.literal(1),
    game: name,
    options,
    deal: v.optional(count),
    layout: v.optional(v.record(v.string(), v.array(v.string()))),
  }),
  v.check(({ deal, layout }) => (deal === undefined) !== (layout === undefined)),
);

const line = v.pipe(
  v.object({
    moves: v.string(),
    cursor: count,
    at: moment,
    changed: moment,
    runs: spare(v.array(v.array(count))),
    points: spare(points),
    last: spare(v.object({ count, made: count })),
    unjudged: spare(count),
    lost: spare(count),
  }),
  v.forward(
    v.check(({ moves, cursor }) => cursor <= movesOf(moves).length),
    ["cursor"],
  ),
);

const known = v.object({
  format: v.literal(GAME_FORMAT),
  id: name,
  record: dealSchema,
  lines: v.pipe(v.array(line), v.nonEmpty()),
  oldest: spare(moment),
  started: spare(moment),
  moved: spare(moment),
  helped: spare(moment),
  left: spare(moment),
  unlisted: spare(moment),
  seconds: spare(upTo(1e9)),
  daily: spare(v.pipe(v.string(), v.isoDate())),
  kind: spare(name),
  shared: spare(v.boolean()),
  sent: spare(v.boolean()),
  won: spare(
    v.object({
      at: moment,
      count,
      moves: spare(v.string()),
      seconds: spare(upTo(1e9)),
      assisted: spare(v.boolean()),
      points: spare(points),
      shuffles: spare(v.object({ used: count, par: v.optional(count) })),
    }),
  ),
  score: spare(v.object({ made: count, of: count })),
  earned: spare(points),
  mark: spare(v.object({ at: moment, moves: v.optional(v.string()) })),
  reviewed: spare(v.object({ at: moment, habit: name })),
  shown: spare(
    v.object({
      at: moment,
      wins: v.array(v.object({ start: count, moves: v.string() })),
      lost: spare(v.string()),
    }),
  ),
  challenges: spare(v.array(v.object({ made: count, moves: count, shuffles: count, assisted: v.boolean() }))),
});

/** Fields that are not listed pass through, since later releases may add some. */
const gameSchema = v.looseObject(known.entries);

/** @typedef {v.InferOutput<typeof known>} Game */
/** @typedef {v.InferOutput<typeof line>} SavedLine */
/**
 * @typedef {Omit<Game, "lines"> & {lines: Omit<SavedLine, "moves">[], length?: number, toldLost?: boolean}} Outline A game without its moves.
 * `length` counts those of its win, or else of its line. `toldLost` says that the coach has called its position lost.
 */

/** Whether a later release wrote this, or its record. @param {any} value @param {number} format The latest that is known. @returns {boolean} */
export const isNewer = (value, format = GAME_FORMAT) =>
  (typeof value?.format === "number" && value.format > format) ||
  (!!value?.record && isNewer(value.record, 1));

/** A line's moves are stored as one text, which is far quicker to read back than a list. @param {string} text */
export const movesOf = (text) => (text ? text.split(" ") : []);

/** The game, or else the name of its first unsound field. @param {unknown} value @param {v.GenericSchema} schema @returns {any} */
export function checked(value, schema = gameSchema) {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true });
  return success ? output : (v.getDotPath(issues[0]) ?? "format");
}
