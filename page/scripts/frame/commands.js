// Named commands. A `data-do` button, a key and another feature all ask for the same thing by its name.

import { t } from "../words/language.js";
import { make } from "./elements.js";
import { notify } from "./messages.js";

/** @type {Commands} */
const commands = {};
/** @type {() => unknown} Waits for the features that are still on their way, or throws if they are not coming. */
let whenLoaded = () => {};

/** @param {Commands} more */
export const addCommands = (more) => Object.assign(commands, more);

/** @param {() => unknown} wait */
export function expectCommands(wait) {
  whenLoaded = wait;
}

/** A fault that the player can be told more of than that there was one. */
export class Explained extends Error {}

/** @param {string} name @param {unknown} [given] A press gives its timestamp. */
export async function runCommand(name, given) {
  try {
    if (!commands[name]) await whenLoaded();
    await commands[name](given);
  } catch (error) {
    const words = error instanceof Explained ? error.message : t("Something went wrong. Your game is kept.");
    notify(words, { label: t("Reload"), run: () => location.reload() });
    if (!(error instanceof Explained)) throw error;
  }
}

/** @param {string} name @param {string} label @returns {Offer} */
export const offerOf = (name, label) => ({ label, run: () => runCommand(name) });

/** @param {string} name @param {string} label */
export const commandButton = (name, label) =>
  make("button", { type: "button", class: "button", "data-do": name }, label);

export function listenToButtons() {
  document.addEventListener("click", ({ target, timeStamp }) => {
    const name = target instanceof Element && target.closest("[data-do]")?.getAttribute("data-do");
    if (name) runCommand(name, timeStamp);
  });
}
