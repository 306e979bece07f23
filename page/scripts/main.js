// Starts the table, and then fetches its other features.

import { Table } from "./board/table.js";
import { firstGame } from "./dealing/links.js";
import { inPlaceOf } from "./dealing/switching.js";
import { followArrival } from "./engine/arrival.js";
import { keepOpening } from "./engine/cache.js";
import { wakeEngine } from "./engine/device.js";
import { addCommands, Explained, expectCommands, listenToButtons } from "./frame/commands.js";
import { listenToDialogs, showDialog } from "./frame/dialogs.js";
import { find } from "./frame/elements.js";
import { fitMessages } from "./frame/messages.js";
import { watchSaving } from "./frame/saving.js";
import { savesData, serverless } from "./frame/site.js";
import { startControls } from "./hand/controls.js";
import { Hand } from "./hand/hand.js";
import { listenToPointer } from "./hand/pointer.js";
import { Clock } from "./play/clock.js";
import { followOtherTabs, Session } from "./play/session.js";
import { Sitting } from "./play/sitting.js";
import { t } from "./words/language.js";

const LONGEST_PAUSE = 3000;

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

async function start() {
  const { opening, saved } = await firstGame();
  const session = new Session(new Sitting(opening.game, opening.view));
  const table = new Table(find(".board"));
  const parts = { session, clock: new Clock(session), table, hand: new Hand(session, table) };
  // A link to a puzzle or a lesson must not show the game first.
  const linked = /[?&](puzzle|lesson)(=|&|$)/i.test(location.search);
  const pose = linked && (await (await fetchExtras()).linkedExercise(parts));
  addCommands(startControls(parts));
  const keepTable = () =>
    session.atOwnGame && session.line.fresh && keepOpening(session.line.record, session.line.view);
  session.on("view", keepTable);
  navigator.serviceWorker?.addEventListener("controllerchange", keepTable);
  listenToPointer(session, table, parts.hand);
  listenToButtons();
  followOtherTabs(session);
  find(".table").classList.remove("arriving");
  session.open(session.own, opening.cause);
  inPlaceOf(session, opening, saved);
  if (pose) pose();
  document.documentElement.classList.remove("first-board");

  addCommands((await fetchExtras()).startExtras(parts));
  misses = 0;
  if (savesData) return;
  wakeEngine();
  addEventListener("online", wakeEngine);
}

addEventListener("resize", fitMessages);
listenToDialogs();
watchSaving();
addCommands({ menu: () => showDialog("#menu"), how: () => showDialog("#how") });
if (serverless) followArrival();
if (serverless || navigator.serviceWorker?.controller) wakeEngine();
// Nothing is awaited at the top of a module. Safari would run the modules that import this one too early.
const started = start();
expectCommands(() => {
  if (misses > 1) throw new Explained(t("That part of the page didn’t load. Your game is kept."));
  return started;
});
