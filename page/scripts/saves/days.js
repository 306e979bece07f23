// What today holds for a player, across all the games. Nothing here touches the page or storage.

import { dayOf } from "../words/days.js";
import { isCounted, isUnfinished } from "./standing.js";

/** @import { Outline } from "./schema.js" */

/** @param {Date} now @param {number} days */
export const daysBefore = (now, days) => new Date(now.getFullYear(), now.getMonth(), now.getDate() - days);

/** The days in a row on which any solitaire's deal was won or puzzle solved. Today does not break the run until it is over. @param {Outline[]} games @param {string[]} solved Days. */
export function daysOfRun(games, solved, now = new Date()) {
  const won = new Set([...games.map((game) => isCounted(game) && game.won && game.daily), ...solved]);
  const run = [dayOf(now)];
  while (won.has(dayOf(daysBefore(now, run.length)))) run.push(dayOf(daysBefore(now, run.length)));
  return run.filter((day) => won.has(day));
}

/** The best that a day's deal went. @param {Outline[]} games @param {string} day */
export function dayStanding(games, day) {
  const tries = games.filter((game) => game.daily === day && isCounted(game));
  if (tries.some((game) => game.won)) return "won";
  if (tries.some(isUnfinished)) return "begun";
  return tries.length ? "lost" : "new";
}
