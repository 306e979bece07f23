// A game that is lost though moves remain: finding that out unasked, and the way back to the last win.

import { ask } from "../engine/transport.js";
import { offerOf } from "../frame/commands.js";
import { notify } from "../frame/messages.js";
import { beginsWith } from "../play/moves.js";
import { after, recordOf, upTo } from "../saves/game.js";
import { t } from "../words/language.js";
import { about, consult, keepWin, newQuestion, noteHelp } from "./client.js";

/** @import { Session } from "../play/session.js" */
/** @import { Sitting } from "../play/sitting.js" */
/** @import { Game } from "../saves/schema.js" */

/** The verdict on a record's deal, if the coach can be had. @param {GameRecord} record @param {AbortSignal} signal */
export const asDealt = async (record, signal) =>
  (await consult("as-dealt", { record }, signal, () => {}))?.verdict;

/** Say that no win is left, or none was found. Offer the way back if there was one, and to end the game. @param {Session} session @param {string} words */
export async function tellLoss({ line, own, atOwnGame }, words) {
  const { record, view, position, cursor } = line;
  const dealt = cursor && atOwnGame ? await asDealt(record, position) : undefined;
  if (position.aborted) return;
  const back = dealt === "winnable" ? [offerOf("go-back", t("Rewind"))] : [];
  const never = dealt === "unwinnable" ? ` ${t("Nobody could have won this one.")}` : "";
  const end = { label: t("End game"), run: () => own.note({ type: "judged", view, lost: true }) };
  notify(words + never, dealt ? [...back, own.ended ? offerOf("review", t("Review")) : end] : [], position);
}

/**
 * A dead end ends the game. One that cannot be won, but has cards to send home, gets a message once.
 * With nothing useful left to play, it gets one every time.
 * A loss holds for every later move too, so a question is not dropped when the player moves on.
 * @param {Session} session
 */
export function watchForDeadEnds(session) {
  let asking = false;
  /** @type {{sitting: Sitting, moves: string[]} | undefined} */
  let told;

  async function look() {
    const sitting = session.own;
    const { view, fresh, position } = sitting.line;
    if (asking || !fresh || !view.mayBeStuck || !session.atOwnGame) return;
    if (sitting.ended) return sitting.note({ type: "judged", view, lost: true });
    asking = true;
    const answer = await ask("dead-end", { record: view.record }).catch(() => {});
    asking = false;
    if (answer) sitting.note({ type: "judged", view, lost: answer.dead_end });
    if (position.aborted) return look();
    const { moves } = view.record;
    const known = told?.sitting === sitting && beginsWith(moves, told.moves);
    if (!answer || answer.dead_end || !(answer.idle || (answer.lost && !known))) return;
    const words = answer.lost
      ? t("This game cannot be won from here.")
      : t("The coach sees no useful move from here.");
    await tellLoss(session, words);
    if (answer.lost && !position.aborted) told = { sitting, moves };
  }

  session.on("view", look);
  look();
}

/** Learn how a game's last move turned out, if its page closed before it heard. @param {Game} game */
export async function judged(game) {
  const view = await ask("view", upTo(recordOf(game), game.lines[0].unjudged ?? 0));
  const seen = after(game, { type: "seen", view }, Date.now());
  if (!view.mayBeStuck) return seen;
  const { dead_end: lost } = await ask("dead-end", { record: view.record });
  return after(seen, { type: "judged", view, lost }, Date.now());
}

/** Undo as far as the last position from which a win is known. Hint then keeps to that win. @param {Session} session */
export async function goBack(session) {
  const { line } = session;
  const answer = await consult("last-win", about(session), newQuestion(session));
  if (!answer) return;
  if (!answer.last_chance) return notify(answer.says.text);
  const { moves_made: count, win } = answer.last_chance;
  keepWin(session, win, upTo(line.record, count));
  noteHelp(session);
  line.jump(count, "undo");
  const words = count ? t("Back before move {number}.", { number: count + 1 }) : t("Back at the start.");
  line.input((view) =>
    notify(`${words} ${wayToWin(view, win, answer.hindsight)}`, offerOf("hint", t("Hint")), line.position),
  );
}

/** @param {View} view @param {string[]} win @param {boolean} hindsight */
function wayToWin({ paired, deal, legal }, [first], hindsight) {
  if (!hindsight) return t("You can still win from here.");
  return paired && first === deal && legal.length > 1
    ? t("This win is hindsight: it passes up a pair, for cards that you had not seen.")
    : t("This win is hindsight: it uses cards that you had not seen.");
}
