// Days on the player's own calendar, written as YYYY-MM-DD so that they compare as text.

import { LOCALE, term } from "./language.js";

/** @param {Date} date */
export const dayOf = (date) =>
  new Date(Date.UTC(date.getFullYear(), date.getMonth(), date.getDate())).toISOString().slice(0, 10);

export const today = () => dayOf(new Date());

const EARLIEST_ZONE = 14 * 3_600_000; // Kiritimati's lead on UTC.

/** The latest day that has begun anywhere on Earth. */
export const latestDay = (now = new Date()) =>
  new Date(now.getTime() + EARLIEST_ZONE).toISOString().slice(0, 10);

/** "25 Dec", with the year if it is not this one. @param {string} day */
export function dayName(day) {
  const [year, month, date] = day.split("-").map(Number);
  const years = year === new Date().getFullYear() ? undefined : "numeric";
  const format = new Intl.DateTimeFormat(LOCALE, { day: "numeric", month: "short", year: years });
  // French has "1er janv.", which Intl does not know.
  const first = term("the first day of a month", "1");
  const parts = format.formatToParts(new Date(year, month - 1, date));
  return parts.map(({ type, value }) => (type === "day" && date === 1 ? first : value)).join("");
}
