// A month of daily deals, each marked by how it went and opened by a press.

import { openDay } from "../dealing/switching.js";
import { Refusal } from "../engine/transport.js";
import { findDialog } from "../frame/dialogs.js";
import { button, find, make } from "../frame/elements.js";
import { notify } from "../frame/messages.js";
import { daysInARow } from "../words/counts.js";
import { dayName, dayOf, today } from "../words/days.js";
import { LOCALE, t } from "../words/language.js";
import { OUTCOME_WORDS } from "./tally.js";

/** @import { Session } from "../play/session.js" */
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

/** @param {Session} session @param {Result[]} results @param {string[]} run The days won in a row, in any solitaire. */
export function showCalendar(session, results, run, monthsAgo = 0) {
  const now = new Date();
  const dateOf = (/** @type {number} */ date) =>
    new Date(now.getFullYear(), now.getMonth() - monthsAgo, date);
  const bestLast = results
    .filter(({ game }) => game.daily)
    .sort((a, b) => BEST_FIRST.indexOf(b.outcome) - BEST_FIRST.indexOf(a.outcome));
  const outcomes = new Map(bestLast.map(({ game, outcome }) => [game.daily, outcome]));
  const month = dayOf(dateOf(1)).slice(0, 7);
  const days = Array.from({ length: 31 }, (_, i) => dayOf(dateOf(i + 1))).filter((day) =>
    day.startsWith(month),
  );
  const buttons = days.map((day) => dayButton(session, day, outcomes.get(day)));
  for (const [at, day] of days.entries()) buttons[at].classList.toggle("of-the-run", run.includes(day));
  buttons[0].style.gridColumn = String(dateOf(1).getDay() || 7);
  const weekdays = WEEKDAYS.map((letter) => make("span", { "aria-hidden": "true" }, letter));
  find("#calendar").replaceChildren(...weekdays, ...buttons);
  find("#month").textContent = dateOf(1).toLocaleDateString(LOCALE, { month: "long", year: "numeric" });
  find("#days-running").textContent = run.length
    ? t("{days}, in any game.", { days: daysInARow(run.length) })
    : t("Pick a day to play it.");

  /** Not `disabled`, which would drop the focus. @param {string} selector @param {number} step @param {boolean} able */
  function offerTurn(selector, step, able) {
    find(selector).setAttribute("aria-disabled", String(!able));
    find(selector).onclick = () => able && showCalendar(session, results, run, monthsAgo + step);
  }
  offerTurn("#earlier-month", 1, days[0] > FIRST_DAY);
  offerTurn("#later-month", -1, monthsAgo > 0);
}
