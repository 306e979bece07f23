// The player's settings, shared by every solitaire.

import { keepValue, SETTINGS, valueAt } from "./local.js";

/** @param {string} name @returns {string | boolean | undefined} */
export const setting = (name) => valueAt(SETTINGS)?.[name];

/** @param {string} name @param {string | boolean} value */
export function changeSetting(name, value) {
  keepValue(SETTINGS, { ...valueAt(SETTINGS), [name]: value });
  document.dispatchEvent(Object.assign(new CustomEvent("setting", { detail: name }), { value }));
}
