// Starts the table, and ties the controls around it to the game.

import { Hand } from "./board/hand.js";
import { listenToPointer } from "./board/pointer.js";
import { Table } from "./board/table.js";
import { showArrival } from "./engine/arrival.js";
import { keepOpening } from "./engine/cache.js";
import { wakeEngine } from "./engine/device.js";
import { seatControls } from "./game/controls.js";
import { begin, firstGame } from "./game/dealer.js";
import { Session } from "./game/session.js";
import { t } from "./language.js";
import { find, findDialog, fitMessages, listenToDialogs, notify, serverless } from "./page.js";
import { writeFailed } from "./storage/store.js";

const LONGEST_PAUSE = 3000;

/** @type {Commands} */
const commands = { menu: () => findDialog("#menu").showModal() };

let misses = 0;

/** A browser may remember a failed import for ever, so each try has an address of its own. @returns {Promise<typeof import("./extras.js")>} */
async function fetchExtras() {
  try {
    return await import(new URL(`extras.js${misses ? `?again=${misses}` : ""}`, import.meta.url).href);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    await new Promise((resolve) => setTimeout(resolve, Math.min(250 * ++misses, LONGEST_PAUSE)));
    return fetchExtras();
  }
}

/** @param {string} name @param {number} [pressed] */
async function obey(name, pressed) {
  const reload = { label: t("Reload"), run: () => location.reload() };
  if (!commands[name] && misses > 1)
    return notify(t("That part of the page didn’t load. Your game is kept."), reload);
  try {
    if (!commands[name]) await started;
    await commands[name](pressed);
  } catch (error) {
    notify(t("Something went wrong. Your game is kept."), reload);
    throw error;
  }
}

/** Put the first board on the table, and then fetch the rest. */
async function start() {
  const opening = await firstGame();
  const session = new Session(opening.play, opening.view);
  const table = new Table(find(".board"));
  const parts = { session, table, hand: new Hand(session, table), obey };
  // A link to a puzzle or a lesson must not show the game first.
  const linked = /[?&](puzzle|lesson)(=|&|$)/i.test(location.search);
  const pose = linked && (await (await fetchExtras()).linkedExercise(parts));
  Object.assign(commands, seatControls(parts));
  const keepTable = () => session.fresh && !session.play.copy && keepOpening(session.record, session.view);
  session.onView(keepTable);
  navigator.serviceWorker?.addEventListener("controllerchange", keepTable);
  listenToPointer(session, table, parts.hand);
  document.addEventListener("click", ({ target, timeStamp }) => {
    const name = target instanceof Element && target.closest("[data-do]")?.getAttribute("data-do");
    if (name) obey(name, timeStamp);
  });
  document.querySelector("#arrival")?.remove();
  find(".table").classList.remove("arriving");
  begin(session, opening);
  if (pose) pose();

  Object.assign(commands, (await fetchExtras()).seatExtras(parts));
  misses = 0;
  if (/** @type {any} */ (navigator).connection?.saveData) return;
  wakeEngine();
  addEventListener("online", wakeEngine);
}

writeFailed.then(() =>
  notify(t("This browser’s storage is full or blocked. You can play on, but nothing is saved.")),
);
addEventListener("resize", fitMessages);
listenToDialogs();
if (serverless) showArrival();
if (serverless || navigator.serviceWorker?.controller) wakeEngine();
// Nothing is awaited at the top of a module. Safari would run the modules that import this one too early.
const started = start();
