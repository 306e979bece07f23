// The statistics, worked out afresh from the games of one solitaire. Nothing here touches the page or storage.

import { unaidedPoints } from "../saves/game.js";
import { dealOf, isCounted, latestFirst, standing } from "../saves/standing.js";
import { numeral, t } from "../words/language.js";

/** @import { Outline } from "../saves/schema.js" */

/**
 * @typedef {"won" | "assisted" | "repeated" | "lost" | "left" | "playing"} Outcome
 * @typedef {{game: Outline, outcome: Outcome}} Result
 */

/** "4:07", or "1:04:07". @param {number} seconds */
export function clockFace(seconds) {
  const [hours, minutes, rest] = [seconds / 3600, (seconds / 60) % 60, seconds % 60].map(Math.floor);
  const padded = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(rest)}`;
}

/**
 * One result for each game that is counted, the oldest first.
 * @param {Outline[]} games Of one solitaire. @param {Options} defaults For options newer than a game.
 * @param {(game: Outline) => boolean} [isGivenUp] @returns {Result[]}
 */
export function results(games, defaults = {}, isGivenUp) {
  const counted = latestFirst(games.filter(isCounted)).reverse();
  const latest = counted.reduce((moment, { moved = 0 }) => Math.max(moment, moved), 0);
  const beaten = new Set();

  /** @param {Outline} game @returns {Outcome} */
  function outcome(game) {
    if (!game.won) return standing(game, latest, isGivenUp?.(game));
    const deal = dealOf(game.record, defaults);
    if (beaten.has(deal)) return "repeated";
    beaten.add(deal);
    return game.won.assisted ? "assisted" : "won";
  }

  return counted.map((game) => ({ game, outcome: outcome(game) }));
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

/** @param {number[]} values */
const sum = (values) => values.reduce((total, value) => total + value, 0);

/** NaN if there are none. @param {number[]} values */
export const mean = (values) => sum(values) / values.length;

/** @param {Outline} game */
export const secondsOf = (game) => (game.won ?? game).seconds ?? 0;

/** At its win, or after its last move. @param {Outline} game */
export const pointsOf = ({ won, lines }) => (won ?? lines[0]).points ?? {};

/** Every first win of a deal counts. Only those without help set records. @param {Result[]} results */
export function tally(results) {
  const having = (/** @type {Outcome} */ kind) => results.filter(({ outcome }) => outcome === kind);
  const own = having("won").flatMap(({ game }) => game.won ?? []);
  const wins = results.flatMap(({ game }) => game.won ?? []);
  const least = (/** @type {(number | undefined)[]} */ values) =>
    values.reduce(
      (best, value) => (value === undefined || (best ?? value) < value ? best : value),
      undefined,
    );
  return {
    ...streaks(results, ["won", "assisted"]),
    played: results.length - having("playing").length,
    repeated: having("repeated").length,
    unaided: streaks(results, ["won"]),
    bestSeconds: least(own.map(({ seconds }) => seconds)),
    fewestMoves: least(own.map(({ count }) => count)),
    seconds: sum(results.map(({ game }) => secondsOf(game))),
    meanSeconds: mean(wins.flatMap(({ seconds }) => seconds ?? [])),
    meanMoves: mean(wins.map(({ count }) => count)),
  };
}

/** The best of each kind of score. A lost game can have it, since every win pays the same in Vegas. @param {Result[]} results */
export function bestPoints(results) {
  /** @type {Points} */
  const best = {};
  for (const { game, outcome } of results.filter(({ outcome }) => outcome !== "repeated")) {
    const scores = [game.earned, outcome !== "playing" && unaidedPoints(game)];
    for (const [name, value] of scores.flatMap((points) => Object.entries(points || {})))
      best[name] = Math.max(value, best[name] ?? value);
  }
  return best;
}

/** What the Vegas games begun since a moment have won and lost between them. @param {Outline[]} games @param {number} since */
export const vegasBalance = (games, since) =>
  sum(games.map((game) => (isCounted(game) && (game.started ?? 0) > since && pointsOf(game).vegas) || 0));

/** With a true minus sign. @param {number} points */
export const signed = (points) => numeral(points).replace("-", "−");

/** Such as "Score 145", or the empty string. Earlier releases kept two scores for a Vegas game. @param {Points} points */
export function pointsWords({ vegas, standard }) {
  if (vegas !== undefined) return `Vegas ${signed(vegas)}`;
  return standard === undefined ? "" : `${t("Score")} ${signed(standard)}`;
}

/** @type {Record<Outcome, string>} The best comes first. */
export const OUTCOME_WORDS = {
  won: t("Won"),
  assisted: t("Won with help"),
  repeated: t("Won again"),
  playing: t("In play"),
  lost: t("Lost"),
  left: t("Unfinished"),
};
