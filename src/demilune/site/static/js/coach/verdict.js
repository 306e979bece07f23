// Whether the game can still be won.

import { find, notify, plural } from "../page.js";
import { judge, newQuestion, noteHelp } from "./client.js";

/** @import { Session } from "../game/session.js" */

export const PEEKED = " The coach peeked at the hidden cards.";

/** @param {Session} session @returns {Offer | undefined} */
export const reviewOffer = ({ play }) =>
  play.cursor ? { label: "Review", run: () => find("#coach [data-do=review]").click() } : undefined;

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
  const offer = answer.verdict !== "winnable" ? reviewOffer(session) : undefined;
  notify(text + (answer.peeked ? PEEKED : ""), offer, session.position);
  return answer.line;
}
