// The one way to reach the engine: in this browser once it runs here, and until then over HTTP.

import { t } from "../language.js";
import { home, warn } from "../page.js";
import { noteOpening, recall } from "./cache.js";
import { startEngine } from "./local.js";

const PATIENCE = 8000;
const LONGEST_PAUSE = 3000;
const MOST_STARTS = 3; // A device that keeps failing to start the engine is better off with the server.
const UNREACHED = t("The server can’t be reached. Your game is kept. Trying again…");
const STOPPED = t("Something went wrong. Your game is kept. Trying again…");
const UNFIT = t("This browser can’t play offline. Your game is kept. Waiting for the server…");

const site = document.documentElement.dataset;
/** Whether the site is plain files, with no server to ask. */
export const serverless = "serverless" in site;

/** @type {LocalEngine | undefined} */
let local;
/** @type {Promise<void> | undefined} */
let waking;
let failedStarts = 0;

/** Start the engine in this browser, if the site offers that. The page's `data-engine` then says how it went. */
export function wakeEngine() {
  const { runtime } = site;
  if (!runtime) return;
  /** @param {number} detail */
  const onProgress = (detail) => document.dispatchEvent(new CustomEvent("engine-bytes", { detail }));
  waking ??= startEngine(runtime, onProgress)
    .then((engine) => {
      local = engine;
      return local ? "local" : "unfit";
    })
    .catch(() => {
      if (serverless || ++failedStarts < MOST_STARTS) waking = undefined;
      return "remote";
    })
    .then((engine) => {
      site.engine = engine;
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

/** The engine is there, but cannot answer now. */
export class Unavailable extends Error {}

/**
 * Ask once. Any error but a Refusal means that no answer came.
 * @template {keyof Answers} Route
 * @param {Route} route @param {any} question @param {AbortSignal} [signal] Says that the answer is not wanted.
 * @param {number} patience How long the server has. This browser's engine has as long as it needs.
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, question, signal, patience = PATIENCE) {
  const body = JSON.stringify(question);
  const known = await recall(`${route} ${body}`);
  if (known) return noteOpening(`${route} ${body}`, known);
  const [status, answer] = await reach(route, body, signal, patience);
  const repeatable = route !== "deal" || question.daily;
  if (status === 200) return noteOpening(repeatable && `${route} ${body}`, answer);
  // A proxy's own errors must not pass for the engine's, or a sound save would be called damaged.
  if ([400, 413, 422].includes(status) && answer.error) throw new Refusal(answer);
  throw new Unavailable(answer.error);
}

/** @param {string} route @param {string} body @param {AbortSignal | undefined} signal @param {number} patience @returns {Promise<Answer>} */
async function reach(route, body, signal, patience) {
  async function here() {
    await wakeEngine();
    if (!local) throw new Error("The engine does not run here.");
    return local.answer(route, body, signal);
  }
  async function there() {
    if (serverless || signal?.aborted) throw new Unavailable(t("The coach was interrupted. Ask again."));
    return askServer(route, body, signal, patience);
  }
  if (local || serverless) return here().catch(there);
  if (!navigator.serviceWorker?.controller) return there();
  // A browser that keeps the site has the engine too, which may well start before a poor network answers.
  const answered = new AbortController();
  const started = async () => {
    await wakeEngine();
    answered.signal.throwIfAborted();
    return here();
  };
  return Promise.any([there(), started()])
    .catch(({ errors: [fromServer] }) => Promise.reject(fromServer))
    .finally(() => answered.abort());
}

/** @param {string} route @param {string} body @param {AbortSignal | undefined} wanted @param {number} patience @returns {Promise<Answer>} */
async function askServer(route, body, wanted, patience) {
  const asking = new AbortController();
  const { signal } = asking;
  const late = new Unavailable(t("The coach is taking too long. Ask again in a moment."));
  const timer = setTimeout(() => asking.abort(late), patience);
  wanted?.addEventListener("abort", () => asking.abort(), { signal });
  const early = route === "deal" && window.earlyDeal?.body === body && window.earlyDeal.response;
  if (route === "deal") window.earlyDeal = undefined;
  try {
    const headers = { "Content-Type": "application/json" };
    const response =
      (await early) || (await fetch(`${home}/api/v1/${route}`, { method: "POST", headers, body, signal }));
    return [response.status, await response.json()];
  } catch (error) {
    throw signal.reason ?? error;
  } finally {
    clearTimeout(timer);
  }
}

function trouble() {
  if (!serverless) return site.engine === "unfit" ? UNFIT : UNREACHED;
  return local ? STOPPED : ""; // Until the engine has come, arrival.js does the telling.
}

/**
 * Ask until the engine answers, or until the answer is no longer wanted.
 * @template {keyof Answers} Route
 * @param {Route} route @param {unknown} question @param {() => void} onMiss
 * @returns {Promise<Answers[Route]>} It never settles if the answer stops being wanted.
 */
export async function insist(route, question, wanted = () => true, onMiss = () => {}) {
  try {
    for (let pause = 250; wanted(); pause = Math.min(pause * 2, LONGEST_PAUSE)) {
      try {
        return await ask(route, question);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        // One miss is common when a server restarts, and not worth a word.
        if (pause > 250) {
          warn(trouble());
          onMiss();
        }
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  } finally {
    warn("");
  }
  return new Promise(() => {});
}
