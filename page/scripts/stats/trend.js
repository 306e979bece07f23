// How recent games have gone, in figures and in words. Nothing here touches the page or storage.

import { isOfPairs } from "../words/counts.js";
import { counted, t } from "../words/language.js";
import { mean } from "./tally.js";

/** @import { Outline } from "../saves/schema.js" */

export const RECENT = 20;
const FEWEST_COMPARED = 3; // In each half. Fewer would call luck a trend.
const SMOOTHED = 5;

/** @param {number} value */
const tenths = (value) => Math.round(value * 10) / 10;

/** Each value's average with the few before it. @param {number[]} values */
export const smoothed = (values) => values.map((_, at) => mean(values.slice(0, at + 1).slice(-SMOOTHED)));

/** The later half's average, and how it compares with the earlier. @param {number[]} values The oldest first. */
function latest(values, round = Math.round) {
  const count = Math.floor(values.length / 2);
  if (count < FEWEST_COMPARED) return { count: values.length, now: round(mean(values)), change: "" };
  const [now, before] = [values.slice(-count), values.slice(-2 * count, -count)].map(mean).map(round);
  const slots = { before, count };
  const moved =
    now > before
      ? t("That is up from {before} in the {count} before.", slots)
      : t("That is down from {before} in the {count} before.", slots);
  return {
    count,
    now,
    change: now === before ? t("That is the same as in the {count} before.", slots) : moved,
  };
}

/** Its words read after its figure. @param {number[]} made In each game, the oldest first. @param {View["score"]} scale */
export function scoreTrend(made, scale) {
  if (!made.length) return undefined;
  const { count, now, change } = latest(made);
  const words = isOfPairs(scale)
    ? counted("pairs made in your last game.", "pairs made on average in your last {count} games.", count)
    : counted("cards home in your last game.", "cards home on average in your last {count} games.", count);
  return { figure: now, words: `${words} ${change}`.trim() };
}

/** @param {number[]} overPar In each win, the oldest first. */
export function parTrend(overPar) {
  if (!overPar.length) return undefined;
  const { count: wins, now, change } = latest(overPar, tenths);
  const words =
    wins > 1
      ? counted(
          "shuffle more than needed on average in your last {wins} wins.",
          "shuffles more than needed on average in your last {wins} wins.",
          now,
          { wins },
        )
      : counted(
          "shuffle more than needed in your last win.",
          "shuffles more than needed in your last win.",
          now,
        );
  return { figure: now, words: `${words} ${change}`.trim() };
}

/** The name with the greatest total. Of equals, the first. @param {[name: string, weight: number][]} weights */
function heaviest(weights) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  for (const [name, weight] of weights) totals.set(name, (totals.get(name) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1]).at(0);
}

/** The habit that most often cost most, of late. @param {Outline[]} games The oldest first. */
export function worstHabit(games) {
  const named = games.flatMap(({ reviewed }) => reviewed?.habit ?? []).slice(-RECENT);
  const worst = heaviest(named.reverse().map((habit) => [habit, 1]));
  if (!worst) return undefined;
  const [name, times] = worst;
  const words = counted(
    "It cost most in the one game where a review found a mistake.",
    "It cost most in {games} of the last {count} games where a review found a mistake.",
    named.length,
    { games: times },
  );
  return { name, words };
}
