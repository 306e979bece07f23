// Reads format 1, in which each branch of a game was a "play" of its own. Nothing else knows that format.

import * as v from "valibot";
import { checked, count, dealSchema, GAME_FORMAT, moment, name, spare } from "./schema.js";

/** @import { Game } from "./schema.js" */

export const OLD_PLAY = "demilune.play.";

const WITH_POINTS = ["klondike", "spider", "canfield"];
const SAME_MOVE = 100; // Milliseconds between a move and its save.

// The other fields keep their shapes, and are checked as part of the game.
const playSchema = v.pipe(
  v.looseObject({
    format: v.literal(1),
    id: name,
    updated: moment,
    record: v.pipe(
      v.looseObject({ moves: v.array(v.string()) }),
      v.check((record) => v.is(dealSchema, record)),
    ),
    cursor: count,
    origin: spare(name),
    won: spare(v.looseObject({ at: moment, moves: count })),
    ...Object.fromEntries(
      ["started", "moved", "lost", "left", "dropped"].map((field) => [field, spare(moment)]),
    ),
  }),
  v.forward(
    v.check(({ record, cursor }) => cursor <= record.moves.length),
    ["cursor"],
  ),
);

/** The game that a play is part of, or else the name of its first unsound field. Merging folds the branches. @param {unknown} value @returns {Game | string} */
export function fromOldPlay(value) {
  const play = checked(value, playSchema);
  if (typeof play === "string") return play;
  const { record, cursor, won, updated, points, dropped } = play;
  const { length } = record.moves;
  const moved = won?.at ?? play.moved ?? play.lost ?? updated;
  const begun = play.started !== undefined || (length > 0 && !play.shared);
  const stands = (/** @type {number | undefined} */ then) => (then ?? -1) >= (play.moved ?? 0);
  const scored = v.is(count, play.score?.made);
  const wasLost = !won && stands(play.lost);
  // The first saves had no scores, and kept a loss through later moves. Only the engine can tell if any were made.
  const doubted = wasLost && !scored && length > 0 && updated > play.lost + SAME_MOVE;
  const lost = wasLost && !doubted;
  // A loss that was undone, with no move since, was not in play.
  const left = stands(play.left) || stands(dropped) || doubted || (lost && cursor < length);
  const assisted = play.assisted === true;
  const lacking = !scored || (!points && WITH_POINTS.includes(record.game));
  // Early saves did not note a second loss, and a damaged win can be found again from its moves.
  const mayHaveEnded = !won && ((play.lost && !lost) || /** @type {any} */ (value).won);
  const unjudged = begun && length && (play.unjudged || lacking || mayHaveEnded);
  return checked({
    format: GAME_FORMAT,
    id: play.origin ?? play.id,
    record,
    lines: [
      {
        moves: record.moves.join(" "),
        cursor,
        runs: play.runs,
        at: begun ? (play.moved ?? moved) : 0,
        changed: Math.max(updated, play.moved ?? moved),
        points,
        unjudged: unjudged ? length : undefined,
        lost: lost ? length : undefined,
      },
    ],
    started: begun && !play.uncounted ? (play.started ?? moved) : undefined,
    moved: begun ? moved : undefined,
    helped: assisted ? updated : undefined,
    left: left ? moved : undefined,
    // Make room took the moves of old games, which cannot be continued.
    unlisted: stands(dropped) || doubted || (begun && !length && !play.shared) ? moved : undefined,
    won: won && {
      ...won,
      count: won.moves,
      moves: length >= won.moves ? record.moves.slice(0, won.moves).join(" ") : undefined,
      points,
      shuffles: play.shuffles,
    },
    earned: (won ? !won.assisted : lost && !assisted && play.score?.made) ? points : undefined,
    reviewed: play.habit && { at: updated, habit: play.habit },
    shown: play.wins && { at: updated, wins: play.wins },
    challenges: play.challenge && [play.challenge],
    ...Object.fromEntries(
      ["seconds", "daily", "shared", "sent", "score"].map((field) => [field, play[field]]),
    ),
  });
}
