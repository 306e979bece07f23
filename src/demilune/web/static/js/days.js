// Days on the player's own calendar, written as YYYY-MM-DD so that they compare as text.

export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** "25 Dec", with the year if it is not this one. @param {string} day */
export function dayName(day) {
  const [year, month, date] = day.split("-").map(Number);
  const name = `${date} ${"Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ")[month - 1]}`;
  return year === new Date().getFullYear() ? name : `${name} ${year}`;
}
