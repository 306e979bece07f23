// The one way in which the table reaches the engine.

import { root, warn } from "./page.js";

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

/** The server is there, but cannot answer now. */
export class Unavailable extends Error {
  /** @param {{error: string, reason?: string}} answer */
  constructor({ error, reason }) {
    super(error);
    this.reason = reason;
  }
}

/**
 * Ask once. Any error but a Refusal means that no answer came.
 * @param {string} route @param {unknown} question @returns {Promise<any>}
 */
export async function ask(route, question, signal = AbortSignal.timeout(PATIENCE)) {
  const response = await fetch(`${root}/api/v1/${route}`, {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(question),
    signal,
  });
  const answer = await response.json();
  if (response.ok) return answer;
  // A proxy's own errors must not pass for the engine's, or a sound save would be called damaged.
  if ([400, 413, 422].includes(response.status) && answer.error) throw new Refusal(answer);
  throw new Unavailable(answer);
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
        // One miss is common when a server restarts, and not worth a word.
        if (pause > 250) warn("The server can’t be reached. Your game is kept. Trying again…");
        await new Promise((resolve) => setTimeout(resolve, pause));
      }
    }
  } finally {
    warn("");
  }
}
