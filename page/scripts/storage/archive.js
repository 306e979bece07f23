// Everything that the browser stores, taken as a whole: exported, merged with an import, thinned or reset.

import { t } from "../language.js";
import { changeSetting } from "../settings/settings.js";
import { hasEnded, isUnfinished, movedAt, originOf, unfinished } from "../stats/games.js";
import { BadFile, EXPORT_KIND } from "./export-file.js";
import { isObject, isShallow } from "./fields.js";
import { merging } from "./merge.js";
import { allPlays, amend, load, makeCurrent, soundPlays, storePlay, unsavedPlays } from "./saves.js";
import {
  CHOICES,
  CURRENT,
  DAMAGED,
  FORMAT,
  isNewer,
  PLAY,
  PUZZLES,
  parse,
  read,
  SETTINGS,
  storedUnder,
  write,
  writeAll,
} from "./store.js";

/** @import { Export } from "./export-file.js" */

export const KEPT_WHOLE = 200;

export function exportText() {
  const plays = soundPlays();
  const taken = new Set(plays.map((play) => PLAY + play.id));
  /** @param {string} key */
  function take(key) {
    const value = parse(read(key));
    if (!isObject(value) || isNewer(value) || !isShallow(value)) return undefined;
    taken.add(key);
    return value;
  }
  const settings = take(SETTINGS);
  const choices = Object.fromEntries(storedUnder(CHOICES).map((game) => [game, take(CHOICES + game)]));
  const puzzles = Object.fromEntries(storedUnder(PUZZLES).map((game) => [game, take(PUZZLES + game)]));
  const left = [PLAY, DAMAGED, CHOICES, PUZZLES, SETTINGS]
    .flatMap((prefix) => storedUnder(prefix).map((rest) => prefix + rest))
    .filter((key) => !taken.has(key));
  const unread = Object.fromEntries(left.map((key) => [key, read(key)]));
  return JSON.stringify({ kind: EXPORT_KIND, format: FORMAT, plays, settings, choices, puzzles, unread });
}

/** Add what an export has and this browser lacks, whole or not at all. @param {Export} file */
export function merge(file) {
  const { changes, counts, lacking } = merging(file, read);
  if (!writeAll(changes))
    throw new BadFile(t("This browser’s storage is blocked, or too full for that file."));
  for (const name of lacking) changeSetting(name, file.settings[name]); // So that the page hears of it.
  return counts;
}

/**
 * Put the latest of each game's imported plays that is in progress on its table, unless one is in progress there.
 * @param {Play[]} imported @param {Play} onTable This tab's. @returns {Play[]} Those that were put back.
 */
export function putBack(imported, onTable) {
  const origins = new Set(imported.map(originOf));
  const latestLast = unfinished(soundPlays().filter((play) => origins.has(originOf(play)))).reverse();
  const latest = new Map(latestLast.map((play) => [play.record.game, play]));
  const returning = [...latest.values()].filter(({ record: { game } }) => {
    const there =
      game === onTable.record.game ? (load(onTable.id) ?? onTable) : load(read(CURRENT + game) ?? "");
    return !there || !isUnfinished(there);
  });
  for (const play of returning) makeCurrent(play);
  return returning;
}

/** The ids of this tab's play, and of each game's last. @param {Play} onTable */
const onTables = (onTable) =>
  new Set([onTable.id, ...storedUnder(CURRENT).map((game) => read(CURRENT + game))]);

/** The plays whose moves can go, to make room. @param {Play} onTable */
export function oldPlays(onTable) {
  const spared = onTables(onTable);
  const whole = soundPlays().filter((play) => play.record.moves.length);
  return whole.slice(KEPT_WHOLE).filter((play) => !spared.has(play.id) && !play.unjudged);
}

/** Forget the moves of old plays, and keep their deals and results. @param {Play} onTable */
export function makeRoom(onTable) {
  for (const play of oldPlays(onTable)) {
    const record = { ...play.record, moves: [] };
    amend({
      ...play,
      record,
      cursor: 0,
      started: play.started ?? movedAt(play),
      runs: undefined,
      wins: undefined,
    });
  }
  for (const play of [...unsavedPlays.values()]) storePlay(play);
}

/** Erase one game's history. What is on a table stays there, with any result erased. @param {Play} onTable */
export function reset(onTable) {
  const spared = onTables(onTable);
  for (const play of allPlays().filter(({ record }) => record.game === onTable.record.game)) {
    if (!spared.has(play.id)) {
      unsavedPlays.delete(play.id);
      write(PLAY + play.id, null);
    } else if (hasEnded(play)) {
      play.uncounted = true;
      const stored = load(play.id);
      if (stored) write(PLAY + play.id, JSON.stringify({ ...stored, uncounted: true }));
    }
  }
}
