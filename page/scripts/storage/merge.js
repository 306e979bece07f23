// Works out what importing an export would change. It touches neither the page nor storage.

import { pooledProgress } from "../puzzles/progress.js";
import { isBegun } from "../stats/games.js";
import { pooled } from "../stats/outcomes.js";
import { faultIn, isObject, mended } from "./fields.js";
import { CHOICES, FORMAT, isNewer, PLAY, PUZZLES, parse, SETTINGS } from "./store.js";

/** @import { Export } from "./export-file.js" */
/** @typedef {(key: string) => string | null} Read */

/** Whether a play has all of another's moves. @param {Play} play @param {Play} other */
const continues = ({ record }, { record: { moves, game, deal } }) =>
  record.game === game && record.deal === deal && moves.every((move, i) => move === record.moves[i]);

/** The same moves always name the same branch, so importing twice adds it once. @param {Play} play */
function branchId({ id, record }) {
  let hash = 0;
  for (const letter of `${id} ${record.moves}`) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) >>> 0;
  return `${id.slice(0, 40)}-${hash.toString(36)}`;
}

/** Two copies of a play as one, or null if they have gone different ways. @param {Play} ours @param {Play} theirs */
function united(ours, theirs) {
  const known = { ...pooled(ours, theirs), uncounted: ours.uncounted && theirs.uncounted };
  if (continues(ours, theirs)) return { ...ours, ...known };
  // The new revision keeps a tab that has this game open from saving over it.
  return continues(theirs, ours) ? { ...theirs, ...known, revision: ours.revision + 1 } : null;
}

/**
 * Put a play among the changes.
 * @param {Play} play @param {Map<string, string>} changes @param {Read} read
 * @returns {"added" | "updated" | "same"}
 */
function mergePlay(play, changes, read) {
  const key = PLAY + play.id;
  const text = changes.get(key) ?? read(key);
  if (text === null) {
    changes.set(key, JSON.stringify(play));
    return "added";
  }
  const parsed = parse(text);
  const ours = !faultIn(parsed) && mended(parsed);
  const both = ours && united(ours, play);
  if (!ours || !both)
    return mergePlay({ ...play, id: branchId(play), origin: play.origin ?? play.id }, changes, read);
  if (JSON.stringify(both) === JSON.stringify({ ...ours, ...pooled(ours, ours) })) return "same";
  changes.set(key, JSON.stringify(both));
  return "updated";
}

/** What an export has and storage lacks. Settings and choices made here stand. @param {Export} file @param {Read} read */
export function merging({ plays, settings, choices, puzzles = {} }, read) {
  /** @type {Map<string, string>} */
  const changes = new Map();
  const counts = { added: 0, updated: 0, same: 0 };
  for (const play of plays) {
    if (isBegun(play) || play.shared) counts[mergePlay(play, changes, read)]++;
    else if (play.assisted) mergePlay(play, changes, read); // No game, but the help holds for its deal.
  }
  for (const [game, choice] of Object.entries(choices)) {
    const here = read(CHOICES + game);
    // What a newcomer was given was no choice of theirs.
    if (here === null || (parse(here)?.given && !("given" in choice)))
      changes.set(CHOICES + game, JSON.stringify(choice));
  }
  for (const [game, done] of Object.entries(puzzles)) {
    const here = parse(read(PUZZLES + game));
    const both = JSON.stringify({ format: FORMAT, ...pooledProgress(here, done) });
    if (!isNewer(here) && both !== read(PUZZLES + game)) changes.set(PUZZLES + game, both);
  }
  const stored = parse(read(SETTINGS));
  const ours = isObject(stored) ? stored : {};
  const lacking = isNewer(ours)
    ? []
    : Object.keys(settings).filter((name) => name !== "format" && !(name in ours));
  if (lacking.length) changes.set(SETTINGS, JSON.stringify({ ...settings, ...ours, format: FORMAT }));
  return { changes, counts, lacking };
}
