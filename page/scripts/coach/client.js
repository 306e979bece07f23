// Puts questions to the coach, drops the answers that come too late, and keeps the wins that it has found.

import { Unavailable } from "../engine/server.js";
import { ask, Refusal } from "../engine/transport.js";
import { dismiss, notify } from "../frame/messages.js";
import { t } from "../words/language.js";

/** @import { Session } from "../play/session.js" */

const WINS_KEPT = 3;
const SLOW_ANSWER = 400;
const STILL_THINKING = 3000;
const SERVER_PATIENCE = 30_000;

/** @type {AbortController | undefined} */
let pending;

/** A question about a record, with the wins that the coach must keep to. @param {Session} session */
export const about = (session, record = session.line.record) => ({
  record,
  wins: session.sitting.game.shown?.wins,
});

/** Save a win with its game. @param {Session} session @param {string[]} win From the record's end. */
export function keepWin({ sitting, line }, win, record = line.record) {
  const [start, moves] = [record.moves.length, [...record.moves, ...win].join(" ")];
  const { at = 0, wins: kept = [] } = sitting.game.shown ?? {};
  if (!win.length || (kept[0]?.moves === moves && kept[0].start <= start)) return;
  const wins = [{ start, moves }, ...kept.filter((old) => old.moves !== moves)].slice(0, WINS_KEPT);
  sitting.learn({ shown: { at: Math.max(Date.now(), at + 1), wins } });
}

/** A win after this no longer counts as the player's own. @param {Session} session */
export const noteHelp = ({ sitting }) => sitting.note({ type: "helped" });

/** A signal that ends with the position, or with the player's next question. @param {Session} session */
export function newQuestion(session) {
  pending?.abort();
  pending = new AbortController();
  session.line.position.addEventListener("abort", pending.abort.bind(pending));
  return pending.signal;
}

/**
 * The coach's answer, or undefined if it is no longer wanted or cannot be had.
 * @template {keyof Answers} Route
 * @param {Route} route @param {object} question @param {AbortSignal} signal
 * @param {(text: string) => void} say Told why the answer is slow, or why none will come.
 * @returns {Promise<Answers[Route] | undefined>}
 */
export async function consult(route, question, signal, say = notify) {
  if (signal.aborted) return;
  const began = performance.now();
  let [waiting, timer] = [false, setTimeout(sayThinking, SLOW_ANSWER)];
  function sayThinking() {
    say(
      waiting
        ? t("Still thinking… {seconds} s", { seconds: Math.round((performance.now() - began) / 1000) })
        : t("Thinking…"),
    );
    [waiting, timer] = [true, setTimeout(sayThinking, STILL_THINKING)];
  }
  function settle() {
    clearTimeout(timer);
    signal.removeEventListener("abort", settle);
    if (waiting && say === notify) dismiss();
  }
  signal.addEventListener("abort", settle);
  try {
    const answer = await ask(route, question, signal, SERVER_PATIENCE);
    if (signal.aborted) return;
    settle();
    return answer;
  } catch (error) {
    if (signal.aborted) return;
    settle();
    say(excuse(error));
  }
}

/** @param {unknown} error */
const excuse = (error) =>
  error instanceof Unavailable || error instanceof Refusal
    ? error.message
    : t("The coach needs the network, and the server can’t be reached.");
