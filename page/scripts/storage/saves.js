// Games saved in the browser. Each play has a key of its own, so no game overwrites another.

import { t } from "../language.js";
import { notify } from "../page.js";
import { hasEnded, isBegun, isCounted, movedAt } from "../stats/games.js";
import { pooled } from "../stats/outcomes.js";
import { faultIn, mended } from "./fields.js";
import { CURRENT, DAMAGED, FORMAT, isNewer, PLAY, parse, read, storedUnder, write } from "./store.js";

/** @type {Map<string, Play>} Plays that storage would not take. They can still be counted and exported. */
export const unsavedPlays = new Map();

/** @param {any} play @returns {play is Play} */
const isPlay = (play) =>
  play?.format === FORMAT &&
  !isNewer(play) &&
  typeof play.id === "string" &&
  typeof play.record?.game === "string" &&
  Array.isArray(play.record.moves) &&
  Number.isInteger(play.revision) &&
  Number.isInteger(play.cursor) &&
  play.cursor >= 0 &&
  play.cursor <= play.record.moves.length;

const newId = () => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);

/** @param {GameRecord} record @returns {Play} */
export const newPlay = (record) => ({
  format: FORMAT,
  id: newId(),
  revision: 0,
  updated: Date.now(),
  record,
  cursor: record.moves.length,
});

/** @param {string} id */
export function load(id) {
  const play = parse(read(PLAY + id));
  return isPlay(play) && play.id === id ? mended(play) : null;
}

/** Every readable play, the latest first. */
export function allPlays() {
  const stored = storedUnder(PLAY).flatMap((id) => (unsavedPlays.has(id) ? [] : (load(id) ?? [])));
  return [...stored, ...unsavedPlays.values()].sort((a, b) => b.updated - a.updated);
}

/** Those whose required fields are all sound. */
export const soundPlays = () => allPlays().filter((play) => !faultIn(play));

/** This tab's game, or else the one last played in any tab. @param {string} game */
export function current(game) {
  const ids = [read(CURRENT + game, "sessionStorage"), read(CURRENT + game)];
  const id = ids.find((id) => id && read(PLAY + id) !== null);
  if (!id) return null;
  const play = parse(read(PLAY + id));
  if (isNewer(play)) {
    notify(t("Your saved game comes from a newer Demilune. It is untouched, and this is a new deal."));
  } else if (isPlay(play) && play.id === id && play.record.game === game) {
    return mended(play);
  } else {
    setAside(id);
  }
  return null;
}

/** @param {Play} play @param {Play | null} stored */
function putPlay(play, stored) {
  if (stored) Object.assign(play, pooled(stored, play), { uncounted: stored.uncounted });
  const place = (/** @type {Play} */ { cursor, record }) => `${cursor} ${record.moves}`;
  // Only a move raises the revision, so merely opening a game in a second tab does not branch it.
  const revision = play.revision + (stored && place(stored) === place(play) ? 0 : 1);
  if (!write(PLAY + play.id, JSON.stringify({ ...play, revision }))) {
    unsavedPlays.set(play.id, play);
    return false;
  }
  play.revision = revision;
  unsavedPlays.delete(play.id);
  return true;
}

/** Go on under a new id, as part of the same game. @param {Play} play */
export function branch(play) {
  unsavedPlays.delete(play.id);
  play.origin ??= play.id;
  play.id = newId();
  play.revision = 0;
}

/** Whether a reset, in any tab, has erased this play's result. @param {Play} play */
export function isErased(play) {
  const stored = load(play.id);
  return stored ? stored.uncounted : play.uncounted || (play.revision > 0 && hasEnded(play));
}

/** Store a play without making it the current game. @param {Play} play */
export function storePlay(play) {
  const stored = load(play.id);
  if (stored?.revision === play.revision) return putPlay(play, stored);
  if (hasEnded(play) && isErased(play)) play.uncounted = true;
  if (read(PLAY + play.id) !== null) {
    // Another tab has moved on in this game. Both go on, and are counted as one.
    play.assisted ||= stored?.assisted;
    branch(play);
  }
  play.revision = 0;
  return putPlay(play, null);
}

/** Make a play the one that its game's page opens. @param {Play} play */
export function makeCurrent({ id, record }) {
  write(CURRENT + record.game, id);
  write(CURRENT + record.game, id, "sessionStorage");
}

/** @param {Play} play */
export function save(play) {
  if (play.copy) return;
  if (isCounted(play)) play.moved ??= movedAt(play); // An old save, whose `updated` is about to change.
  play.updated = Date.now();
  if (storePlay(play)) makeCurrent(play);
}

/** Store a change other than a move, such as the time, unless another tab has moved since. @param {Play} play */
export function amend(play) {
  const stored = load(play.id);
  return !play.copy && stored?.revision === play.revision && putPlay(play, stored);
}

/** Forget a deal in which no tab has made a move or had help. @param {Play} play */
export function dropUntouched(play) {
  const untouched = (/** @type {Play | null} */ copy) => copy && !isBegun(copy) && !copy.assisted;
  if (untouched(play)) unsavedPlays.delete(play.id);
  if (untouched(load(play.id))) write(PLAY + play.id, null);
}

/** Keep a damaged save where it does no harm. @param {string} id */
export function setAside(id, cause = "") {
  if (write(DAMAGED + id, read(PLAY + id))) write(PLAY + id, null);
  notify(
    t("Your saved game was damaged, so it has been set aside and this is a new deal. {cause}", { cause }),
  );
}
