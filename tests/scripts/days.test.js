// Which days have begun.

import assert from "node:assert/strict";
import { test } from "node:test";
import { latestDay } from "../../page/scripts/words/days.js";

test("the latest day is the one in the earliest time zone, at every hour", () => {
  const earliest = new Intl.DateTimeFormat("sv", { timeZone: "Pacific/Kiritimati" });
  for (let hour = 0; hour < 48; hour++) {
    for (const early of [0, 1]) {
      const now = new Date(Date.UTC(2026, 11, 31, hour) - early);
      assert.equal(latestDay(now), earliest.format(now));
    }
  }
});
