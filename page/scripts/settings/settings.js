// The player's settings, shared by every game.

import { find } from "../page.js";
import { FORMAT, parse, read, SETTINGS, write } from "../storage/store.js";

/** @type {Record<string, string | boolean>} What could not be stored still holds for this visit. */
const unsaved = {};

/** @param {string} name @returns {string | boolean | undefined} */
export const setting = (name) => unsaved[name] ?? parse(read(SETTINGS))?.[name];

/** Whether the score, the timer or the move count shows. In a game with a score they do unless switched off. @param {string} name */
export const isShown = (name) => (setting(name) ?? "usual" in find(".score").dataset) === true;

/** This game's way of playing: the player's choice, or else the game's own. @returns {import("../board/taps.js").Way} */
export function wayOfPlaying() {
  const { game, way } = find(".table").dataset;
  const known = /** @type {const} */ (["choose", "one-tap"]);
  return known.find((each) => each === setting(`taps-${game}`)) ?? (way === "one-tap" ? way : "choose");
}

/** @param {string} name @param {string | boolean} value */
export function changeSetting(name, value) {
  const kept = write(SETTINGS, JSON.stringify({ ...parse(read(SETTINGS)), format: FORMAT, [name]: value }));
  if (kept) delete unsaved[name];
  else unsaved[name] = value;
  document.dispatchEvent(Object.assign(new CustomEvent("setting", { detail: name }), { value }));
}
