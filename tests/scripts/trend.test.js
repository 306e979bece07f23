// The trend of recent games, and the habit that cost most.

import assert from "node:assert/strict";
import { test } from "node:test";
import { parTrend, scoreTrend, smoothed, worstHabit } from "../../page/scripts/stats/trend.js";

const said = ({ figure, words }) => `${figure} ${words}`;

test("a few games have an average, and six have a trend", () => {
  const trend = (...made) => said(scoreTrend(made, "cards home"));
  assert.equal(scoreTrend([], "cards home"), undefined);
  assert.equal(trend(40), "40 cards home in your last game.");
  assert.equal(trend(10, 20, 30, 40, 50), "30 cards home on average in your last 5 games.");
  assert.equal(
    trend(99, 10, 20, 30, 40, 50, 60),
    "50 cards home on average in your last 3 games. That is up from 20 in the 3 before.",
  );
  assert.match(trend(9, 9, 9, 9, 9, 9), /the same as in the 3 before/);
  assert.equal(
    said(parTrend([3, 2, 2, 1, 0, 0])),
    "0.3 shuffles more than needed on average in your last 3 wins. That is down from 2.3 in the 3 before.",
  );
  assert.deepEqual(smoothed([10, 20, 30, 40, 50, 60]), [10, 15, 20, 25, 30, 40]);
});

test("the habit to work on is the commonest of late, and of equals the latest", () => {
  const worst = (...habits) => worstHabit(habits.map((habit) => ({ reviewed: habit && { habit } })));
  assert.equal(worst(undefined), undefined);
  assert.equal(worst("twins", "burying").name, "burying");
  assert.match(worst("twins", undefined, "twins", "burying").words, /2 of the last 3 games/);
  assert.equal(worst(...Array(30).fill("twins"), ...Array(11).fill("burying")).name, "burying");
});
