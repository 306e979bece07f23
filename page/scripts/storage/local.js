// The browser's localStorage and sessionStorage, which may be blocked or full. early.js reads them for itself.

import { noteSaving } from "./failures.js";

export const CURRENT = "demilune.current.";
export const CHOICES = "demilune.choices.";
export const PUZZLES = "demilune.puzzles.";
export const BALANCE = "demilune.balance.";
export const DAMAGED = "demilune.damaged.";
export const SETTINGS = "demilune.settings";
const FORMAT = 1;

/** @typedef {"localStorage" | "sessionStorage"} StorageArea */

/** @type {Map<string, string>} What could not be kept. It holds for this visit, and is tried again. */
const unkept = new Map();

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

/** Store a text, or remove it with null, and say whether that worked. @param {string} key @param {string | null} text @param {StorageArea} area */
export function write(key, text, area = "localStorage") {
  try {
    if (text === null) window[area].removeItem(key);
    else window[area].setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Store something that the player would miss, so that they are told if it fails. @param {string} key @param {string} text */
export function keep(key, text) {
  unkept.set(key, text);
  keepTheRest();
}

export function keepTheRest() {
  for (const [key, text] of unkept) if (write(key, text)) unkept.delete(key);
  noteSaving("values", !unkept.size);
}

/** A stored object, unless it is damaged or a later release wrote it. @param {string} key @returns {Record<string, any> | undefined} */
export function valueAt(key) {
  const value = parse(unkept.get(key) ?? read(key));
  return value?.constructor === Object && !(value.format > FORMAT) ? value : undefined;
}

/** A later release's value is left untouched. @param {string} key @param {object} value */
export function keepValue(key, value) {
  if (!(parse(read(key))?.format > FORMAT)) keep(key, JSON.stringify({ ...value, format: FORMAT }));
}

/** @param {string} key */
export function dropValue(key) {
  unkept.delete(key);
  if (valueAt(key)) write(key, null);
}

/** Each stored key that begins so. @param {string} prefix */
export function keysUnder(prefix) {
  const keys = new Set(unkept.keys());
  try {
    for (const key of Object.keys(localStorage)) keys.add(key);
  } catch {
    // Blocked storage has no keys.
  }
  return [...keys].filter((key) => key.startsWith(prefix));
}
