// A loss's sheet: how far the game came and, once the coach has read it, where it turned. That is no help.

import { asDealt, GO_BACK } from "../coach/dead-end.js";
import { commandButton } from "../frame/commands.js";
import { make } from "../frame/elements.js";
import { Plot } from "../review/graph.js";
import { readGame } from "../review/reading.js";
import { pointsWords } from "../stats/tally.js";
import { madeOf } from "../words/counts.js";
import { t } from "../words/language.js";

/** @import { Session } from "../play/session.js" */

/** @param {Session} session @returns {import("./ending.js").Sheet} */
export function lossSheet(session) {
  const { line, game } = session.own;
  const { view, cursor, position, whole } = line;
  const title = view.status === "lost" ? t("No moves left") : t("No way on");
  const score = [madeOf(view.score.made, view.score), pointsWords(view.points)].filter(Boolean).join(" · ");
  const turn = make("span", { role: "status" });
  const plot = new Plot(whole.moves.length);
  const glance = make("div", { class: "glance" }, plot.element);
  const deal = commandButton("deal-another", t("New deal"));
  const share = game.daily || game.challenges ? [commandButton("share", t("Share"))] : [];

  async function findTheTurn() {
    const dealt = await asDealt(view.record, position);
    if (dealt === "winnable") deal.before(commandButton("go-back", GO_BACK));
    if (dealt === "unwinnable") {
      turn.textContent = t("Nobody could have won this one.");
      glance.hidden = true;
      return;
    }
    const found = await readGame(session, whole, position, ({ chances }) => plot.draw(chances, []));
    if (!found) return;
    const number = found.mistakes[0]?.number ?? found.moments[0]?.moves_made;
    plot.draw(found.chances, number ? [{ count: number - 1, sign: "", kind: "mistake" }] : []);
    glance.hidden = !number;
    turn.textContent = number
      ? t("It turned at move {number}.", { number })
      : t("The coach found no single move to blame.");
  }

  const parts = [make("h2", {}, title), make("p", { class: "result" }, `${score}. `, turn)];
  if (!cursor) return { title, parts, offers: [deal, ...share] };
  findTheTurn();
  return {
    title,
    parts: [...parts, glance],
    offers: [commandButton("see-why", t("See why")), deal, ...share],
  };
}
