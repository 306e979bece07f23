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
const LONGEST_WAIT = 30_000;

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
 * @param {() => Promise<unknown>} [fallback] What may answer instead when there is no network.
 */
export async function consult(route, question, signal, say = notify, fallback = undefined) {
  let waiting = false;
  const slow = setTimeout(() => {
    if (!signal.aborted) say("Thinking…");
    waiting = true;
  }, SLOW_ANSWER);
  const settle = () => waiting && say === notify && dismiss();
  signal.addEventListener("abort", settle);
  try {
    if (signal.aborted) return;
    const answer = await askPatiently(route, question, signal);
    settle();
    return signal.aborted ? undefined : answer;
  } catch (error) {
    clearTimeout(slow);
    if (signal.aborted) return;
    const simple = !(error instanceof Unavailable || error instanceof Refusal) && (await fallback?.());
    settle();
    return signal.aborted ? undefined : simple || say(excuse(error));
  } finally {
    clearTimeout(slow);
    signal.removeEventListener("abort", settle);
  }
}

/** @param {string} route @param {object} question @param {AbortSignal} signal */
async function askPatiently(route, question, signal) {
  const asking = new AbortController();
  const stop = () => asking.abort();
  const timer = setTimeout(stop, LONGEST_WAIT);
  signal.addEventListener("abort", stop);
  try {
    return await ask(route, question, asking.signal);
  } catch (error) {
    if (!asking.signal.aborted) throw error;
    throw new Unavailable("The coach is taking too long. Ask again in a moment.");
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", stop);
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
