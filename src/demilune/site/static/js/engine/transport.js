// The one way in which the table reaches the engine: over HTTP, or in this browser once it runs here.

import { root, warn } from "../page.js";

const PATIENCE = 8000;
const LONGEST_PAUSE = 3000;
const UNREACHED = "The server can’t be reached. Your game is kept. Trying again…";
const UNFIT = "This browser can’t play offline. Your game is kept. Waiting for the server…";

/** @type {LocalEngine | undefined} */
let local;
/** @type {Promise<void> | undefined} */
let waking;

/** Start the engine in this browser, if the site offers that. Whatever goes wrong, HTTP is still there. */
export function wakeEngine() {
  const { dataset } = document.documentElement;
  const { runtime } = dataset;
  if (!runtime) return;
  waking ??= import("./local.js")
    .then(async ({ startEngine }) => {
      local = await startEngine(runtime);
      return local ? "local" : "unfit";
    })
    .catch(() => "remote")
    .then((engine) => {
      dataset.engine = engine;
      document.dispatchEvent(new Event("engine"));
    });
  return waking;
}

/** The engine understood, and said no. */
export class Refusal extends Error {
  /** @param {{error: string, rule?: string, number?: number}} answer */
  constructor({ error, rule, number }) {
    super(error);
    this.rule = rule;
    this.number = number;
  }
}

/** The server is there, but cannot answer now. */
export class Unavailable extends Error {}

/**
 * Ask once. Any error but a Refusal means that no answer came.
 * @param {string} route @param {unknown} question @returns {Promise<any>}
 */
export async function ask(route, question, signal = AbortSignal.timeout(PATIENCE)) {
  const body = JSON.stringify(question);
  const [status, answer] = (await askHere(route, body)) ?? (await askServer(route, body, signal));
  if (status === 200) return answer;
  // A proxy's own errors must not pass for the engine's, or a sound save would be called damaged.
  if ([400, 413, 422].includes(status) && answer.error) throw new Refusal(answer);
  throw new Unavailable(answer.error);
}

/** @param {string} route @param {string} body */
async function askHere(route, body) {
  try {
    return local?.routes.includes(route) ? await local.answer(route, body) : undefined;
  } catch {
    local = waking = undefined; // It is started again if the server fails too.
    document.documentElement.dataset.engine = "remote";
  }
}

/** @param {string} route @param {string} body @param {AbortSignal} signal @returns {Promise<[number, any]>} */
async function askServer(route, body, signal) {
  const headers = { "Content-Type": "application/json" };
  const early = route === "deal" && window.earlyDeal?.body === body && window.earlyDeal.response;
  if (route === "deal") window.earlyDeal = undefined;
  const response =
    (await early) || (await fetch(`${root}/api/v1/${route}`, { method: "POST", headers, body, signal }));
  return [response.status, await response.json()];
}

/**
 * Ask until the engine answers, or until the answer is no longer wanted.
 * @param {string} route @param {unknown} question @returns {Promise<any>}
 */
export async function insist(route, question, wanted = () => true) {
  try {
    for (let pause = 250; wanted(); pause = Math.min(pause * 2, LONGEST_PAUSE)) {
      try {
        return await ask(route, question);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        // A browser that keeps the site has the engine too, and needs only a moment to start it.
        const kept = navigator.serviceWorker?.controller;
        if (kept) await wakeEngine();
        const unfit = !local && (kept || document.documentElement.dataset.engine === "unfit");
        // One miss is common when a server restarts, and not worth a word.
        if (pause > 250) warn(unfit ? UNFIT : UNREACHED);
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  } finally {
    warn("");
  }
}
