// A saved game, and the one function that changes it. Nothing here touches the page, storage or a clock.

import { continues, merged, spelt } from "./merge.js";
import { GAME_FORMAT, movesOf } from "./schema.js";

/** @import { Game, Outline, SavedLine } from "./schema.js" */

/**
 * `seen` is the engine's view of a position, and `judged` the coach's word on whether it is a dead end.
 * `marked` has the moves that lead to Plan's mark, or none to clear it. `learnt` has whatever else is found out, such as a friend's challenge.
 * @typedef {{type: "moved", moves: string[], cursor: number, runs?: number[][]} | {type: "sought", cursor: number}
 *   | {type: "seen", view: View} | {type: "judged", view: View, lost: boolean} | {type: "helped"} | {type: "removed"}
 *   | {type: "marked", moves?: string[]} | {type: "learnt", facts: Partial<Game>}} GameEvent
 */

const MOST_LINES = 10;

export const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** @param {GameRecord} record @param {number} now @returns {Game} */
export const newGame = ({ moves, ...record }, now, id = newId()) => ({
  format: GAME_FORMAT,
  id,
  record: /** @type {Game["record"]} */ (record),
  lines: [{ moves: moves.join(" "), cursor: moves.length, at: 0, changed: now }],
});

/** The record of the line on the table, or of other moves. @param {Game} game @returns {GameRecord} */
export const recordOf = ({ record, lines }, moves = lines[0].moves) => ({ ...record, moves: movesOf(moves) });

/** @param {GameRecord} record @param {number} count @returns {GameRecord} */
export const upTo = (record, count) => ({ ...record, moves: record.moves.slice(0, count) });

/** The moves are most of a game's size, and no list needs them. @param {Game} game @returns {Outline} */
export const outlineOf = ({ lines: [{ moves, runs, ...line }], won, shown, mark, ...game }) => ({
  ...game,
  lines: [line],
  won: won && { ...won, moves: undefined },
  length: movesOf(won?.moves ?? moves).length,
  toldLost:
    shown?.lost !== undefined && continues(movesOf(moves).slice(0, line.cursor).join(" "), shown.lost),
});

/** A reset leaves an ended game on its table, but takes away its start. @param {Outline} game */
export const isErased = ({ moved, started }) => moved !== undefined && started === undefined;

/** An event only adds to what is known of a game, so no result is ever taken back. @param {Game} game @param {GameEvent} event @param {number} now @returns {Game} */
export function after(game, event, now) {
  // Later than all that has happened to it, even if the clock was set back.
  const at = Math.max(now, ...[game.lines[0].changed, game.left, game.unlisted].map((then = 0) => then + 1));
  if (event.type === "moved" && isErased(game)) {
    const { id, daily, helped, challenges, mark } = game;
    const next = newGame(recordOf(game), at, `${id.slice(0, 20)}-${at}`);
    return after({ ...next, daily, helped, challenges, mark }, event, at);
  }
  return merged(game, factsOf(game, event, at));
}

/** @param {Game} game @param {GameEvent} event @param {number} at @returns {Partial<Game>} */
function factsOf(game, event, at) {
  const [line] = game.lines;
  switch (event.type) {
    case "moved": {
      const { cursor, runs } = event;
      const moves = event.moves.join(" ");
      // No move leads out of a loss.
      const lost = continues(moves, movesOf(line.moves).slice(0, line.lost).join(" "))
        ? line.lost
        : undefined;
      const lines = [
        {
          moves,
          cursor,
          runs,
          at,
          changed: at,
          points: line.points,
          last: line.last,
          unjudged: cursor,
          lost,
        },
      ];
      return { lines, started: at, moved: at, oldest: game.lines[MOST_LINES - 2]?.at };
    }
    case "sought":
      return changing(line, { cursor: Math.min(event.cursor, movesOf(line.moves).length) }, at);
    case "seen":
      return outcome(game, event.view, at, event.view.mayBeStuck ? undefined : event.view.status === "lost");
    case "judged":
      return outcome(game, event.view, at, event.lost);
    case "helped":
      return { helped: at, earned: unaidedPoints(game) };
    case "removed":
      return { left: at, unlisted: at };
    case "marked":
      return { mark: { at: Math.max(at, (game.mark?.at ?? 0) + 1), moves: event.moves?.join(" ") } };
    case "learnt":
      return event.facts;
  }
}

/** @param {SavedLine} line @param {Partial<SavedLine>} changes @param {number} at */
const changing = (line, changes, at) =>
  spelt({ ...line, ...changes }) === spelt(line) ? {} : { lines: [{ ...line, ...changes, changed: at }] };

/** Spider starts at 500, which must not make a record of a game that got nowhere. @param {Outline} game */
export const unaidedPoints = ({ helped, won, score, lines }) =>
  helped === undefined && !won && score?.made ? lines[0].points : undefined;

/** What a position on the line tells. @param {Game} game @param {View} view @param {number} at @param {boolean} [lost] If it is known. @returns {Partial<Game>} */
function outcome(game, { record, status, score: { made, of }, ...view }, at, lost) {
  const [old, moves, count] = [game.lines[0], record.moves.join(" "), record.moves.length];
  if (!continues(old.moves, moves)) return {};
  const points = Object.keys(view.points).length ? view.points : undefined;
  // Only a move scores. Looking back over a game does not.
  const moved = old.unjudged === count;
  const score = moved ? { made, of } : undefined;
  const changes = {
    points: moved ? points : old.points,
    last: moved ? { count, made } : old.last,
    unjudged: moved && lost !== undefined ? undefined : old.unjudged,
    lost: lost ? Math.min(count, old.lost ?? count) : old.lost,
  };
  const facts = { score, ...changing(old, changes, at) };
  if (lost) return { ...facts, earned: unaidedPoints(merged(game, facts)) };
  if (status !== "won" || (game.won && game.won.moves !== moves)) return facts;
  const assisted = game.helped !== undefined;
  const won = game.won ?? { at: old.at || at, count, moves, seconds: game.seconds, assisted };
  const shuffles = view.shuffles ? { used: view.shuffles.made.length } : undefined;
  return { ...facts, won: { ...won, points, shuffles }, earned: won.assisted ? undefined : points };
}
