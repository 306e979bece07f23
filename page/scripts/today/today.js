// Fills in Today, on the home page and at the table. Every line already has its room, so nothing moves.

import { find, findAll } from "../frame/elements.js";
import { dayStanding, daysBefore, daysOfRun } from "../saves/days.js";
import { latestFirst } from "../saves/standing.js";
import { isGivenUp } from "../saves/store.js";
import { puzzleProgress, solvedDays } from "../storage/puzzle-progress.js";
import { daysInARow } from "../words/counts.js";
import { dayOf, today } from "../words/days.js";
import { LOCALE, listed, t } from "../words/language.js";
import { listing, TITLES, unfinishedGames } from "./unfinished.js";

/** @import { Outline } from "../saves/schema.js" */

const STANDING_WORDS = { new: t("To play"), begun: t("Begun"), lost: t("Try again"), won: t("Won") };

/** Gives the game that Continue leads to, if any. @param {Outline[]} games @param {string} [onTable] The id of the game on this page's table, which needs no way back to it. */
export function showToday(games, onTable) {
  const dailies = games.filter(({ daily }) => daily);
  const deals = findAll(".today [data-daily]");
  for (const deal of deals) {
    const state = dayStanding(
      dailies.filter(({ record }) => record.game === deal.dataset.daily),
      today(),
    );
    markTile(deal, state, STANDING_WORDS[state]);
  }
  for (const tile of findAll(".today [data-puzzle-of]")) {
    const { days } = puzzleProgress(tile.dataset.puzzleOf ?? "");
    const done = days.includes(today());
    markTile(tile, done ? "won" : "new", done ? t("Solved") : t("To solve"));
  }
  showWeek(dailies, solvedDays());
  const game = unfinishedGames(games, onTable).find((each) => !isGivenUp(each));
  const [latest] = latestFirst(games);
  const last = deals.find(({ dataset }) => dataset.daily === latest?.record.game) ?? deals[0];
  find("#continue").hidden = Boolean(onTable && !game);
  showWayBack(last, game);
  return game;
}

/** @param {HTMLElement} tile @param {string} state @param {string} words */
function markTile(tile, state, words) {
  tile.dataset.state = state;
  find(".state", tile).textContent = words;
}

/** @param {HTMLElement} deal The link to the daily deal of the game last played. @param {Outline} [game] An unfinished game. */
function showWayBack(deal, game) {
  const tile = find("#continue");
  const table = {
    href: /** @type {HTMLAnchorElement} */ (deal).pathname,
    title: TITLES[deal.dataset.daily ?? ""],
  };
  const { href, title, details } = game ? listing(game) : { ...table, details: t("Back to your table") };
  tile.setAttribute("href", href);
  find("b", tile).textContent = game
    ? t("Continue {game}", { game: title })
    : t("Play {game}", { game: title });
  find(".state", tile).textContent = details;
}

/** @param {Outline[]} games @param {string[]} solved The days whose puzzle is solved. */
function showWeek(games, solved) {
  const now = new Date();
  const spoken = findAll("#week i").map((moon, at, moons) => {
    const date = daysBefore(now, moons.length - 1 - at);
    const state = solved.includes(dayOf(date)) ? "won" : dayStanding(games, dayOf(date));
    const weekday = date.toLocaleDateString(LOCALE, { weekday: "long" });
    Object.assign(moon.dataset, { state, letter: date.toLocaleDateString(LOCALE, { weekday: "narrow" }) });
    if (state === "won") return t("{weekday} won", { weekday });
    return state === "new" ? t("{weekday} not played", { weekday }) : t("{weekday} played", { weekday });
  });
  find("#week").setAttribute("aria-label", t("The week’s daily deals: {days}.", { days: listed(spoken) }));
  const run = daysOfRun(games, solved).length;
  find("#run").textContent = run ? daysInARow(run) : t("A daily win starts a run");
}
