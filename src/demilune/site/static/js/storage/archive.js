// Everything that the browser stores, taken as a whole: exported, merged with an import, thinned or reset.

import { changeSetting } from "../settings/settings.js";
import { BadFile, EXPORT_KIND, faultIn, isObject } from "./export-file.js";
import { merging } from "./merge.js";
import { allPlays, amend, load, storePlay, unsavedPlays } from "./saves.js";
import {
  CHOICES,
  CURRENT,
  DAMAGED,
  FORMAT,
  isNewer,
  PLAY,
  parse,
  read,
  SETTINGS,
  storedUnder,
  write,
  writeAll,
} from "./store.js";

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

/** Add what an export has and this browser lacks, whole or not at all. @param {Export} file */
export function merge(file) {
  const { changes, counts, lacking } = merging(file, read);
  if (!writeAll(changes)) throw new BadFile("This browser’s storage is blocked, or too full for that file.");
  for (const name of lacking) changeSetting(name, file.settings[name]); // So that the page hears of it.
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
    amend({
      ...play,
      record,
      cursor: 0,
      started: play.started ?? play.updated,
      runs: undefined,
      previous: undefined,
    });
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
