// Hints.

import { describe, sentence } from "../board/show-move.js";
import { ask } from "../engine/transport.js";
import { make, notify } from "../page.js";
import { consult, keepLine, lineFrom, newQuestion, noteHelp } from "./client.js";
import { reviewOffer } from "./verdict.js";

/** @import { Hand } from "../board/hand.js" */
/** @import { PointAt } from "../board/show-move.js" */
/** @import { Session } from "../game/session.js" */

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
  if (!move) return notify(sentence(why), verdict === "unwinnable" ? reviewOffer(session) : undefined);
  pointAt(move);
  const { position } = session;
  const run = () => session.input((view) => position.aborted || hand.act(view, move));
  const words = make("span", {}, peeked ? "Peek. " : "", ...describe(session.view, answer));
  notify(words, { label: "Play it", run }, position);
}
