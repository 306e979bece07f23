// On a site with no server, the first board has to wait for the engine. This shows how far that has come.

import { find } from "../frame/elements.js";
import { t } from "../words/language.js";
import { startAgain } from "./crashes.js";
import { engineState } from "./device.js";

const WORDS = {
  fetching: t("Fetching the game. This happens only once."),
  starting: t("Setting up the table…"),
  remote: t("The game can’t be fetched. Check your connection. Trying again…"),
  crashed: t("Setting up the table closed this page last time. Closing other tabs may help."),
  unfit: t(
    "This browser can’t run the game, which needs WebAssembly. Try another browser, or update this one.",
  ),
};

export function showArrival() {
  const panel = find("#arrival");
  const words = find("p", panel);
  const bar = /** @type {HTMLProgressElement} */ (find("progress", panel));
  const again = find("button", panel);
  let [bytes, upgraded] = [0, false];

  /** @param {keyof typeof WORDS} stage */
  function show(stage) {
    if (words.textContent !== WORDS[stage]) words.textContent = WORDS[stage];
    bar.hidden = stage !== "fetching" && stage !== "starting";
    again.hidden = stage !== "crashed" && stage !== "remote";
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
    if (state && state !== "local") show(state);
    if (state === "remote" && upgraded) location.reload(); // This version's files have left the host.
  });
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    upgraded = true;
  });
  again.onclick = startAgain;
  show("starting");
  panel.removeAttribute("hidden");
}
