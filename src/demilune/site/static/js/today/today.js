// Fills in Today, on the home page and at the table. Every line already has its room, so nothing moves.

import { dayName, dayOf, today } from "../game/days.js";
import { find, findAll, plural } from "../page.js";
import { puzzleProgress } from "../puzzles/progress.js";
import { faultIn } from "../storage/export-file.js";
import { allPlays } from "../storage/saves.js";
import { CURRENT, read } from "../storage/store.js";
import { daysBefore, runOfDays, standing, toContinue } from "./agenda.js";

const STANDING_WORDS = { new: "To play", begun: "Begun", lost: "Try again", won: "Won" };

/** @param {string} [here] The game whose table this is, which needs no way back to it. */
export function showToday(here) {
  const plays = allPlays().filter((play) => !faultIn(play) && !play.uncounted);
  const deals = findAll(".today [data-daily]");
  for (const deal of deals) {
    const state = standing(
      plays.filter(({ record }) => record.game === deal.dataset.daily),
      today(),
    );
    markTile(deal, state, STANDING_WORDS[state]);
  }
  for (const tile of findAll(".today [data-puzzle-of]")) {
    const solved = puzzleProgress(tile.dataset.puzzleOf ?? "").days.includes(today());
    markTile(tile, solved ? "won" : "new", solved ? "Solved" : "To solve");
  }
  showWeek(plays);
  const others = deals.filter(({ dataset }) => dataset.daily !== here);
  const ids = others.map(
    ({ dataset: { daily } }) => read(CURRENT + daily, "sessionStorage") ?? read(CURRENT + daily),
  );
  const onTables = plays.filter(({ id }) => ids.includes(id));
  const unfinished = toContinue(onTables);
  const last = others.find(({ dataset }) => dataset.daily === (unfinished ?? onTables[0])?.record.game);
  find("#continue").hidden = Boolean(here && !unfinished);
  showWayBack(last ?? others[0], unfinished);
}

/** @param {HTMLElement} tile @param {string} state @param {string} words */
function markTile(tile, state, words) {
  tile.dataset.state = state;
  find(".state", tile).textContent = words;
}

/** @param {HTMLElement} deal The link to that game's daily deal. @param {Play} [play] */
function showWayBack(deal, play) {
  const tile = find("#continue");
  tile.setAttribute("href", /** @type {HTMLAnchorElement} */ (deal).pathname);
  find("small", tile).textContent = play ? "Continue" : "Back to the table";
  find("b", tile).textContent = find("b", deal).textContent;
  if (!play) return markTile(tile, "new", "Whenever you like");
  const name = play.daily ? `Daily, ${dayName(play.daily)}` : play.record.deal && `Deal ${play.record.deal}`;
  markTile(tile, "begun", `${name || "Your layout"} · ${plural(play.cursor, "move")}`);
}

/** @param {Play[]} plays */
function showWeek(plays) {
  const now = new Date();
  const spoken = findAll("#week i").map((moon, at, moons) => {
    const date = daysBefore(now, moons.length - 1 - at);
    const state = standing(plays, dayOf(date));
    const weekday = date.toLocaleDateString("en", { weekday: "long" });
    Object.assign(moon.dataset, { state, letter: weekday[0] });
    return `${weekday} ${{ new: "not played", won: "won", begun: "played", lost: "played" }[state]}`;
  });
  find("#week").setAttribute("aria-label", `The week’s daily deals: ${spoken.join(", ")}.`);
  const run = runOfDays(plays);
  find("#run").textContent = run ? `${plural(run, "day")} won in a row` : "A daily win starts a run";
}
