// The statistics, worked out afresh from the plays of one game. Nothing here touches the page or storage.

import { dealOf, isCounted, leading, startOf, upgraded } from "./games.js";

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
 * @param {Play[]} plays @param {Options} defaults For options newer than a play. @returns {Result[]}
 */
export function results(plays, defaults = {}) {
  const games = leading(upgraded(plays).filter(isCounted));
  const dated = games.map((play) => ({ play, at: play.won?.at ?? play.lost ?? play.left ?? startOf(play) }));
  const beaten = new Set();

  /** @param {Play} play @returns {Outcome} */
  function outcome(play) {
    if (!play.won) return play.lost ? "lost" : play.left ? "left" : "open";
    const deal = dealOf(play, defaults);
    if (beaten.has(deal)) return "repeated";
    beaten.add(deal);
    return play.won.assisted ? "assisted" : "won";
  }

  return dated.sort((a, b) => a.at - b.at).map((game) => ({ ...game, outcome: outcome(game.play) }));
}

/** Assisted and repeated wins set no record, and neither lengthen a streak nor end it. @param {Result[]} results */
export function tally(results) {
  const counts = { won: 0, assisted: 0, repeated: 0, lost: 0, left: 0, open: 0 };
  const best = { streak: 0, seconds: Infinity, moves: Infinity };
  let streak = 0;
  for (const { play, outcome } of results) {
    counts[outcome]++;
    if (outcome === "lost" || outcome === "left") streak = 0;
    if (outcome !== "won" || !play.won) continue;
    best.streak = Math.max(best.streak, ++streak);
    best.seconds = Math.min(best.seconds, play.won.seconds ?? Infinity);
    best.moves = Math.min(best.moves, play.won.moves);
  }
  return { ...counts, played: results.length - counts.open, streak, best };
}

/** @type {Record<Outcome, string>} The best comes first. */
export const OUTCOME_WORDS = {
  won: "Won",
  assisted: "Won with help",
  repeated: "Won again",
  open: "In play",
  lost: "Lost",
  left: "Unfinished",
};
