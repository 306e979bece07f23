// Hints, verdicts and the way back from a lost game.

import { describe, sentence } from "../board/show-move.js";
import { ask } from "../engine/transport.js";
import { make, notify, plural } from "../page.js";
import { consult, examine, judge, keepLine, lineFrom, newQuestion, noteHelp } from "./client.js";

/** @import { Hand } from "../board/hand.js" */
/** @import { PointAt } from "../board/show-move.js" */
/** @import { Session } from "../game/session.js" */

export const PEEKED = " The coach peeked at the hidden cards.";

/** @param {Session} session @returns {Offer} */
export const wayBack = (session) => ({ label: "Take me back", run: () => takeBack(session) });

/** @param {Session} session @param {Hand} hand @param {PointAt} pointAt @param {boolean} peek */
export async function hint(session, hand, pointAt, peek) {
  const { record } = session;
  const known = lineFrom(record);
  const kept = known && (peek || !known.peeked) && { ...known, ...known.line[0] };
  const simple = async () => !peek && ask("simple-hint", record).catch(() => {});
  const answer = kept || (await consult("hint", { record, peek }, newQuestion(session), notify, simple));
  if (!answer) return;
  const { move, why, peeked, line, verdict } = answer;
  keepLine(record, line, peeked);
  noteHelp(session);
  if (!move) return notify(sentence(why), verdict === "unwinnable" ? wayBack(session) : undefined);
  pointAt(move);
  const { position } = session;
  const run = () => session.input((view) => position.aborted || hand.act(view, move));
  const words = make("span", {}, peeked ? "Peek. " : "", ...describe(session.view, answer));
  notify(words, { label: "Play it", run }, position);
}

/** Say whether the game can be won, and give the line if it can. @param {Session} session */
export async function canIWin(session) {
  const answer = await judge(session, newQuestion(session));
  if (!answer) return;
  noteHelp(session);
  const text = {
    winnable: `Yes, this game can be won, in ${plural(answer.line.length, "more move")}.`,
    unwinnable: "No, this game can no longer be won.",
    unknown: "Not sure. The coach ran out of time, with no win and no proof that there is none.",
  }[answer.verdict];
  const offer = answer.verdict !== "winnable" && session.play.cursor ? wayBack(session) : undefined;
  notify(text + (answer.peeked ? PEEKED : ""), offer, session.position);
  return answer.line;
}

/** Rewind to the latest position known to be winnable. @param {Session} session */
export async function takeBack(session) {
  const { cursor } = session.play;
  const review = await examine(session.record, newQuestion(session), () => {});
  if (!review) return;
  const { winnable, lost } = review.known;
  const peeked = review.peeked ? PEEKED : "";
  noteHelp(session);
  if (lost === 0) return notify(`This deal could never be won, so it wasn’t your play.${peeked}`);
  if (winnable < 0) return notify(`The coach found no win from any point in this game.${peeked}`);
  if (winnable === cursor) return notify(`No need: you can still win from here.${peeked}`);
  session.jump(winnable);
  notify(`Back ${plural(cursor - winnable, "move")}, to where you can win. Redo has the rest.${peeked}`);
}
