// Fills in Today, on the home page and at the table. Every line already has its room, so nothing moves.

import { daysInARow } from "../game/counts.js";
import { dayOf, today } from "../game/days.js";
import { LOCALE, listed, t } from "../language.js";
import { find, findAll } from "../page.js";
import { puzzleProgress } from "../puzzles/progress.js";
import { soundPlays } from "../storage/saves.js";
import { daysBefore, runOfDays, standing } from "./agenda.js";
import { listing, unfinishedGames } from "./unfinished.js";

const STANDING_WORDS = { new: t("To play"), begun: t("Begun"), lost: t("Try again"), won: t("Won") };

/** @param {string} [onTable] The id of the game on this page's table, which needs no way back to it. */
export function showToday(onTable) {
  const plays = soundPlays().filter((play) => !play.uncounted);
  const deals = findAll(".today [data-daily]");
  for (const deal of deals) {
    const state = standing(
      plays.filter(({ record }) => record.game === deal.dataset.daily),
      today(),
    );
    markTile(deal, state, STANDING_WORDS[state]);
  }
  const solved = [];
  for (const tile of findAll(".today [data-puzzle-of]")) {
    const { days } = puzzleProgress(tile.dataset.puzzleOf ?? "");
    const done = days.includes(today());
    markTile(tile, done ? "won" : "new", done ? t("Solved") : t("To solve"));
    solved.push(...days);
  }
  showWeek(plays, solved);
  const [play] = unfinishedGames(onTable);
  const last = deals.find(({ dataset }) => dataset.daily === plays[0]?.record.game) ?? deals[0];
  find("#continue").hidden = Boolean(onTable && !play);
  showWayBack(last, play);
}

/** @param {HTMLElement} tile @param {string} state @param {string} words */
function markTile(tile, state, words) {
  tile.dataset.state = state;
  find(".state", tile).textContent = words;
}

/** @param {HTMLElement} deal The link to the daily deal of the game last played. @param {Play} [play] An unfinished game. */
function showWayBack(deal, play) {
  const tile = find("#continue");
  const table = {
    href: /** @type {HTMLAnchorElement} */ (deal).pathname,
    title: find("b", deal).textContent,
  };
  const { href, title, details } = play ? listing(play) : { ...table, details: t("Whenever you like") };
  tile.setAttribute("href", href);
  find("small", tile).textContent = play ? t("Continue") : t("Back to the table");
  find("b", tile).textContent = title;
  markTile(tile, play ? "begun" : "new", details);
}

/** @param {Play[]} plays @param {string[]} solved The days whose puzzle is solved. */
function showWeek(plays, solved) {
  const now = new Date();
  const spoken = findAll("#week i").map((moon, at, moons) => {
    const date = daysBefore(now, moons.length - 1 - at);
    const state = solved.includes(dayOf(date)) ? "won" : standing(plays, dayOf(date));
    const weekday = date.toLocaleDateString(LOCALE, { weekday: "long" });
    Object.assign(moon.dataset, { state, letter: date.toLocaleDateString(LOCALE, { weekday: "narrow" }) });
    if (state === "won") return t("{weekday} won", { weekday });
    return state === "new" ? t("{weekday} not played", { weekday }) : t("{weekday} played", { weekday });
  });
  find("#week").setAttribute("aria-label", t("The week’s daily deals: {days}.", { days: listed(spoken) }));
  const run = runOfDays(plays, solved);
  find("#run").textContent = run ? daysInARow(run) : t("A daily win starts a run");
}
