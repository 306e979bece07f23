// The engine on the player's device. It is started twice, for moves and for the coach, so that neither waits.

import { simd } from "wasm-feature-detect";
import { serverless } from "../frame/site.js";
import { LANGUAGE } from "../words/language.js";
import { hasCrashed } from "./crashes.js";
import { dropSnapshot, filesToStart, keepSnapshot } from "./files.js";
import { EngineWorker } from "./worker.js";

/** @typedef {"local" | "unfit" | "crashed" | "remote"} State It runs, cannot run, closed the tab last time, or did not come. */

const MOST_STARTS = 3; // A device that keeps failing to start the engine is better off with the server.
// How long each worker may be silent while it owes an answer. The coach's says now and then that it is busy.
const SILENCE = { moves: 4000, coach: 15_000 };

const site = document.documentElement.dataset;

/** @type {((route: string) => EngineWorker) | undefined} Once the engine has started. */
let workerFor;
/** @type {Promise<void> | undefined} */
let waking;
let failedStarts = 0;

/** How the last start went, if there has been one. */
export const engineState = () => /** @type {State | undefined} */ (site.engine);

/** Start the engine, if the site offers it. The document's "engine" event says that its state has changed. */
export function wakeEngine() {
  if (!site.runtime) return;
  waking ??= start()
    .catch(() => {
      if (serverless || ++failedStarts < MOST_STARTS) waking = undefined;
      return "remote";
    })
    .then((state) => {
      site.engine = state;
      document.dispatchEvent(new Event("engine"));
    });
  return waking;
}

/** @returns {Promise<State>} */
async function start() {
  // The solvers need SIMD, though Python itself does not.
  if (!window.WebAssembly || !(await simd())) return "unfit";
  if (await hasCrashed()) return "crashed";
  const files = filesToStart((detail) => document.dispatchEvent(new CustomEvent("engine-bytes", { detail })));
  await files["pyodide.asm.wasm"]; // Most of the download. A worker has nothing to do without it.
  const [moves, coach] = [new EngineWorker(files, SILENCE.moves), new EngineWorker(files, SILENCE.coach)];
  const { unfit, snapshot, forCoach } = await moves.start().catch(async (error) => {
    moves.end("The engine did not start.");
    await dropSnapshot(); // In case that is at fault.
    throw error;
  });
  if (unfit) {
    moves.end("This browser cannot compile the engine.");
    return "unfit";
  }
  if (snapshot) {
    files.snapshot = Promise.resolve(snapshot);
    keepSnapshot(snapshot);
  }
  coach.start().catch(() => {}); // The first question will try again.
  workerFor = (route) => (forCoach.includes(route) ? coach : moves);
  return "local";
}

/** Whether the worker for this question is ready now. @param {string} route */
export const isRunning = (route) => Boolean(workerFor?.(route).running);

/** Whether the engine has started, or may be expected to soon: a browser that keeps the site has its files. */
export const isAtHand = () =>
  Boolean(workerFor) || serverless || (!engineState() && Boolean(navigator.serviceWorker?.controller));

/** It starts whatever is not running. @param {string} route @param {string} body @param {AbortSignal} [signal] */
export async function askDevice(route, body, signal) {
  await wakeEngine();
  if (!workerFor) throw new Error("The engine does not run here.");
  return workerFor(route).answer(`${LANGUAGE}/${route}`, body, signal);
}
