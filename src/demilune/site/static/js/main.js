// Starts the table, and ties the controls around it to the game.

import { Hand } from "./board/hand.js";
import { listenToPointer } from "./board/pointer.js";
import { Table } from "./board/table.js";
import { keepOpening } from "./engine/cache.js";
import { serverless, wakeEngine } from "./engine/transport.js";
import { seatControls } from "./game/controls.js";
import { begin, firstGame } from "./game/dealer.js";
import { Session } from "./game/session.js";
import { t } from "./language.js";
import { find, findDialog, fitMessages, listenToDialogs, notify } from "./page.js";
import { writeFailed } from "./storage/store.js";

// Modules that are fetched only once the board is playable. Each one's `seat` gives its commands.
const EXTRAS = [
  () => import("./game/turns.js"),
  () => import("./board/answers.js"),
  () => import("./board/shuffle-preview.js"),
  () => import("./coach/coach.js"),
  () => import("./stats/clock.js"),
  () => import("./settings/settings-dialog.js"),
  () => import("./coach/lesson.js"),
  () => import("./access/keyboard.js"),
  () => import("./share/share.js"),
  () => import("./today/today-dialog.js"),
  () => import("./contact/contact-dialog.js"),
  () => import("./game/autoplay.js"),
  () => import("./board/stray-input.js"),
  () => import("./board/pile-numbers.js"),
  () => import("./storage/persist.js"),
  () => import("./engine/readiness.js"),
];

const course = () => import("./puzzles/course.js");

/** @type {Commands} */
const commands = { menu: () => findDialog("#menu").showModal() };

/** @param {string} name @param {number} [pressed] */
async function obey(name, pressed) {
  if (!commands[name]) await started;
  try {
    await commands[name](pressed);
  } catch (error) {
    const run = () => location.reload();
    notify(t("That part of the page didn’t load. Your game is kept."), { label: t("Reload"), run });
    if (commands[name]) throw error;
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
  const pose = linked && (await (await course().catch(() => {}))?.linkedExercise(parts));
  Object.assign(commands, seatControls(parts), {
    new: async () => (await import("./game/new-game.js")).offerNewGame(session),
    course: async () => (await course()).overview(parts),
    "first-lesson": async () => (await course()).firstLesson(parts),
  });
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

  // Fetched now, while the server is known to be there. Play goes on without any that does not come.
  Promise.allSettled([import("./game/new-game.js"), import("./game/ending.js")]);
  const extras = EXTRAS.map(async (fetchExtra) =>
    Object.assign(commands, (await fetchExtra().catch(() => {}))?.seat(parts)),
  );
  await Promise.all(extras);
  if (/** @type {any} */ (navigator).connection?.saveData) return;
  wakeEngine();
  addEventListener("online", wakeEngine);
}

writeFailed.then(() =>
  notify(t("This browser’s storage is full or blocked. You can play on, but nothing is saved.")),
);
addEventListener("resize", fitMessages);
listenToDialogs();
if (serverless) import("./engine/arrival.js").then(({ showArrival }) => showArrival());
if (serverless || navigator.serviceWorker?.controller) wakeEngine();
// Nothing is awaited at the top of a module. Safari would run the modules that import this one too early.
const started = start();
