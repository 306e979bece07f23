// A game that is lost though moves remain: saying so unasked, and the way back to the last win.

import { upTo } from "../game/session.js";
import { t } from "../language.js";
import { find, notify } from "../page.js";
import { showingOf, showingWords } from "../share/showing.js";
import { beginsWith } from "./chances.js";
import { about, consult, keepWin, newQuestion, noteHelp } from "./client.js";

/** @import { Session } from "../game/session.js" */

export const GO_BACK = t("Go back to where I could still win");
export const NEVER_WINNABLE = t("Nobody could have won this one");

/** The game last announced as lost. It is announced again only at a dead end. @type {{id: string, moves: string[]} | undefined} */
let calledLost;

/** Whether no shuffle or deal is left. Games of pairs are never asked about: their moves soon end. @param {View} view */
const spent = ({ joiner, shuffles, piles, legal }) =>
  joiner !== "+" &&
  !shuffles &&
  piles.every(
    ({ role, cards, tap }) => role !== "stock" || !cards.length || !legal.some(({ move }) => move === tap),
  );

/** @param {Session} session @returns {Offer[]} */
export function waysBack(session) {
  const review = { label: t("Review"), run: () => find("#coach [data-do=review]").click() };
  const back = { label: GO_BACK, run: () => session.input(() => goBack(session)) };
  return session.play.cursor && !session.play.copy ? [back, review] : [];
}

/** @param {Session} session */
export async function announceLoss(session) {
  const { view, play, position, record } = session;
  if (!spent(view) || view.finish) return;
  const answer = await consult("dead-end", { record }, position, () => {});
  const told = calledLost?.id === play.id && beginsWith(record.moves, calledLost.moves);
  if (!answer?.lost || (told && !answer.dead_end)) return;
  if (!told) calledLost = { id: play.id, moves: record.moves };
  const result = (/** @type {Showing} */ showing) => showingWords(showing, view.score);
  const words = [
    answer.dead_end ? t("A dead end.") : t("This game can no longer be won."),
    answer.never_winnable && t("Nobody could have won this one."),
    play.challenge &&
      answer.dead_end &&
      t("You: {mine}. Your friend: {theirs}.", {
        mine: result(showingOf(play, view)),
        theirs: result(play.challenge),
      }),
  ];
  notify(words.filter(Boolean).join(" "), waysBack(session).slice(answer.never_winnable ? 1 : 0), position);
}

/** Undo as far as the last position from which a win is known. Hint then keeps to that win. @param {Session} session */
export async function goBack(session) {
  const { record } = session;
  const answer = await consult("last-win", about(session), newQuestion(session));
  if (!answer) return;
  if (!answer.last_chance) return notify(answer.says.text);
  const { moves_made: count, win } = answer.last_chance;
  keepWin(session, win, upTo(record, count));
  noteHelp(session);
  session.jump(count, "undo");
  const words = count ? t("Back before move {number}.", { number: count + 1 }) : t("Back at the start.");
  const hint = { label: t("Hint"), run: () => find("[data-do=hint]").click() };
  session.input(() => notify(`${words} ${t("You can still win from here.")}`, hint, session.position));
}
