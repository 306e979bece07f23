// Puts questions to the coach, drops the answers that come too late, and keeps the latest winning line.

import { ask, Refusal, Unavailable } from "../engine/transport.js";
import { dismiss, notify } from "../page.js";
import { save } from "../storage/saves.js";
import { parse, read, write } from "../storage/store.js";

/** @import { Session } from "../game/session.js" */
/** @typedef {{start: string, moves: string[], line: Step[], peeked: boolean}} KeptLine */

const LINE = "demilune.line";
const SLOW_ANSWER = 400;
const LONGEST_WAIT = 12_000; // A full queue clears in half of this.
const RETRY = 1500;

/** @type {KeptLine | null} */
let kept = parse(read(LINE, "sessionStorage"));
/** @type {AbortController | undefined} */
let pending;

/** @param {GameRecord} record */
const startOf = (record) => JSON.stringify({ ...record, moves: [] });

/** @param {GameRecord} record @param {Step[]} line A win from the record's end. @param {boolean} peeked */
export function keepLine(record, line, peeked) {
  if (!line.length) return;
  kept = { start: startOf(record), moves: [...record.moves, ...line.map(({ move }) => move)], line, peeked };
  write(LINE, JSON.stringify(kept), "sessionStorage");
}

/** The rest of the kept line, if the record lies on it. @param {GameRecord} record */
export function lineFrom(record) {
  if (kept?.start !== startOf(record)) return;
  const { moves, line, peeked } = kept;
  const left = moves.length - record.moves.length;
  const follows = left > 0 && left <= line.length && record.moves.every((move, at) => move === moves[at]);
  return follows ? { line: line.slice(-left), peeked } : undefined;
}

/** A win after this no longer counts as the player's own. @param {Session} session */
export function noteHelp({ play, view }) {
  if (play.assisted || view.status === "won") return;
  play.assisted = true;
  save(play);
}

/** A signal that ends with the position, or with the player's next question. @param {Session} session */
export function newQuestion(session) {
  pending?.abort();
  pending = new AbortController();
  session.position.addEventListener("abort", pending.abort.bind(pending));
  return pending.signal;
}

/**
 * The coach's answer, or undefined if it is no longer wanted or cannot be had.
 * @param {string} route @param {object} question @param {AbortSignal} signal
 * @param {(text: string) => void} say Told why the answer is slow, or why none will come.
 * @param {() => Promise<unknown>} [fallback] What may answer instead when there is no network.
 */
export async function consult(route, question, signal, say = notify, fallback = undefined) {
  let waiting = false;
  /** @param {string} text */
  const explainWait = (text) => {
    if (!signal.aborted) say(text);
    waiting = true;
  };
  const slow = setTimeout(explainWait, SLOW_ANSWER, "Thinking…");
  const settle = () => waiting && say === notify && dismiss();
  signal.addEventListener("abort", settle);
  try {
    while (!signal.aborted) {
      try {
        const patience = AbortSignal.any([signal, AbortSignal.timeout(LONGEST_WAIT)]);
        const answer = await ask(route, question, patience);
        settle();
        return signal.aborted ? undefined : answer;
      } catch (error) {
        clearTimeout(slow);
        if (signal.aborted) return;
        if (!(error instanceof Unavailable && error.reason === "warming")) {
          const simple = !(error instanceof Unavailable || error instanceof Refusal) && (await fallback?.());
          settle();
          return signal.aborted ? undefined : simple || say(excuse(error));
        }
        explainWait("The coach is warming up, which it does only once. You can play on.");
        await new Promise((resolve) => setTimeout(resolve, RETRY));
      }
    }
  } finally {
    clearTimeout(slow);
    signal.removeEventListener("abort", settle);
  }
}

/** @param {unknown} error */
const excuse = (error) =>
  error instanceof Unavailable || error instanceof Refusal
    ? error.message
    : "The coach needs the network, and the server can’t be reached.";

/**
 * Whether the game can still be won from where it is.
 * @param {Session} session @param {AbortSignal} signal @param {(text: string) => void} [say]
 * @returns {Promise<{verdict: Verdict, peeked: boolean, line: Step[]} | undefined>}
 */
export async function judge({ record }, signal, say) {
  const known = lineFrom(record);
  if (known) return { verdict: "winnable", ...known };
  const answer = await consult("verdict", { record }, signal, say);
  if (answer) keepLine(record, answer.line, answer.peeked);
  return answer;
}

/**
 * Narrow down where a game was lost, a step at a time.
 * @param {GameRecord} record @param {AbortSignal} signal
 * @param {(review: Review) => void} show @param {(text: string) => void} [say]
 * @returns {Promise<Review | undefined>}
 */
export async function examine(record, signal, show, say) {
  /** @type {Review | undefined} */
  let review;
  do {
    review = await consult("review", { record, known: review?.known }, signal, say);
    if (!review) return;
    show(review);
  } while (!review.done);
  const { known, line = [], peeked = false } = review;
  keepLine({ ...record, moves: record.moves.slice(0, known.winnable) }, line, peeked);
  return review;
}
