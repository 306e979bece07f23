// Has the site kept for play with no network, and says whether it is: always in the Menu, and once in the bar.

import { button, find } from "../frame/elements.js";
import { notify } from "../frame/messages.js";
import { root } from "../frame/site.js";
import { t, term } from "../words/language.js";
import { startAgain } from "./crashes.js";
import { engineState } from "./device.js";

const READY = t("Ready to play offline.");
const { dataset, classList } = document.documentElement;

/** The service worker fetches whatever has gone missing, and then says whether all is there. @returns {Promise<boolean>} */
async function isKept() {
  const { controller, ready } = navigator.serviceWorker;
  // Both try again what a lost connection has broken off. A worker that has retired must not be called back.
  (controller ? ready : navigator.serviceWorker.register(`${root}/service-worker.js`))
    .then((keeper) => keeper.update())
    .catch(() => {});
  const { active } = await ready;
  if (!active) return false;
  const { port1, port2 } = new MessageChannel();
  active.postMessage(dataset.version, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** @type {Feature} */
export function start() {
  const keeper = navigator.serviceWorker;
  let known = Boolean(keeper?.controller);
  /** @param {(Node | string)[]} parts */
  const say = (...parts) => find("#readiness").replaceChildren(...parts);

  async function show() {
    if (engineState() === "crashed") {
      const again = button({ label: term("button", "Try again"), run: startAgain });
      return say(t("Offline play is off, because starting it closed this page."), " ", again);
    }
    if (engineState() === "unfit" || !keeper) return say(t("This browser can’t play offline."));
    if (engineState() !== "local" || !(await isKept())) return say();
    say(READY);
    if (!known && !classList.contains("telling")) notify(READY);
    known = true;
  }

  if (!dataset.runtime) return {};
  document.addEventListener("engine", show);
  keeper?.addEventListener("controllerchange", show);
  addEventListener("online", show);
  // Another project on this origin can empty the caches at any time.
  find("[data-do=menu]").addEventListener("click", show);
  show();
  return {};
}
