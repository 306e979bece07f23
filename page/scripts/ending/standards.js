// How a lost game stands beside always pairing, and beside the player's other losses.
// Nothing here touches the page or storage.

import { t } from "../words/language.js";

/** @import { Outline } from "../saves/schema.js" */
/** @import { Result } from "../stats/tally.js" */

/** A review after the last move takes nothing away. @param {Outline} game */
const isOwnWork = ({ helped, moved = 0 }) => helped === undefined || helped > moved;

/**
 * The player's best score short of a win, since one gentle deal would set a best that nothing could beat.
 * Only earlier games with the same rules count, so an ending reads the same when it is opened later.
 * @param {Outline} game @param {Result[]} results Of its solitaire, the oldest first. @param {Options} defaults
 */
export function closestBefore(game, results, defaults) {
  const rulesOf = (/** @type {Outline} */ { record }) =>
    `${Object.entries({ ...defaults, ...record.options })}`;
  const at = results.findIndex((each) => each.game.id === game.id);
  const rivals = results
    .slice(0, Math.max(at, 0))
    .filter((each) => !each.game.won && isOwnWork(each.game) && rulesOf(each.game) === rulesOf(game));
  if (!rivals.some(({ outcome }) => outcome === "lost")) return undefined;
  return Math.max(...rivals.map((each) => each.game.score?.made ?? 0));
}

/** A heading, if the game has earned one. @param {Outline} game @param {number} made @param {Yardstick} yardstick @param {number} [closest] */
export function lossPraise(game, made, yardstick, closest = Number.POSITIVE_INFINITY) {
  // Undo may have left a better line of this game behind.
  const isItsBest = !game.won && made >= (game.score?.made ?? 0);
  if (made > closest && isItsBest && isOwnWork(game)) return t("Your closest yet");
  if (made > yardstick.made) return t("A good game");
  return made === yardstick.made && yardstick.hidden ? t("A sound game") : "";
}
