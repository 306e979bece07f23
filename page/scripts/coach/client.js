// Puts questions to the coach, drops the answers that come too late, and keeps the wins and the loss that it has told.

import { Unavailable } from "../engine/server.js";
import { ask, Refusal } from "../engine/transport.js";
import { dismiss, notify } from "../frame/messages.js";
import { beginsWith } from "../play/moves.js";
import { movesOf } from "../saves/schema.js";
import { t } from "../words/language.js";

/** @import { Session } from "../play/session.js" */
/** @import { Game } from "../saves/schema.js" */

const WINS_KEPT = 3;
const SLOW_ANSWER = 400;
const STILL_THINKING = 3000;
const SERVER_PATIENCE = 30_000;

/** @type {AbortController | undefined} */
let pending;

/** How many of a record's moves the player was told had lost the game. @param {Session} session @param {GameRecord} record */
function toldLost({ sitting }, { moves }) {
  const { lost } = sitting.game.shown ?? {};
  return lost !== undefined && beginsWith(moves, movesOf(lost)) ? movesOf(lost).length : undefined;
}

/** A question about a record, with the wins and the loss that the coach must keep to. @param {Session} session */
export const about = (session, record = session.line.record) => ({
  record,
  wins: session.sitting.game.shown?.wins,
  lost: toldLost(session, record),
});

/** @param {Session} session @param {Partial<Game["shown"]>} told */
function keepTold({ sitting }, told) {
  const { shown = { at: 0, wins: [] } } = sitting.game;
  sitting.learn({ shown: { ...shown, ...told, at: Math.max(Date.now(), shown.at + 1) } });
}

/** Save a win with its game. @param {Session} session @param {string[]} win From the record's end. */
export function keepWin(session, win, record = session.line.record) {
  const [start, moves] = [record.moves.length, [...record.moves, ...win].join(" ")];
  const kept = session.sitting.game.shown?.wins ?? [];
  if (!win.length || (kept[0]?.moves === moves && kept[0].start <= start)) return;
  keepTold(session, {
    wins: [{ start, moves }, ...kept.filter((old) => old.moves !== moves)].slice(0, WINS_KEPT),
  });
}

/** Save with its game that a record cannot be won. @param {Session} session */
export function keepLoss(session, record = session.line.record) {
  if (toldLost(session, record) === undefined) keepTold(session, { lost: record.moves.join(" ") });
}

/** Keep what a verdict has told. @param {Session} session @param {Pick<Outlook, "verdict" | "win">} told */
export const keepVerdict = (session, { verdict, win }) =>
  verdict === "unwinnable" ? keepLoss(session) : keepWin(session, win);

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
