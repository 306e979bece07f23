// A try at a won game with one shuffle fewer. It is a game apart, under those rules, and is never saved.

import { about, consult, keepVerdict, keepWin } from "../coach/client.js";
import { keepAsking } from "../engine/transport.js";
import { phrase } from "../frame/panel.js";
import { Sitting } from "../play/sitting.js";
import { newGame, upTo } from "../saves/game.js";
import { counted, t } from "../words/language.js";
import { HEADINGS } from "./retry.js";
import { SAVE_A_SHUFFLE } from "./review-pages.js";

/** @import { Scene, Stage } from "./retry.js" */

export const SPARED = t("This way wins with a shuffle to spare.");

/** Put the try on the table, and give its stage, unless the table has moved on. @param {Stage} stage @param {Saving} saving */
export async function setOut(stage, { moves_made: from, options, win }) {
  const { session } = stage;
  const { position } = session.line;
  const record = { ...stage.record, options };
  const view = await keepAsking("view", upTo(record, from), () => !position.aborted);
  if (position.aborted) return;
  const game = { ...newGame(view.record, Date.now()), shared: true };
  session.put(new Sitting(game, view, () => {}), "jump", { title: SAVE_A_SHUFFLE });
  keepWin(session, win);
  return { ...stage, record, resume: undefined };
}

/** @param {Stage} stage @param {Saving} saving @param {() => void} showAnswer @returns {Scene} */
export function savingTry({ session, panel, back, onward, solved }, { moves_made: from }, showAnswer) {
  const answer = { label: t("Show the answer"), run: showAnswer };
  const again = { label: t("Try another"), run: () => session.line.jump(from) };

  return async () => {
    const { view, position, cursor } = session.line;
    if (cursor < from) return again.run();
    if (cursor === from) {
      const left = view.shuffles?.left;
      const task = left
        ? counted("Win from here with {count} shuffle.", "Win from here with {count} shuffles.", left)
        : t("Win from here without a shuffle.");
      panel.say(phrase(SAVE_A_SHUFFLE, "title"), phrase(task));
      return panel.allow(answer, back);
    }
    if (view.status === "won") {
      panel.say(phrase(HEADINGS.found, "title found"), phrase(SPARED));
      solved();
      return panel.offer(onward(), back);
    }
    const say = (/** @type {string} */ text) => panel.say(phrase(text));
    const outlook = await consult("verdict", about(session), position, say);
    if (!outlook) return;
    keepVerdict(session, outlook);
    const result = outlook.verdict === "unwinnable" ? "missed" : "open";
    panel.say(phrase(HEADINGS[result], `title ${result}`), phrase(outlook.says));
    if (result === "missed") panel.offer(again, answer, back);
    else if (view.finish) panel.offer({ label: t("Finish for me"), run: () => session.line.finish() }, back);
    else panel.allow(answer, back);
  };
}
