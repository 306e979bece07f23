// What today holds for a player, across all the games. Nothing here touches the page or storage.

import { dayOf } from "../game/days.js";
import { inProgress, isBegun, movedAt } from "../stats/games.js";

/** @param {Date} now @param {number} days */
export const daysBefore = (now, days) => new Date(now.getFullYear(), now.getMonth(), now.getDate() - days);

/** Days whose deal was won, in a row. Today's, while it is still to be won, ends no run. @param {Play[]} plays */
export function runOfDays(plays, now = new Date()) {
  const won = new Set(plays.map((play) => play.won && play.daily));
  let ago = 1;
  while (won.has(dayOf(daysBefore(now, ago)))) ago++;
  return ago - 1 + Number(won.has(dayOf(now)));
}

/** The best that a day's deal went. @param {Play[]} plays @param {string} day */
export function standing(plays, day) {
  const tries = plays.filter((play) => play.daily === day && isBegun(play));
  if (tries.some((play) => play.won)) return "won";
  if (tries.some((play) => !play.lost)) return "begun";
  return tries.length ? "lost" : "new";
}

/** The unfinished game that was last moved in. @param {Play[]} onTables @returns {Play | undefined} */
export const toContinue = (onTables) =>
  onTables.filter(inProgress).sort((a, b) => movedAt(b) - movedAt(a))[0];
