// What today holds, and the result in a challenge link.

import assert from "node:assert/strict";
import { test } from "node:test";
import { dayStanding, daysOfRun } from "../../page/scripts/saves/days.js";
import { unfinished } from "../../page/scripts/saves/standing.js";
import {
  BadChallenge,
  challengeHash,
  readChallenge,
  whoLeads,
} from "../../page/scripts/words/shared-result.js";
import { play, won } from "../support/plays.js";

const SENT = { made: 104, moves: 131, shuffles: 4, assisted: true };

test("a run of days crosses months, waits for today, and ends at a gap", () => {
  const plays = ["02-26", "02-28", "03-01"].map((day, at) => won(at, {}, { daily: `2026-${day}` }));
  plays.push(play(9, { daily: "2026-02-27", lost: 9 }));
  assert.deepEqual(
    [1, 2, 3].map((date) => daysOfRun(plays, [], new Date(2026, 2, date)).length),
    [2, 2, 0],
  );
  assert.equal(daysOfRun(plays, ["2026-02-27", "2026-03-02"], new Date(2026, 2, 3)).length, 5);
});

test("a day stands at its best try", () => {
  const daily = "2026-03-01";
  const tries = [
    play(1, { daily, moves: [], started: undefined }),
    play(2, { daily, lost: 2 }),
    play(3, { daily }),
    won(4, {}, { daily }),
  ];
  assert.deepEqual(
    tries.map((_, at) => dayStanding(tries.slice(0, at + 1), daily)),
    ["new", "lost", "begun", "won"],
  );
});

test("the game to continue is the unfinished one last moved in", () => {
  assert.equal(
    unfinished([play(1, { moved: 8 }), play(2, { moved: 5 }), won(9), play(10, { lost: 10 })])[0].id,
    "p1",
  );
});

test("a challenge comes back whole, and never when it is cut short, impossible or newer", () => {
  const hash = challengeHash(SENT);
  assert.equal(hash, "#challenge=1.104.131.4.coached");
  for (const worn of [hash, `${hash}).`, hash.replace("=", "%3D"), hash.toUpperCase()])
    assert.deepEqual(readChallenge(worn), SENT);
  const bad = [...hash]
    .map((_, end) => hash.slice(0, end))
    .concat("#challenge=1.9.2.3.own", "#challenge=1.<b>.2.0.own");
  for (const each of bad) assert.throws(() => readChallenge(each), BadChallenge);
  assert.throws(() => readChallenge("#challenge=2.anything"), /newer/);
});

test("the higher score leads, and between wins the fewer shuffles, then moves", () => {
  const against = (mine, theirs) => whoLeads({ ...SENT, ...mine }, { ...SENT, ...theirs }, { of: 104 });
  assert.deepEqual(
    [against({ made: 90, moves: 9 }), against({ shuffles: 3, moves: 200 }), against({ moves: 132 })],
    [-1, 1, -1],
  );
  assert.equal(against({ made: 50, moves: 9 }, { made: 50 }), 0);
});
