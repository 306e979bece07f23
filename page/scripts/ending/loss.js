// A loss's sheet: how far the game came and, once the coach has read it, where it turned. That is no help.

import { asDealt } from "../coach/dead-end.js";
import { ask } from "../engine/transport.js";
import { commandButton } from "../frame/commands.js";
import { make } from "../frame/elements.js";
import { DEFAULTS, SOLITAIRE } from "../play/solitaire.js";
import { puzzleLine } from "../puzzles/onward.js";
import { Plot } from "../review/graph.js";
import { readGame, toItsEnd } from "../review/reading.js";
import { ROAD } from "../road/signs.js";
import { isCounted } from "../saves/standing.js";
import { listGames } from "../saves/store.js";
import { pointsWords, results } from "../stats/tally.js";
import { madeOf } from "../words/counts.js";
import { numeral, t } from "../words/language.js";
import { afterLoss } from "./on-the-road.js";
import { closestBefore, lossPraise } from "./standards.js";
import { turnOf } from "./turn.js";

/** @import { Session } from "../play/session.js" */

/** @param {Session} session @param {Yardstick | null} [yardstick] @returns {Promise<import("./ending.js").Sheet>} */
export async function lossSheet(session, yardstick) {
  const { line, game } = session.own;
  const { view, cursor, position } = line;
  const whole = toItsEnd(session.own);
  const ended = await whyEnded(view, position);
  const score = [madeOf(view.score.made, view.score), pointsWords(view.points)].filter(Boolean).join(" · ");
  const turn = make("span", { role: "status" });
  const plot = new Plot(whole.moves.length);
  const glance = make("div", { class: "glance" }, plot.element);
  const [why, deal] = [commandButton("see-why", t("See why")), commandButton("deal-another", t("New deal"))];
  const share = game.daily || game.challenges ? [commandButton("share", t("Share"))] : [];
  const road = ROAD && isCounted(game) ? afterLoss(ROAD) : undefined;
  const result = (/** @type {string} */ words) => make("p", { class: "result" }, `${words} `, turn);

  /** @param {string} blameless What to say of a deal that could be won, if no move was a mistake. */
  async function findTheTurn(blameless = "") {
    const dealt = await asDealt(view.record, position);
    if (dealt === "winnable") why.after(rewind());
    if (dealt === "unwinnable") {
      turn.textContent = t("Nobody could have won this one.");
      glance.hidden = true;
      return;
    }
    const found = await readGame(session, whole, position, ({ chances }) => plot.draw(chances, []));
    if (!found) return;
    const [worst] = found.mistakes;
    if (worst) session.own.learn({ reviewed: { at: Date.now(), habit: worst.habit } });
    road?.show();
    const { words, pins } = turnOf(found);
    plot.draw(found.chances, pins);
    glance.hidden = !pins.length;
    turn.textContent =
      (!found.mistakes.length && blameless) || words || t("The coach found no single move to blame.");
  }

  if (!cursor)
    return { title: ended, parts: [make("h2", {}, ended), result(`${score}.`)], offers: [deal, ...share] };
  if (!yardstick) {
    findTheTurn();
    const parts = [make("h2", {}, ended), result(`${score}.`), glance, road?.line ?? []].flat();
    return { title: ended, parts, offers: [why, deal, ...share] };
  }

  const played = results(await listGames(SOLITAIRE), DEFAULTS);
  const closest = closestBefore(game, played, DEFAULTS);
  const praise = lossPraise(game, view.score.made, yardstick, closest);
  const sound = yardstick.hidden && view.score.made >= yardstick.made;
  findTheTurn(sound ? t("It would have taken hindsight to win.") : "");
  return {
    title: praise || ended,
    parts: [
      make("h2", {}, praise || ended),
      figures([
        [t("Your pairs"), view.score.made],
        [t("By always pairing"), yardstick.made],
        [t("Closest before"), closest],
      ]),
      result(praise ? `${ended}.` : yardstick.says.text),
      // Beside a friend's result, the sheet has no room for a suggestion too.
      ...(game.challenges ? [] : puzzleLine(game, played)),
    ],
    offers: [sound ? [deal, why] : [why, deal], share].flat(),
  };
}

/** The player may end a game that is not proved lost. @param {View} view @param {AbortSignal} position */
async function whyEnded({ status, record }, position) {
  if (status === "lost") return t("No moves left");
  const proof = await ask("dead-end", { record }, position).catch(() => {});
  return proof?.lost ? t("No way on") : t("Game ended");
}

function rewind() {
  const element = commandButton("go-back", t("Rewind"));
  element.title = t("Take back every move since the last chance of a win");
  return element;
}

/** @param {[name: string, figure: number | undefined][]} named */
function figures(named) {
  const known = named.flatMap(([name, figure]) =>
    figure === undefined ? [] : make("div", {}, make("dt", {}, name), make("dd", {}, numeral(figure))),
  );
  return make("dl", { class: "figures-grid" }, ...known);
}
