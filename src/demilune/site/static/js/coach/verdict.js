// Whether the game can still be won, and with what chances: when asked, and as a mark on the Coach button.

import { find, notify } from "../page.js";
import { setting } from "../settings/settings.js";
import { percent, shortPercent } from "./chances.js";
import { judge, newQuestion, noteHelp } from "./client.js";

/** @import { Session } from "../game/session.js" */

const PEEKED = "The coach peeked at the hidden cards.";
const MARKS = { winnable: "✓", unwinnable: "✕", unknown: "?" };

let explained = false;

/** @param {Session} session @returns {Offer | undefined} */
export const reviewOffer = ({ play }) =>
  play.cursor && !play.copy
    ? { label: "Review", run: () => find("#coach [data-do=review]").click() }
    : undefined;

/** A proof comes before the chances. @param {Judgement} judgement */
function outlook({ verdict, chances, peeked }) {
  const proof = (/** @type {string} */ text) => (peeked ? `${text} ${PEEKED}` : text);
  if (verdict === "unwinnable") return proof("This game can no longer be won.");
  if (verdict === "winnable") {
    if (chances === null) return proof("This game can be won.");
    return proof(`This game can be won, and your chances are ${percent(chances)}.`);
  }
  if (chances !== null) return `Your chances are ${percent(chances)}.`;
  return proof("The coach found no win, but has not proved that there is none.");
}

/** Say whether the game can be won, and give the line if it can. @param {Session} session */
export async function canIWin(session) {
  const answer = await judge(session, newQuestion(session));
  if (!answer) return;
  noteHelp(session);
  const { verdict, chances, meaning, peeked } = answer;
  const offer = verdict === "winnable" ? undefined : reviewOffer(session);
  // Once is enough, and it waits for an answer that leaves it room.
  const explain = !explained && chances !== null && verdict === "winnable" && !peeked;
  explained ||= explain;
  notify(explain ? `${outlook(answer)} ${meaning}` : outlook(answer), offer, session.position);
  return answer.line;
}

/** @param {Session} session */
export async function markLive(session) {
  const answer = await judge(session, session.position, (text) => showLive("…", text));
  if (!answer || setting("live") !== true) return;
  noteHelp(session);
  const { verdict, chances } = answer;
  const mark = chances === null || verdict === "unwinnable" ? MARKS[verdict] : shortPercent(chances);
  showLive(mark, outlook(answer), verdict);
}

export function showLive(mark = "", words = "", verdict = "unknown") {
  Object.assign(find("#live-mark"), { textContent: mark, className: `badge ${verdict}` });
  find("#live-words").textContent = words;
  find("[data-do=coach]").title = words;
}
