// Hints, a step at each press: the goal, the plan, and then the move.

import { inWords } from "../access/card-names.js";
import { describe, sentence } from "../board/show-move.js";
import { forEyeAndEar, make, notify } from "../page.js";
import { consult, keepLine, knownWin, lineFrom, newQuestion, noteHelp } from "./client.js";
import { reviewOffer } from "./verdict.js";

/** @import { Hand } from "../board/hand.js" */
/** @import { PointAt } from "../board/show-move.js" */
/** @import { Session } from "../game/session.js" */

/** The latest hint, and how many of its steps were shown. @type {{position: AbortSignal, record: GameRecord, answer: any, shown: number} | undefined} */
let latest;
/** The games that lie along the plan that was last shown. @type {string[]} */
let planned = [];

/** @param {GameRecord} record @param {string[]} moves */
const after = (record, moves = []) => JSON.stringify({ ...record, moves: [...record.moves, ...moves] });

/** @param {Session} session @param {Hand} hand @param {PointAt} pointAt @param {boolean} peek */
export async function hint(session, hand, pointAt, peek) {
  const { record, position } = session;
  const earlier = latest?.position === position ? latest : undefined;
  const answer = await answerFor(session, peek, earlier?.answer);
  if (!answer) return;
  const { move, why, peeked, verdict } = answer;
  if (!move) {
    noteHelp(session);
    return notify(sentence(why), verdict === "unwinnable" ? reviewOffer(session) : undefined);
  }

  /** @type {Aim | undefined} */
  const aim = peek || planned.includes(after(record)) ? undefined : answer.aim;
  const shown = earlier?.shown ?? 0;
  latest = { position, record, answer: { ...answer, aim }, shown: shown + 1 };
  /** @param {string} label @param {(view: View) => unknown} act */
  const offer = (label, act) => ({
    label,
    run: () => session.input((view) => position.aborted || act(view)),
  });
  const more = () => hint(session, hand, pointAt, false);

  if (aim && shown === 0) {
    pointAt(aim.sought);
    return notify(aim.goal, offer(aim.plan ? "How?" : "Show me", more), position);
  }
  noteHelp(session);
  if (aim) planned = aim.moves.map((_, count) => after(record, aim.moves.slice(0, count))).slice(1);
  if (aim?.plan && shown === 1) {
    pointAt(aim.cards);
    const words = make("span", {}, ...forEyeAndEar(aim.plan, inWords(aim.spoken)));
    return notify(words, offer("Show me", more), position);
  }
  pointAt(move);
  const words = make("span", {}, peeked ? "Peek. " : "", ...describe(session.view, answer));
  const play = offer("Play it", (view) => hand.act(view, move, answer.deals?.count));
  notify(words, play, position);
}

/**
 * A hint to deal several times counts down while the player deals.
 * @param {Session} session @param {Hand} hand @param {PointAt} pointAt
 */
export function countDown(session, hand, pointAt) {
  const { record, position } = session;
  if (!latest?.answer.deals) return;
  const { answer, shown, record: asked } = latest;
  const made = record.moves.length - asked.moves.length;
  const count = answer.deals.count - made;
  if (made < 1 || count < 1 || after(record) !== after(asked, Array(made).fill(answer.move))) return;
  // The goal alone is no help, so it is asked for again rather than turned into the move.
  if (!answer.aim || shown > 1) {
    const { why } = answer.deals;
    const rest = { ...answer, why, aim: undefined, deals: count > 1 ? { count, why } : undefined };
    latest = { position, record, answer: rest, shown: 0 };
    planned.push(after(record));
  }
  hint(session, hand, pointAt, false);
}

/**
 * A line that was kept comes first, even one that peeked, so that the coach never contradicts it.
 * @param {Session} session @param {boolean} peek @param {unknown} earlier This position's last answer.
 */
async function answerFor(session, peek, earlier) {
  const { record } = session;
  const known = lineFrom(record);
  if (known) return { ...known, ...known.line[0] };
  if (earlier && !peek) return earlier;
  const answer = await consult("hint", { record, peek }, newQuestion(session));
  if (!answer) return;
  keepLine(record, answer.line, answer.peeked);
  // A win that was found later in the game still stands when this search finds none.
  const allShow = session.view.piles.every(({ cards }) => cards.every(([, face]) => face));
  const win = !answer.line.length && (peek || allShow) && knownWin(record);
  return win ? { ...win, ...win.line[0], peeked: !allShow } : answer;
}
