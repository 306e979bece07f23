// On a site with no server, the first board has to wait for the engine. This shows how far that has come.

import { find } from "../frame/elements.js";
import { t } from "../words/language.js";
import { engineState } from "./device.js";

const WORDS = {
  fetching: t("Fetching the game. This happens only once."),
  starting: t("Setting up the table…"),
};

export function showArrival() {
  const panel = find("#arrival");
  const words = find("p", panel);
  const bar = /** @type {HTMLProgressElement} */ (find("progress", panel));
  let [bytes, upgraded] = [0, false];

  /** @param {keyof typeof WORDS} stage */
  function show(stage) {
    if (words.textContent !== WORDS[stage]) words.textContent = WORDS[stage];
    panel.hidden = false;
    if (stage === "fetching") bar.value = bytes;
    else bar.removeAttribute("value");
  }

  document.addEventListener("engine-bytes", (event) => {
    bytes += /** @type {CustomEvent} */ (event).detail;
    show(bytes < bar.max && !navigator.serviceWorker?.controller ? "fetching" : "starting");
  });
  document.addEventListener("engine", () => {
    bytes = 0;
    const state = engineState();
    panel.hidden = state !== "local";
    if (state === "remote" && upgraded) location.reload(); // This version's files have left the host.
  });
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    upgraded = true;
  });
  show("starting");
}
