// Games saved in the browser. Each play has a key of its own, so no game overwrites another.

import { notify } from "./page.js";

export const FORMAT = 1;
const PLAY = "demilune.play.";
const CURRENT = "demilune.current.";
const DAMAGED = "demilune.damaged.";

let warned = false;

/** @param {string} key @param {"localStorage" | "sessionStorage"} where */
export function read(key, where = "localStorage") {
  try {
    return window[where].getItem(key);
  } catch {
    return null;
  }
}

/**
 * Store a value, or remove it with null, and say whether that worked.
 * @param {string} key @param {string | null} value @param {"localStorage" | "sessionStorage"} where
 */
export function write(key, value, where = "localStorage") {
  try {
    if (value === null) window[where].removeItem(key);
    else window[where].setItem(key, value);
    return true;
  } catch {
    if (!warned) notify("This browser’s storage is full or blocked. You can play on, but nothing is saved.");
    warned = true;
    return false;
  }
}

/** @param {string | null} text @returns {any} */
export function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {any} play @returns {play is Play} */
export const isPlay = (play) =>
  play?.format === FORMAT &&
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

/** @param {string | undefined} id */
export function load(id) {
  const play = parse(read(PLAY + id));
  return isPlay(play) ? play : null;
}

/** Every readable play, the latest first. */
export function allPlays() {
  try {
    const ids = Object.keys(localStorage).filter((key) => key.startsWith(PLAY));
    return ids.flatMap((key) => load(key.slice(PLAY.length)) ?? []).sort((a, b) => b.updated - a.updated);
  } catch {
    return [];
  }
}

/** This tab's game, or else the one last played in any tab. @param {string} game */
export function current(game) {
  const ids = [read(CURRENT + game, "sessionStorage"), read(CURRENT + game)];
  const id = ids.find((id) => id && read(PLAY + id) !== null);
  if (!id) return null;
  const play = parse(read(PLAY + id));
  if (play?.format > FORMAT || play?.record?.format > FORMAT) {
    notify("Your saved game comes from a newer Demilune. It is untouched, and this is a new deal.");
  } else if (isPlay(play) && play.id === id && play.record.game === game) {
    return play;
  } else {
    setAside(id);
  }
  return null;
}

/** @param {Play} play */
export function save(play) {
  const stored = read(PLAY + play.id);
  // If another tab has moved on in this game, both go on, as two games.
  if (stored !== null && parse(stored)?.revision !== play.revision) play.id = newId();
  const saved = { ...play, revision: play.revision + 1, updated: Date.now() };
  if (!write(PLAY + play.id, JSON.stringify(saved))) return;
  Object.assign(play, saved);
  write(CURRENT + play.record.game, play.id);
  write(CURRENT + play.record.game, play.id, "sessionStorage");
}

/** Forget a deal in which no tab has made a move. @param {Play} play */
export function dropUntouched(play) {
  if (load(play.id)?.record.moves.length === 0) write(PLAY + play.id, null);
}

/** Keep a damaged save where it does no harm. @param {string} id */
export function setAside(id, cause = "") {
  if (write(DAMAGED + id, read(PLAY + id))) write(PLAY + id, null);
  notify(`Your saved game was damaged, so it has been set aside and this is a new deal. ${cause}`);
}
