// A month of daily deals, each marked by how it went and opened by a press.

import { Refusal } from "../engine/transport.js";
import { daysInARow } from "../game/counts.js";
import { dayName, dayOf, today } from "../game/days.js";
import { game, openDay } from "../game/dealer.js";
import { LOCALE, t } from "../language.js";
import { button, find, findDialog, make, notify } from "../page.js";
import { puzzleProgress } from "../puzzles/progress.js";
import { runOfDays } from "../today/agenda.js";
import { OUTCOME_WORDS } from "./tally.js";

/** @import { Session } from "../game/session.js" */
/** @import { Outcome, Result } from "./tally.js" */

const FIRST_DAY = find("#calendar").dataset.first ?? "";
// 1 January 2024 was a Monday.
const WEEKDAYS = [1, 2, 3, 4, 5, 6, 7].map((date) =>
  new Date(2024, 0, date).toLocaleDateString(LOCALE, { weekday: "narrow" }),
);
const BEST_FIRST = Object.keys(OUTCOME_WORDS);

/** @param {Session} session @param {string} day @param {Outcome} [outcome] */
function dayButton(session, day, outcome) {
  async function run() {
    findDialog("#statistics").close();
    await openDay(session, day).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      notify(error.message);
    });
  }
  const element = button({ label: String(Number(day.slice(-2))), run }, outcome ?? "unplayed");
  const value = outcome ? OUTCOME_WORDS[outcome] : t("Not played");
  element.setAttribute("aria-label", t("{label}: {value}", { label: dayName(day), value }));
  if (day === today()) element.setAttribute("aria-current", "date");
  element.disabled = day > today() || day < FIRST_DAY;
  return element;
}

/** @param {Session} session @param {Result[]} results */
export function showCalendar(session, results, monthsAgo = 0) {
  const now = new Date();
  const dateOf = (/** @type {number} */ date) =>
    new Date(now.getFullYear(), now.getMonth() - monthsAgo, date);
  const bestLast = results
    .filter(({ play }) => play.daily)
    .sort((a, b) => BEST_FIRST.indexOf(b.outcome) - BEST_FIRST.indexOf(a.outcome));
  const outcomes = new Map(bestLast.map(({ play, outcome }) => [play.daily, outcome]));
  const month = dayOf(dateOf(1)).slice(0, 7);
  const days = Array.from({ length: 31 }, (_, i) => dayOf(dateOf(i + 1))).filter((day) =>
    day.startsWith(month),
  );
  const buttons = days.map((day) => dayButton(session, day, outcomes.get(day)));
  buttons[0].style.gridColumn = String(dateOf(1).getDay() || 7);
  const weekdays = WEEKDAYS.map((letter) => make("span", { "aria-hidden": "true" }, letter));
  find("#calendar").replaceChildren(...weekdays, ...buttons);
  find("#month").textContent = dateOf(1).toLocaleDateString(LOCALE, { month: "long", year: "numeric" });
  const running = runOfDays(
    results.map(({ play }) => play),
    puzzleProgress(game).days,
  );
  find("#days-running").textContent = running ? daysInARow(running) : t("Pick a day to play it.");

  /** Not `disabled`, which would drop the focus. @param {string} selector @param {number} step @param {boolean} able */
  function offerTurn(selector, step, able) {
    find(selector).setAttribute("aria-disabled", String(!able));
    find(selector).onclick = () => able && showCalendar(session, results, monthsAgo + step);
  }
  offerTurn("#earlier-month", 1, days[0] > FIRST_DAY);
  offerTurn("#later-month", -1, monthsAgo > 0);
}
