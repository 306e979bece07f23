// The statistics, worked out afresh from the plays of one game. Nothing here touches the page or storage.

import { numeral, t } from "../language.js";
import { dealOf, isCounted, leading, movedAt, stands } from "./games.js";

/**
 * @typedef {"won" | "assisted" | "repeated" | "lost" | "left" | "open"} Outcome
 * @typedef {{play: Play, outcome: Outcome, at: number}} Result
 */

/** "4:07", or "1:04:07". @param {number} seconds */
export function clockFace(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}

/**
 * One result for each game begun, however it branched, the oldest first.
 * Only the game last moved in is open. Any other unfinished one counts as left, until it is taken up again.
 * @param {Play[]} plays @param {Options} defaults For options newer than a play. @returns {Result[]}
 */
export function results(plays, defaults = {}) {
  const counted = plays.filter(isCounted);
  const latest = counted.reduce((moment, play) => Math.max(moment, movedAt(play)), 0);
  const dated = leading(counted).map((play) => ({ play, at: movedAt(play) }));
  const beaten = new Set();

  /** @param {Play} play @returns {Outcome} */
  function outcome(play) {
    const left = movedAt(play) < latest || stands(play, "left") || stands(play, "dropped");
    if (!play.won) return stands(play, "lost") ? "lost" : left ? "left" : "open";
    const deal = dealOf(play, defaults);
    if (beaten.has(deal)) return "repeated";
    beaten.add(deal);
    return play.won.assisted ? "assisted" : "won";
  }

  return dated.sort((a, b) => a.at - b.at).map((game) => ({ ...game, outcome: outcome(game.play) }));
}

/** How many games had one of these outcomes, and how many in a row. Only a game that is not won ends a streak. @param {Result[]} results @param {Outcome[]} wins */
function streaks(results, wins) {
  let [won, streak, bestStreak] = [0, 0, 0];
  for (const { outcome } of results) {
    if (outcome === "lost" || outcome === "left") streak = 0;
    if (wins.includes(outcome)) [won, bestStreak] = [won + 1, Math.max(bestStreak, ++streak)];
  }
  return { won, streak, bestStreak };
}

/** Every first win of a deal counts. Only those without help set records. @param {Result[]} results */
export function tally(results) {
  const having = (/** @type {Outcome} */ kind) => results.filter(({ outcome }) => outcome === kind);
  const own = having("won").flatMap(({ play }) => play.won ?? []);
  const least = (/** @type {(number | undefined)[]} */ values) =>
    values.reduce(
      (best, value) => (value === undefined || (best ?? value) < value ? best : value),
      undefined,
    );
  return {
    ...streaks(results, ["won", "assisted"]),
    played: results.length - having("open").length,
    repeated: having("repeated").length,
    unaided: streaks(results, ["won"]),
    bestSeconds: least(own.map(({ seconds }) => seconds)),
    fewestMoves: least(own.map(({ moves }) => moves)),
  };
}

/**
 * The best of each kind of score. A lost game can have it, since every win pays the same in Vegas.
 * @param {Result[]} results @param {(play: Play) => Pick<Play, "points" | "score">} scored
 */
export function bestPoints(results, scored = (play) => play) {
  /** @type {Points} */
  const best = {};
  for (const { play, outcome } of results) {
    const { points = {}, score } = scored(play);
    // Spider starts at 500, which must not make a record of a game that got nowhere.
    if (outcome !== "won" && (play.won || play.assisted || outcome === "open" || !score?.made)) continue;
    for (const [name, value] of Object.entries(points)) best[name] = Math.max(value, best[name] ?? value);
  }
  return best;
}

/** @param {string} name */
export const scoreName = (name) => (name === "vegas" ? "Vegas" : t("Score"));

/** With a true minus sign. @param {number} points */
export const signed = (points) => numeral(points).replace("-", "−");

/** @type {Record<Outcome, string>} The best comes first. */
export const OUTCOME_WORDS = {
  won: t("Won"),
  assisted: t("Won with help"),
  repeated: t("Won again"),
  open: t("In play"),
  lost: t("Lost"),
  left: t("Unfinished"),
};
