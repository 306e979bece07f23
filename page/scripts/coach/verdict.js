// Whether the game can still be won, and with what chances: when asked, and as a mark on the Coach button.

import { find } from "../frame/elements.js";
import { notify } from "../frame/messages.js";
import { setting } from "../storage/settings.js";
import { shortPercent } from "../words/chances.js";
import { about, consult, keepVerdict, newQuestion, noteHelp } from "./client.js";
import { tellLoss } from "./dead-end.js";

/** @import { Session } from "../play/session.js" */

const MARKS = { winnable: "✓", unwinnable: "✕", unknown: "?" };

let explained = false;

/** Say whether the game can be won, and give the win if it can. @param {Session} session */
export async function canIWin(session) {
  const outlook = await consult("verdict", about(session), newQuestion(session));
  if (!outlook) return;
  const { verdict, figure, peeked, says, win } = outlook;
  keepVerdict(session, outlook);
  noteHelp(session);
  // The meaning of the chances is told once, after an answer that is short enough to leave room.
  const meaning = !explained && !figure.exact && verdict === "winnable" && !peeked && figure.meaning;
  explained ||= Boolean(meaning);
  if (verdict === "winnable")
    notify(meaning ? `${says.text} ${meaning.text}` : says.text, [], session.line.position);
  else await tellLoss(session, says.text);
  return win;
}

/** @param {Session} session */
export async function markLive(session) {
  const outlook = await consult("verdict", about(session), session.line.position, (text) =>
    showLive("…", text),
  );
  if (!outlook || setting("live") !== true) return;
  const { verdict, figure, says } = outlook;
  keepVerdict(session, outlook);
  noteHelp(session);
  const odds = verdict === "unwinnable" || figure.exact ? null : figure.chances;
  showLive(odds === null ? MARKS[verdict] : shortPercent(odds), says.text, verdict);
}

export function showLive(mark = "", words = "", verdict = "unknown") {
  Object.assign(find("#live-mark"), { textContent: mark, className: `badge ${verdict}` });
  find("#live-words").textContent = words;
  find("[data-do=coach]").title = words;
}
