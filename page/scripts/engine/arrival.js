// On a site with no server, a question has to wait for the engine. This shows how far that has come.

import { find, make } from "../frame/elements.js";
import { fitMessages } from "../frame/messages.js";
import { t } from "../words/language.js";
import { engineState } from "./device.js";
import { sayTrouble } from "./trouble.js";

const FETCHING = t("Fetching the game. This happens only once.");
const STARTING = t("Setting up the table…");
const UNNOTICED = 400; // Milliseconds. A shorter wait is not announced.

/** @type {Set<AbortSignal>} */
const waits = new Set();
const words = make("p");
const bar = make("progress", { "aria-label": t("Loading") });
let bytes = 0;

function show() {
  const panel = find("#arrival");
  bar.max = Number(panel.dataset.bytes);
  const fetching = bytes < bar.max && !navigator.serviceWorker?.controller;
  if (fetching) bar.value = bytes;
  else bar.removeAttribute("value");
  const text = waits.size ? (fetching ? FETCHING : STARTING) : "";
  if (words.textContent === text) return;
  words.textContent = text;
  panel.replaceChildren(...(text ? [words, bar] : []));
  fitMessages();
}

/** @param {AbortSignal} until */
export function explainWait(until) {
  const timer = setTimeout(() => waits.add(until) && show(), UNNOTICED);
  until.addEventListener("abort", () => {
    clearTimeout(timer);
    waits.delete(until);
    show();
  });
}

export function followArrival() {
  let upgraded = false;
  document.addEventListener("engine-bytes", (event) => {
    bytes += /** @type {CustomEvent} */ (event).detail;
    show();
  });
  document.addEventListener("engine", () => {
    bytes = 0;
    const state = engineState();
    // Cards may be on the table already, with no question yet to find this out.
    if (state === "unfit" || state === "crashed") sayTrouble();
    if (state === "remote" && upgraded) location.reload(); // This version's files have left the host.
  });
  navigator.serviceWorker?.addEventListener("controllerchange", () => {
    upgraded = true;
  });
}
