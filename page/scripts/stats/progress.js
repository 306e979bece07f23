// In the Statistics dialog: the trend of recent games, its chart, and the habit that cost most.

import { ask } from "../engine/transport.js";
import { madeCount } from "../game/counts.js";
import { counted, numeral } from "../language.js";
import { find, findAll, make } from "../page.js";
import { parWords, shufflesOf } from "./par.js";
import { OUTCOME_WORDS } from "./tally.js";
import { parTrend, RECENT, scoreTrend, smoothed, worstHabit } from "./trend.js";

/** @import { Result } from "./tally.js" */

const FEWEST_CHARTED = 3;

/** @type {Map<string, Pick<View, "score" | "points">>} By id, for games that were saved with no score. They stay as they were saved. */
const replayed = new Map();

/** @param {Play} play */
export const scored = (play) => ({
  score: play.score ?? replayed.get(play.id)?.score,
  points: play.points ?? replayed.get(play.id)?.points,
});

/** @param {Result[]} results */
const recent = (results) => results.filter(({ outcome }) => outcome !== "open").slice(-RECENT);

/** Ask for the scores and pars that recent games lack. @param {Result[]} results @param {View} view @param {AbortSignal} signal @param {() => void} redraw */
export async function fillGaps(results, view, signal, redraw) {
  const plays = recent(results).map(({ play }) => play);
  const lacks = (/** @type {Play} */ play) =>
    (!play.won && !play.score) || (!play.points && Object.keys(view.points).length);
  const unscored = plays.filter((play) => lacks(play) && !replayed.has(play.id) && play.record.moves.length);
  async function replay(/** @type {Play} */ { id, record }) {
    const { score, points } = await ask("view", record);
    replayed.set(id, { score, points });
  }
  await Promise.allSettled(unscored.map(replay));
  if (unscored.length) redraw();
  if (view.shuffles === null) return;
  for (const play of plays.reverse()) {
    if (play.won && play.score && !play.shuffles && (await shufflesOf(play, play.won.moves, signal)))
      redraw();
  }
}

/** @param {Result[]} results The oldest first. @param {View["score"]} scale */
export function showProgress(results, scale) {
  const { of } = scale;
  const games = recent(results).flatMap(({ play, outcome }) => {
    const made = play.won ? of : scored(play).score?.made;
    if (made === undefined) return [];
    const { shuffles } = play;
    const detail = play.won ? shuffles && parWords(shuffles) : madeCount(made, scale);
    const words = [OUTCOME_WORDS[outcome], detail].filter(Boolean).join(", ");
    return { made, outcome, words, over: shuffles && shuffles.used - shuffles.par };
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
  showHabit(results.map(({ play }) => play));
}

/** @param {Play[]} plays */
function showHabit(plays) {
  const worst = worstHabit(plays);
  const cards = findAll("#habit [data-habit]");
  for (const card of cards) card.hidden = card.dataset.habit !== worst?.name;
  find("#habit").hidden = cards.every((card) => card.hidden);
  find("#habit-words").textContent = worst?.words ?? "";
}
