// The one way to reach the engine: on this device once it runs here, and until then over HTTP.

import { warn } from "../frame/messages.js";
import { serverless } from "../frame/site.js";
import { t } from "../words/language.js";
import { explainWait } from "./arrival.js";
import { noteOpening, recall } from "./cache.js";
import { askDevice, engineState, isAtHand, isRunning, wakeEngine } from "./device.js";
import { askBuild } from "./first-deals.js";
import { askServer, Unavailable } from "./server.js";
import { sayTrouble, trouble } from "./trouble.js";

const PATIENCE = 8000;
const LONGEST_PAUSE = 3000;

/** The engine understood, and said no. */
export class Refusal extends Error {
  /** @param {{error: string, rule?: string, number?: number}} answer */
  constructor({ error, rule, number }) {
    super(error);
    this.rule = rule;
    this.number = number;
  }
}

/**
 * Ask once. Any error but a Refusal means that no answer came.
 * @template {keyof Answers} Route
 * @param {Route} route @param {any} question @param {AbortSignal} [signal] Says that the answer is not wanted.
 * @param {number} patience How long the server has. This device's engine has as long as it stays at work.
 * @returns {Promise<Answers[Route]>}
 */
export async function ask(route, question, signal, patience = PATIENCE) {
  const body = JSON.stringify(question);
  const known = await recall(`${route} ${body}`);
  if (known) return noteOpening(`${route} ${body}`, known);
  const [status, answer] = await reach(route, body, signal, patience);
  const repeatable = route !== "deal" || question.daily;
  if (status === 200) return noteOpening(repeatable && `${route} ${body}`, answer);
  throw status < 500 ? new Refusal(answer) : new Unavailable(answer.error);
}

/** @param {string} route @param {string} body @param {AbortSignal | undefined} signal @param {number} patience @returns {Promise<Answer>} */
async function reach(route, body, signal, patience) {
  if (!isRunning(route)) return firstAnswer(route, body, signal, patience);
  try {
    return await askDevice(route, body, signal);
  } catch {
    signal?.throwIfAborted();
    sayTrouble();
    return firstAnswer(route, body, signal, patience).finally(() => warn(""));
  }
}

/** The host's, or that of an engine that is starting here, whichever comes first. @type {typeof reach} */
async function firstAnswer(route, body, signal, patience) {
  signal?.throwIfAborted();
  const race = new AbortController();
  signal?.addEventListener("abort", () => race.abort(), { signal: race.signal });
  const fromDevice = isAtHand() ? askDevice(route, body, race.signal) : undefined;
  if (serverless && engineState() !== "local") explainWait(race.signal);
  async function fromServer() {
    const { answer, version } = await askServer(route, body, race.signal, patience);
    if (engineState() === "remote") wakeEngine(); // Its download was cut off, and the server is back.
    // After an upgrade the server may answer in a way that this page cannot read.
    return fromDevice && version !== document.documentElement.dataset.version ? fromDevice : answer;
  }
  async function fromBuild() {
    const answer = await askBuild(route, body);
    if (engineState()) throw new Error("Cards must not hide that no engine is coming.");
    return answer;
  }
  try {
    return await Promise.any([serverless ? fromBuild() : fromServer(), fromDevice ?? []].flat());
  } catch (failures) {
    if (engineState() === "local") throw new Unavailable(t("The coach was interrupted. Ask again."));
    if (serverless) throw new Unavailable(trouble());
    throw /** @type {AggregateError} */ (failures).errors[0];
  } finally {
    race.abort();
  }
}

/**
 * Ask until the engine answers, or until the answer is no longer wanted.
 * @template {keyof Answers} Route
 * @param {Route} route @param {unknown} question @param {() => void} onMiss
 * @returns {Promise<Answers[Route]>} It never settles if the answer stops being wanted.
 */
export async function keepAsking(route, question, wanted = () => true, onMiss = () => {}) {
  try {
    for (let pause = 250; wanted(); pause = Math.min(pause * 2, LONGEST_PAUSE)) {
      try {
        return await ask(route, question);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        // One miss is common when a server restarts, and not worth a word.
        if (pause > 250) {
          sayTrouble();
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
