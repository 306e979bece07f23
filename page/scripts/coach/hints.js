// Hints. One that has an aim takes a step at each press: the goal, the plan, and then the move.

import { describe } from "../aids/show-move.js";
import { make, said } from "../frame/elements.js";
import { notify } from "../frame/messages.js";
import { spelt } from "../saves/merge.js";
import { t } from "../words/language.js";
import { about, consult, keepVerdict, newQuestion, noteHelp } from "./client.js";
import { tellLoss } from "./dead-end.js";

/** @import { PointAt } from "../aids/show-move.js" */
/** @import { Hand } from "../hand/hand.js" */
/** @import { Session } from "../play/session.js" */

/** The latest hint, and how many of its steps were shown. @type {{position: AbortSignal, record: GameRecord, told: string, advice: Advice, shown: number} | undefined} */
let latest;
/** The games that lie along the plan that was last shown. @type {string[]} */
let planned = [];

/** @param {GameRecord} record @param {string[]} moves */
const after = (record, moves = []) => JSON.stringify({ ...record, moves: [...record.moves, ...moves] });

/** @param {Session} session @param {Hand} hand @param {PointAt} pointAt @param {boolean} peek */
export async function hint(session, hand, pointAt, peek) {
  const { record, position } = session.line;
  const told = () => spelt(session.sitting.game.shown);
  // A win or a loss that has been told since the last press may change the answer.
  const earlier = latest?.position === position && latest.told === told() ? latest : undefined;
  const advice =
    (!peek && earlier?.advice) || (await consult("hint", { ...about(session), peek }, newQuestion(session)));
  if (!advice) return;
  const { move, reason, peeked, verdict } = advice;
  keepVerdict(session, advice);
  if (!move) {
    noteHelp(session);
    return verdict === "winnable" ? notify(reason.text, [], position) : tellLoss(session, reason.text);
  }

  const aim = peek || planned.includes(after(record)) ? null : advice.aim;
  const shown = earlier?.shown ?? 0;
  latest = { position, record, told: told(), advice: { ...advice, aim }, shown: shown + 1 };
  /** @param {string} label @param {(view: View) => unknown} act */
  const offer = (label, act) => ({
    label,
    run: () => session.line.input((view) => position.aborted || act(view)),
  });
  const more = () => hint(session, hand, pointAt, false);

  if (aim && shown === 0) {
    pointAt(aim.sought);
    return notify(said(aim.goal), offer(aim.plan ? t("How?") : t("Show me"), more), position);
  }
  noteHelp(session);
  if (aim) planned = aim.moves.map((_, count) => after(record, aim.moves.slice(0, count))).slice(1);
  if (aim?.plan && shown === 1) {
    pointAt(aim.cards);
    return notify(said(aim.plan, aim.spoken?.text), offer(t("Show me"), more), position);
  }
  pointAt(move);
  const words = make(
    "span",
    {},
    peeked ? `${t("Coach peeked.")} ` : "",
    ...describe(session.line.view, { ...advice, move }),
  );
  const play = offer(t("Play it"), (view) => hand.act(view, move, advice.deals?.times));
  notify(words, play, position);
}

/**
 * A hint to deal several times counts down while the player deals.
 * @param {Session} session @param {Hand} hand @param {PointAt} pointAt
 */
export function countDown(session, hand, pointAt) {
  const { record, position } = session.line;
  if (!latest?.advice.deals) return;
  const { advice, record: asked } = latest;
  const { reason, times: all } = latest.advice.deals;
  const made = record.moves.length - asked.moves.length;
  const times = all - made;
  if (made < 1 || times < 1 || after(record) !== after(asked, Array(made).fill(advice.move))) return;
  const rest = { ...advice, reason, aside: null, win: [], deals: times > 1 ? { times, reason } : null };
  latest = { ...latest, position, record, advice: rest };
  hint(session, hand, pointAt, false);
}
