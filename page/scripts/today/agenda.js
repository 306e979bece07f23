// What today holds for a player, across all the games. Nothing here touches the page or storage.

import { dayOf } from "../game/days.js";
import { isBegun, stands } from "../stats/games.js";

/** @param {Date} now @param {number} days */
export const daysBefore = (now, days) => new Date(now.getFullYear(), now.getMonth(), now.getDate() - days);

/** Days in a row whose deal was won or puzzle solved. Today ends no run yet. @param {Play[]} plays @param {string[]} solved Days. */
export function runOfDays(plays, solved, now = new Date()) {
  const won = new Set([...plays.map((play) => play.won && play.daily), ...solved]);
  let ago = 1;
  while (won.has(dayOf(daysBefore(now, ago)))) ago++;
  return ago - 1 + Number(won.has(dayOf(now)));
}

/** The best that a day's deal went. @param {Play[]} plays @param {string} day */
export function standing(plays, day) {
  const tries = plays.filter((play) => play.daily === day && isBegun(play));
  if (tries.some((play) => play.won)) return "won";
  if (tries.some((play) => !stands(play, "lost"))) return "begun";
  return tries.length ? "lost" : "new";
}
