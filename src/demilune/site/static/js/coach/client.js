// Puts questions to the coach, drops the answers that come too late, and keeps the wins that it has found.

import { ask, Refusal, Unavailable } from "../engine/transport.js";
import { dismiss, notify } from "../page.js";
import { save } from "../storage/saves.js";
import { parse, read, write } from "../storage/store.js";
import { beginsWith } from "./chances.js";

/** @import { Session } from "../game/session.js" */
/** @typedef {{start: string, moves: string[], line: Step[], peeked: boolean}} KeptLine */

const LINES = "demilune.lines";
const LINES_KEPT = 30;
const SLOW_ANSWER = 400;
const STILL_THINKING = 3000;
const SERVER_PATIENCE = 30_000;

/** @type {KeptLine[]} The latest first. */
let kept = parse(read(LINES, "sessionStorage")) ?? [];
/** @type {AbortController | undefined} */
let pending;

/** @param {GameRecord} record */
const startOf = (record) => JSON.stringify({ ...record, moves: [] });

/** @param {GameRecord} record @param {Step[]} line A win from the record's end. @param {boolean} peeked */
export function keepLine(record, line, peeked) {
  if (!line.length) return;
  const [start, moves] = [startOf(record), [...record.moves, ...line.map(({ move }) => move)]];
  const others = kept.filter(
    (old) => old.start === start && (old.line.length > line.length || `${old.moves}` !== `${moves}`),
  );
  kept = [{ start, moves, line, peeked }, ...others].slice(0, LINES_KEPT);
  write(LINES, JSON.stringify(kept), "sessionStorage");
}

/** @param {string} move @returns {Step} */
const bareStep = (move) => ({ move, why: "keeps to a win that the coach has found" });

/** Keep a win that came without reasons. @param {GameRecord} record @param {string[]} moves @param {boolean} peeked */
export const keepWin = (record, moves, peeked) => keepLine(record, moves.map(bareStep), peeked);

/** The kept wins that pass through the record's end. @param {GameRecord} record */
const winsThrough = (record) =>
  kept.filter(
    ({ start, moves }) =>
      start === startOf(record) && moves.length > record.moves.length && beginsWith(moves, record.moves),
  );

/** The rest of a kept line, if the record lies on one. @param {GameRecord} record */
export function lineFrom(record) {
  for (const { moves, line, peeked } of winsThrough(record)) {
    const left = moves.length - record.moves.length;
    if (left <= line.length) return { line: line.slice(-left), peeked };
  }
}

/** A win from here, even one that was found later in the game. @param {GameRecord} record */
export function knownWin(record) {
  const [win] = winsThrough(record);
  if (!win) return;
  const lead = win.moves.slice(record.moves.length, -win.line.length).map(bareStep);
  return lineFrom(record) ?? { line: [...lead, ...win.line], peeked: win.peeked };
}

/** A win after this no longer counts as the player's own. @param {Session} session */
export function noteHelp({ played, play, view }) {
  if (play.puzzle || played.assisted || (view.status === "won" && !play.copy)) return;
  played.assisted = true;
  save(played);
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
 */
export async function consult(route, question, signal, say = notify) {
  if (signal.aborted) return;
  const began = performance.now();
  let [waiting, timer] = [false, setTimeout(sayThinking, SLOW_ANSWER)];
  function sayThinking() {
    say(waiting ? `Still thinking… ${Math.round((performance.now() - began) / 1000)} s` : "Thinking…");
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
    : "The coach needs the network, and the server can’t be reached.";

/**
 * Whether the game can still be won from where it is.
 * @param {Session} session @param {AbortSignal} signal @param {(text: string) => void} [say]
 * @returns {Promise<Judgement | undefined>}
 */
export async function judge({ record }, signal, say) {
  // A win that is in hand needs no search, and stands even if the chances cannot be had.
  const answer = lineFrom(record)
    ? await consult("chances", { record }, signal, () => {})
    : await consult("verdict", { record }, signal, say);
  if (signal.aborted) return;
  const known = answer?.verdict !== "winnable" && knownWin(record);
  const judgement = known ? { chances: null, ...answer, verdict: "winnable", ...known } : answer;
  if (judgement) keepLine(record, judgement.line, judgement.peeked);
  return judgement;
}

/**
 * Review a game a step at a time.
 * @param {GameRecord} record @param {AbortSignal} signal
 * @param {(review: Review) => void} show @param {(text: string) => void} say
 * @returns {Promise<Review | undefined>}
 */
export async function examine(record, signal, show, say) {
  /** @type {Review | undefined} */
  let review;
  do {
    review = await consult("review", { record, chances: review?.chances }, signal, say);
    if (review) show(review);
  } while (review && !review.done);
  return review;
}
