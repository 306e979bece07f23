// The options and the kind of deal that the player last chose.

import { find } from "../frame/elements.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { CHOICES, CURRENT, keepValue, read, valueAt } from "../storage/local.js";
/** @typedef {{options?: Options, kind?: string, given?: boolean}} Choices `given` if the player did not make them. */

/** @returns {Choices} */
export const lastChoices = () => valueAt(CHOICES + SOLITAIRE) ?? {};

/** @param {Choices} choices */
export const rememberChoices = (choices) => keepValue(CHOICES + SOLITAIRE, choices);

/** A newcomer's level and kind of deal last until they choose others. */
export function welcome() {
  if (read(CURRENT + SOLITAIRE) || read(CHOICES + SOLITAIRE)) return;
  rememberChoices({ ...JSON.parse(find("script[data-first]").dataset.first ?? ""), given: true });
}
