// When a player is ready for the next level. Nothing here touches the page or storage.

import { originOf } from "./games.js";
import { results } from "./tally.js";

export const WINS_TO_MOVE_UP = 3;

/**
 * The level to suggest after a play. Only the win that makes up the number earns one, so it is suggested once,
 * and never to somebody who has tried a harder level. A daily deal's level was not the player's choice.
 * @param {Play} play @param {Play[]} plays All of its game's. @param {Options} defaults
 * @param {{name: string, levels: number[]}} option Its levels come easiest first.
 */
export function levelEarned(play, plays, defaults, { name, levels }) {
  const stepOf = (/** @type {Play} */ { record }) =>
    levels.indexOf(Number(record.options[name] ?? defaults[name]));
  const step = stepOf(play);
  const games = results(plays, defaults).filter((game) => !game.play.daily);
  if (step < 0 || games.some((game) => stepOf(game.play) > step)) return undefined;
  const wins = games.filter((game) => game.outcome === "won" && stepOf(game.play) === step);
  const earning = wins[WINS_TO_MOVE_UP - 1];
  return earning && originOf(earning.play) === originOf(play) ? levels[step + 1] : undefined;
}
