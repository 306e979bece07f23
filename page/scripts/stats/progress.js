// In the Statistics dialog: the trend of recent games, its chart, and the habit that cost most.

import { find, findAll, make } from "../frame/elements.js";
import { madeCount } from "../words/counts.js";
import { counted, numeral, t } from "../words/language.js";
import { parWords } from "./par.js";
import { OUTCOME_WORDS } from "./tally.js";
import { parTrend, RECENT, scoreTrend, smoothed, worstHabit } from "./trend.js";

/** @import { Outline } from "../saves/schema.js" */
/** @import { Result } from "./tally.js" */

const FEWEST_CHARTED = 3;

/** @param {Result[]} results */
export const recent = (results) => results.filter(({ outcome }) => outcome !== "playing").slice(-RECENT);

/** @param {Result[]} results The oldest first. @param {View["score"]} scale */
export function showProgress(results, scale) {
  const { of } = scale;
  const games = recent(results).flatMap(({ game: { won, score }, outcome }) => {
    const made = won ? of : score?.made;
    if (made === undefined) return [];
    const shuffles = won?.shuffles;
    const detail = won ? shuffles && parWords(shuffles) : madeCount(made, scale);
    const words = [OUTCOME_WORDS[outcome], detail].filter(Boolean).join(", ");
    return {
      made,
      outcome,
      words,
      over: shuffles?.par === undefined ? undefined : shuffles.used - shuffles.par,
    };
  });
  const made = games.map((game) => game.made);
  const overPar = games.flatMap(({ over }) => over ?? []);
  const trends = [scoreTrend(made, scale), parTrend(overPar)].flatMap((trend) => trend ?? []);
  find("#trends").replaceChildren(
    ...trends.map(({ figure, words }) => make("p", {}, make("b", {}, numeral(figure)), ` ${words}`)),
  );
  // A bar or two, or a row of equal ones, would say no more than the figures do.
  find("#charted").hidden =
    games.length < FEWEST_CHARTED || new Set(games.map(({ words }) => words)).size < 2;
  find("#par-key").hidden = !overPar.length;

  const bars = games.map(({ made, outcome, words, over }) => {
    const bar = make("i", {
      class: outcome,
      title: words,
      "data-over": over ? `+${over}` : String(over ?? ""),
    });
    bar.style.height = `${(100 * made) / of}%`;
    return bar;
  });
  const points = smoothed(made).map((value, at) => `${(at + 0.5) / made.length},${1 - value / of}`);
  const chart = find("#chart");
  find("polyline", chart).setAttribute("points", points.join(" "));
  chart.replaceChildren(...bars, find("svg", chart));
  chart.dataset.top = madeCount(of, scale);
  const spoken = games.map(({ words }) => words).join(". ");
  chart.setAttribute(
    "aria-label",
    `${counted("Your last game.", "Your last {count} games, the oldest first.", games.length)} ${spoken}.`,
  );
  showHabit(results.map(({ game }) => game));
}

/** @param {Outline[]} games */
function showHabit(games) {
  const worst = worstHabit(games);
  const cards = findAll("#habit [data-habit]");
  for (const card of cards) card.hidden = card.dataset.habit !== worst?.name;
  find("#habit-words").textContent =
    worst?.words ?? t("Review a lost game. If the coach finds a mistake, its habit shows here.");
}
