// Where Plan's buttons lead from the position on the table. Nothing here touches the page.

import { continues } from "../saves/merge.js";
import { movesOf } from "../saves/schema.js";

/** @import { Game } from "../saves/schema.js" */

/** The moves that are made. @param {Game} game */
const madeIn = ({ lines: [{ moves, cursor }] }) => movesOf(moves).slice(0, cursor);

/** The moves that lead to the mark. It lasts as long as the game keeps a line through it. @param {Game} game */
export function markOf({ mark, lines }) {
  const marked = mark?.moves;
  return marked !== undefined && lines.some(({ moves }) => continues(moves, marked))
    ? movesOf(marked)
    : undefined;
}

/** @param {Game} game */
export const isAtMark = (game) => markOf(game)?.join(" ") === madeIn(game).join(" ");

/**
 * Back leads to the mark. From there, or with none, it leads to just after the last shuffle, or else to the start.
 * `count` is the moves that it takes back, unless the mark lies ahead or on another line.
 * @param {Game} game @param {number[]} shuffles The number of each move that was one.
 * @returns {{to: "mark" | "shuffle" | "start", moves: string[], count?: number} | undefined}
 */
export function wayBack(game, shuffles) {
  const [made, mark] = [madeIn(game), markOf(game)];
  if (mark && !isAtMark(game)) {
    const behind = continues(made.join(" "), mark.join(" "));
    return { to: "mark", moves: mark, count: behind ? made.length - mark.length : undefined };
  }
  if (!made.length) return;
  const stop = shuffles.findLast((number) => number < made.length) ?? 0;
  return { to: stop ? "shuffle" : "start", moves: made.slice(0, stop), count: made.length - stop };
}

/**
 * The line that was left: the `count` of moves that were taken back, or else the line last set aside.
 * @param {Game} game @returns {{moves: string[], count?: number} | undefined}
 */
export function lineLeft({ lines: [line, other] }) {
  const moves = movesOf(line.moves);
  if (line.cursor < moves.length) return { moves, count: moves.length - line.cursor };
  return other && { moves: movesOf(other.moves) };
}
