// When a player is ready for the next level. Nothing here touches the page or storage.

/** @import { Outline } from "../saves/schema.js" */
/** @import { Result } from "./tally.js" */

export const WINS_TO_MOVE_UP = 3;

/**
 * The level to suggest after a game. Only the win that makes up the number earns one, so it is suggested once,
 * and never to somebody who has tried a harder level. A daily deal's level was not the player's choice.
 * @param {Outline} game @param {Result[]} results All of its solitaire's. @param {Options} defaults
 * @param {{name: string, levels: number[]}} option Its levels come easiest first.
 */
export function levelEarned(game, results, defaults, { name, levels }) {
  const stepOf = (/** @type {Outline} */ { record }) =>
    levels.indexOf(Number(record.options[name] ?? defaults[name]));
  const step = stepOf(game);
  const games = results.filter((each) => !each.game.daily);
  if (step < 0 || games.some((each) => stepOf(each.game) > step)) return undefined;
  const wins = games.filter((each) => each.outcome === "won" && stepOf(each.game) === step);
  const earning = wins[WINS_TO_MOVE_UP - 1];
  return earning?.game.id === game.id ? levels[step + 1] : undefined;
}
