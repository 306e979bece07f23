// Says whether the site is ready for play with no network: always in the Menu, and once in the bar.

import { t } from "../language.js";
import { find, notify } from "../page.js";

const READY = t("Ready to play offline.");

/** @type {Seat} */
export function seat() {
  const { dataset, classList } = document.documentElement;
  const keeper = navigator.serviceWorker;
  let known = Boolean(keeper?.controller);

  function show() {
    const ready = dataset.engine === "local" && keeper?.controller;
    const unfit = dataset.engine === "unfit" || !keeper;
    find("#readiness").textContent = ready ? READY : unfit ? t("This browser can’t play offline.") : "";
    if (!ready || known) return;
    known = true;
    if (!classList.contains("telling")) notify(READY);
  }

  if (!dataset.runtime) return {};
  document.addEventListener("engine", show);
  keeper?.addEventListener("controllerchange", show);
  show();
  return {};
}
