// How a game stands. Every list and every figure asks here, so they all agree.

import { isErased } from "./game.js";
import { spelt } from "./merge.js";

/** @import { Outline } from "./schema.js" */

/** Whether the table is at the loss that ended this line, or past it. @param {Outline} game */
export const isAtLoss = ({ lines: [{ cursor, lost }] }) => lost !== undefined && cursor >= lost;

/**
 * Only the game last moved in is in play. Any other that has not ended is left, until its next move.
 * @param {Outline} game @param {number} latest The moment of the last move in any game of its solitaire.
 * @param {boolean} givenUp The road and Continue leave such a game at once. The statistics wait, so that a look at another deal ends no streak.
 * @returns {"won" | "lost" | "left" | "playing"}
 */
export function standing(game, latest = 0, givenUp = false) {
  const { won, moved = 0, left = -1 } = game;
  if (won) return "won";
  if (isAtLoss(game)) return "lost";
  return givenUp || moved < latest || left >= moved ? "left" : "playing";
}

/** @param {Outline} game */
export const hasEnded = (game) => standing(game) === "won" || standing(game) === "lost";

/** Whether it is in the statistics. @param {Outline} game */
export const isCounted = ({ started, shared }) => started !== undefined && !shared;

/** Whether it is more than a deal that was only looked at. @param {Outline} game */
export const isBegun = (game) =>
  !isErased(game) && Boolean(game.started !== undefined || game.shared || game.challenges);

/** Whether nothing would be lost with it. Help holds for its deal, even with no move. @param {Outline} game */
export const isUntouched = (game) => !isBegun(game) && game.moved === undefined && game.helped === undefined;

/** @param {Outline} game */
export const isUnfinished = (game) => isBegun(game) && !hasEnded(game);

/** When it was won, or else last played. @param {Outline} game */
export const playedAt = ({ won, moved, lines }) => won?.at ?? moved ?? lines[0].changed;

/** The last played first. @template {Outline} Each @param {Each[]} games */
export const latestFirst = (games) => [...games].sort((a, b) => playedAt(b) - playedAt(a));

/** Those that are offered to be continued. @template {Outline} Each @param {Each[]} games */
export const unfinished = (games) =>
  latestFirst(games.filter((game) => isUnfinished(game) && (game.unlisted ?? -1) < (game.moved ?? 0)));

/** The same for every game with these cards, whatever its rules. @param {Outline["record"] | GameRecord} record */
export const cardsOf = ({ game, deal, layout }) => `${game} ${deal ?? spelt(layout)}`;

/** The same for every game with these cards and rules. @param {Outline["record"] | GameRecord} record @param {Options} defaults For options newer than the game. */
export const dealOf = (record, defaults) =>
  `${cardsOf(record)} ${Object.entries({ ...defaults, ...record.options }).sort()}`;
