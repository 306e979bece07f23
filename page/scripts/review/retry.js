// Away from the game as it was played: the player's second try at a mistake, and the coach's own lines.

import { drawArrows } from "../aids/arrows.js";
import { dealsName, describe } from "../aids/show-move.js";
import { about, consult } from "../coach/client.js";
import { make } from "../frame/elements.js";
import { phrase } from "../frame/panel.js";
import { beginsWith } from "../play/moves.js";
import { upTo } from "../saves/game.js";
import { percent } from "../words/chances.js";
import { t } from "../words/language.js";

/** @import { PointAt } from "../aids/show-move.js" */
/** @import { Table } from "../board/table.js" */
/** @import { Panel, Words } from "../frame/panel.js" */
/** @import { Session } from "../play/session.js" */
/**
 * @typedef {{session: Session, table: Table, panel: Panel, pointAt: PointAt, record: GameRecord, back: Offer, resume?: Offer,
 *   onward: () => Offer | undefined, solved: () => void}} Stage `onward` leads on from the page that is open, and `solved` marks it.
 */
/** @typedef {() => unknown} Scene Updates the review's panel whenever the table has a new view. */

export const HEADINGS = { found: t("You found it"), open: t("Keep going"), missed: t("Not that one") };
const FEW = 4; // Moves. A longer line can be skipped through.

/** A try is not saved, so once it has won, the next thing to do is to keep it. @param {View} view @param {Offer} [resume] */
const keepingWin = ({ status }, resume) =>
  status === "won" && resume ? { ...resume, label: t("Keep this win") } : undefined;

/** @param {Stage} stage @param {NamedMistake} mistake @param {() => void} showAnswer @returns {Scene} */
export function secondTry({ session, table, panel, back, resume, onward, solved }, mistake, showAnswer) {
  const { number, move, better, advice, warning } = mistake;
  const answer = { label: t("Show the answer"), run: showAnswer };
  const again = { label: t("Try another"), run: () => session.line.jump(number - 1) };

  return async () => {
    const { view, position, record } = session.line;
    if (record.moves.length < number - 1) return again.run();
    if (record.moves.length < number) {
      drawArrows(table, view, { played: move }, position);
      panel.say(phrase(t("Find a better move"), "title"), phrase(warning, "warning"), phrase(advice));
      return panel.allow(answer, back);
    }
    const say = (/** @type {string} */ text) => panel.say(phrase(text));
    say(t("Weighing that up…"));
    const ruling = await consult("retry", { ...about(session), number, move, better }, position, say);
    if (!ruling) return;
    const { result, says } = ruling;
    panel.say(phrase(HEADINGS[result], `title ${result}`), phrase(says));
    if (result === "missed") return panel.offer(again, answer, back);
    if (result === "open") return panel.allow(answer, again, back);
    solved();
    const keep = keepingWin(view, resume);
    panel.offer(keep, onward(), !keep && resume, back);
  };
}

/**
 * A line of the coach's, a move at a time. Where it begins, the move that was played is drawn beside it.
 * @param {Stage} stage @param {number} from @param {string[]} moves @param {Words} words The heading, and what stands all along.
 * @param {Words} [opening] They tell the first move in place of its name, and come back at the end.
 * @returns {Scene}
 */
export function coachLine(stage, from, moves, [heading, ...words], opening) {
  const { session, table, panel, pointAt, record, back, resume, onward } = stage;
  const whole = [...upTo(record, from).moves, ...moves];
  /** Deals in a row are one step. @param {number} at @returns {number} */
  const stride = (at) =>
    whole[at] === session.line.view.deal && whole[at + 1] === whole[at] ? 1 + stride(at + 1) : 1;
  const step = {
    label: t("Next move"),
    run: () =>
      session.line.input(() => session.line.jump(session.line.cursor + stride(session.line.cursor), "redo")),
  };
  const skip = { label: t("To the end"), run: () => session.line.jump(whole.length) };
  return () => {
    const { view, position } = session.line;
    const { cursor } = session.line;
    if (cursor < from) return session.line.jump(from);
    if (!beginsWith(whole, session.line.record.moves)) return ownLine(stage)();
    session.line.whole = { ...record, moves: whole };
    const move = whole[cursor];
    if (!move) {
      panel.say(heading, ...(opening ?? []), ...words);
      return panel.offer(onward(), resume, back);
    }
    const name = stride(cursor) > 1 ? [`${dealsName(stride(cursor))}.`] : describe(view, { move });
    const place =
      moves.length > 1 ? ` (${t("{done} of {all}", { done: cursor - from + 1, all: moves.length })})` : "";
    panel.say(heading, make("span", {}, ...((cursor === from && opening) || name), place), ...words);
    pointAt(move);
    const played = cursor === from && record.moves[from] !== move ? record.moves[from] : undefined;
    drawArrows(table, view, { played, better: move }, position);
    panel.offer(step, cursor > from && moves.length > FEW ? skip : resume, back);
  };
}

/** Moves that the player makes anywhere else in a review. @param {Stage} stage @returns {Scene} */
export const ownLine =
  ({ session, panel, back, resume }) =>
  async () => {
    const words = [
      phrase(t("Another way"), "title"),
      phrase(t("Try what you like. Your game is kept as you played it.")),
    ];
    panel.say(...words);
    const keep = keepingWin(session.line.view, resume);
    panel.offer(keep, back, !keep && resume);
    const figure = await consult("chances", { record: session.line.record }, session.line.position, () => {});
    if (typeof figure?.chances !== "number") return;
    const certain = figure.chances
      ? t("From here the game can be won.")
      : t("From here the game cannot be won.");
    panel.say(
      ...words,
      phrase(figure.exact ? certain : t("Your chances here are {odds}.", { odds: percent(figure.chances) })),
    );
  };
