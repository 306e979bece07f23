// The one way to the browser's storage, which may be blocked or full. Only early.js reads it for itself.

export const FORMAT = 1;
export const PLAY = "demilune.play.";
export const CURRENT = "demilune.current.";
export const CHOICES = "demilune.choices.";
export const PUZZLES = "demilune.puzzles.";
export const DAMAGED = "demilune.damaged.";
export const SETTINGS = "demilune.settings";
const ROOM = 5_000_000; // Characters: about what browsers give a site.

/** @typedef {"localStorage" | "sessionStorage"} StorageArea */

let reportFailure = () => {};

/** Settled by the first write that storage will not take. @type {Promise<void>} */
export const writeFailed = new Promise((resolve) => {
  reportFailure = resolve;
});

/** Whether a later release wrote this. @param {any} value */
export const isNewer = (value) => value?.format > FORMAT || value?.record?.format > FORMAT;

/** @param {string | null} text @returns {any} */
export function parse(text) {
  try {
    return JSON.parse(text ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {StorageArea} area */
export function read(key, area = "localStorage") {
  try {
    return window[area].getItem(key);
  } catch {
    return null;
  }
}

/**
 * Store a value, or remove it with null, and say whether that worked. Newer data is never touched.
 * @param {string} key @param {string | null} value @param {StorageArea} area
 */
export function write(key, value, area = "localStorage") {
  if (isNewer(parse(read(key, area)))) return false;
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, value);
    return true;
  } catch {
    reportFailure();
    return false;
  }
}

/** Make all of the changes or none, and say which. @param {Map<string, string>} changes */
export function writeAll(changes) {
  /** @type {[string, string | null][]} */
  const done = [];
  try {
    for (const [key, text] of changes) {
      const before = localStorage.getItem(key);
      localStorage.setItem(key, text);
      done.push([key, before]);
    }
    return true;
  } catch {
    // Undone in reverse, each step returns to a state that fitted.
    for (const [key, before] of done.reverse()) write(key, before);
    return false;
  }
}

/** What follows the prefix, in each stored key that has it. @param {string} prefix */
export function storedUnder(prefix) {
  try {
    return Object.keys(localStorage).flatMap((key) =>
      key.startsWith(prefix) ? key.slice(prefix.length) : [],
    );
  } catch {
    return [];
  }
}

/** The share of the browser's storage that is in use. */
export const fullness = () =>
  storedUnder("").reduce((size, key) => size + key.length + (read(key)?.length ?? 0), 0) / ROOM;
