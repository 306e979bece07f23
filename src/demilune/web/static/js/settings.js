// The player's settings, shared by every game.

import { FORMAT, parse, read, write } from "./saves.js";

const SETTINGS = "demilune.settings";

/** @type {Record<string, string | boolean>} What could not be stored still holds for this visit. */
const unsaved = {};

/** @param {string} name @returns {string | boolean | undefined} */
export const setting = (name) => unsaved[name] ?? parse(read(SETTINGS))?.[name];

/** @param {string} name @param {string | boolean} value */
export function changeSetting(name, value) {
  const stored = parse(read(SETTINGS));
  const kept =
    !(stored?.format > FORMAT) &&
    write(SETTINGS, JSON.stringify({ ...stored, format: FORMAT, [name]: value }));
  if (kept) delete unsaved[name];
  else unsaved[name] = value;
  document.dispatchEvent(Object.assign(new CustomEvent("setting", { detail: name }), { value }));
}
