// On a site with no server, the first board has to wait for the engine. This shows how far that has come.

import { t } from "../language.js";
import { find } from "../page.js";

const WORDS = {
  fetching: t("Fetching the game. This happens only once."),
  starting: t("Setting up the table…"),
  remote: t("The game can’t be fetched. Check your connection. Trying again…"),
  unfit: t(
    "This browser can’t run the game, which needs WebAssembly. Try another browser, or update this one.",
  ),
};

export function showArrival() {
  const { dataset } = document.documentElement;
  const panel = document.querySelector("#arrival");
  if (!panel) return; // The board has come already.
  const words = find("p", panel);
  const bar = /** @type {HTMLProgressElement} */ (find("progress", panel));
  let bytes = 0;

  /** @param {keyof typeof WORDS} stage */
  function show(stage) {
    if (words.textContent !== WORDS[stage]) words.textContent = WORDS[stage];
    bar.hidden = stage === "unfit" || stage === "remote";
    if (stage === "fetching") bar.value = bytes;
    else bar.removeAttribute("value");
  }

  document.addEventListener("engine-bytes", (event) => {
    bytes += /** @type {CustomEvent} */ (event).detail;
    show(bytes < bar.max && !navigator.serviceWorker?.controller ? "fetching" : "starting");
  });
  document.addEventListener("engine", () => {
    bytes = 0;
    if (dataset.engine === "unfit" || dataset.engine === "remote") show(dataset.engine);
  });
  show("starting");
  panel.removeAttribute("hidden");
}
