// Everything that the browser stores, taken as a whole: exported, merged with an import, thinned or reset.

import { changeSetting, SETTINGS } from "../settings/settings.js";
import { pooled } from "../stats/outcomes.js";
import { BadFile, EXPORT_KIND, faultIn, isObject } from "./export-file.js";
import {
  allPlays,
  amend,
  CHOICES,
  CURRENT,
  DAMAGED,
  FORMAT,
  isNewer,
  load,
  PLAY,
  parse,
  read,
  storedUnder,
  storePlay,
  unsavedPlays,
  write,
} from "./saves.js";

/** @import { Export } from "./export-file.js" */

export const KEPT_WHOLE = 200;

export const soundPlays = () => allPlays().filter((play) => !faultIn(play));

export function exportText() {
  const plays = soundPlays();
  const taken = new Set(plays.map((play) => PLAY + play.id));
  /** @param {string} key */
  function take(key) {
    const value = parse(read(key));
    if (!isObject(value) || isNewer(value)) return undefined;
    taken.add(key);
    return value;
  }
  const settings = take(SETTINGS);
  const choices = Object.fromEntries(storedUnder(CHOICES).map((game) => [game, take(CHOICES + game)]));
  const left = [PLAY, DAMAGED, CHOICES, SETTINGS]
    .flatMap((prefix) => storedUnder(prefix).map((rest) => prefix + rest))
    .filter((key) => !taken.has(key));
  const unread = Object.fromEntries(left.map((key) => [key, read(key)]));
  return JSON.stringify({ kind: EXPORT_KIND, format: FORMAT, plays, settings, choices, unread });
}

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

/** Put a play among the changes. @param {Play} play @param {Map<string, string>} changes @returns {"added" | "updated" | "same"} */
function mergePlay(play, changes) {
  const key = PLAY + play.id;
  const text = changes.get(key) ?? read(key);
  if (text === null) {
    changes.set(key, JSON.stringify(play));
    return "added";
  }
  const ours = parse(text);
  const both = !faultIn(ours) && united(ours, play);
  if (!both) return mergePlay({ ...play, id: branchId(play), origin: play.origin ?? play.id }, changes);
  if (JSON.stringify(both) === JSON.stringify({ ...ours, ...pooled(ours, ours) })) return "same";
  changes.set(key, JSON.stringify(both));
  return "updated";
}

/** Make all of the changes, or none. @param {Map<string, string>} changes */
function commit(changes) {
  /** @type {[string, string | null][]} */
  const done = [];
  try {
    for (const [key, text] of changes) {
      const before = localStorage.getItem(key);
      localStorage.setItem(key, text);
      done.push([key, before]);
    }
  } catch {
    // Backwards, each step returns to a state that fitted.
    for (const [key, before] of done.reverse()) write(key, before);
    throw new BadFile("This browser’s storage is blocked, or too full for that file.");
  }
}

/** Add what an export has and this browser lacks. Settings and choices that were made here stand. @param {Export} file */
export function merge({ plays, settings, choices }) {
  /** @type {Map<string, string>} */
  const changes = new Map();
  const counts = { added: 0, updated: 0, same: 0 };
  for (const play of plays) {
    if (play.started || play.record.moves.length || play.shared) counts[mergePlay(play, changes)]++;
  }
  for (const [game, choice] of Object.entries(choices)) {
    if (read(CHOICES + game) === null) changes.set(CHOICES + game, JSON.stringify(choice));
  }
  const stored = parse(read(SETTINGS));
  const ours = isObject(stored) ? stored : {};
  const lacking = isNewer(ours)
    ? []
    : Object.keys(settings).filter((name) => name !== "format" && !(name in ours));
  if (lacking.length) changes.set(SETTINGS, JSON.stringify({ ...settings, ...ours, format: FORMAT }));
  commit(changes);
  for (const name of lacking) changeSetting(name, settings[name]); // So that the page hears of it.
  return counts;
}

/** The ids of this tab's play, and of each game's last. @param {Play} inHand */
const onTables = (inHand) =>
  new Set([inHand.id, ...storedUnder(CURRENT).map((game) => read(CURRENT + game))]);

/** The plays whose moves can go, to make room. @param {Play} inHand */
export function oldPlays(inHand) {
  const spared = onTables(inHand);
  const whole = soundPlays().filter((play) => play.record.moves.length);
  return whole.slice(KEPT_WHOLE).filter((play) => !spared.has(play.id) && !play.unjudged);
}

/** Forget the moves of old plays, and keep their deals and results. @param {Play} inHand */
export function makeRoom(inHand) {
  for (const play of oldPlays(inHand)) {
    const record = { ...play.record, moves: [] };
    amend({ ...play, record, cursor: 0, started: play.started ?? play.updated, previous: undefined });
  }
  for (const play of [...unsavedPlays.values()]) storePlay(play);
}

/** Erase one game's history. What is on a table stays there, and counts only if it has yet to end. @param {Play} inHand */
export function reset(inHand) {
  const spared = onTables(inHand);
  for (const play of allPlays().filter(({ record }) => record.game === inHand.record.game)) {
    if (!spared.has(play.id)) {
      unsavedPlays.delete(play.id);
      write(PLAY + play.id, null);
    } else if (play.won || play.lost) {
      play.uncounted = true;
      const stored = load(play.id);
      if (stored) write(PLAY + play.id, JSON.stringify({ ...stored, uncounted: true }));
    }
  }
}
