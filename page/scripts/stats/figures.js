// In the Statistics dialog: the figures.

import { find, make } from "../frame/elements.js";
import { LOCALE, t, term } from "../words/language.js";
import { balanceSince } from "./score.js";
import { bestPoints, clockFace, pointsOf, signed, tally, vegasBalance } from "./tally.js";

/** @import { Outline } from "../saves/schema.js" */
/** @import { Result } from "./tally.js" */

/** @param {Result[]} chosen @param {Outline[]} games All of this solitaire's. */
export function showFigures(chosen, games) {
  const { played, repeated, won, streak, bestStreak, unaided, ...times } = tally(chosen);
  const rate = Math.round((100 * won) / (played - repeated));
  const timed = (/** @type {number | undefined} */ seconds = Number.NaN) =>
    seconds >= 0 ? clockFace(seconds) : undefined;
  fill("#headline", [
    [term("count of games", "Won"), won],
    [t("Win rate"), played > repeated ? t("{number}%", { number: rate }) : undefined],
    [t("Streak"), streak],
  ]);
  fill("#figures", [
    [term("count of games", "Played"), played],
    [t("Best streak"), bestStreak],
    [term("count of games", "Won again"), repeated],
    [t("Time played"), timed(times.seconds)],
    [t("Average time to win"), timed(times.meanSeconds)],
    [t("Average moves to win"), Math.round(times.meanMoves) || undefined],
  ]);
  const points = Object.entries(bestPoints(chosen));
  fill("#unaided", [
    [t("Unaided wins"), unaided.won],
    [t("Unaided streak"), unaided.streak],
    [t("Longest streak"), unaided.bestStreak],
    [t("Best time"), timed(times.bestSeconds)],
    [t("Fewest moves"), times.fewestMoves],
    ...points.map(([name, best]) => [name === "vegas" ? t("Best in Vegas") : t("Best score"), signed(best)]),
  ]);
  find("#vegas").hidden = !games.some((game) => "vegas" in pointsOf(game));
  fill("#balance", [[t("Vegas balance"), signed(vegasBalance(games, balanceSince()))]]);
}

/** @param {string} list @param {(string | number | undefined)[][]} figures Each one's name, and its value. */
function fill(list, figures) {
  find(list).replaceChildren(
    ...figures.map(([name, figure = "–"]) =>
      make("div", {}, make("dt", {}, `${name}`), make("dd", {}, figure.toLocaleString(LOCALE))),
    ),
  );
}
