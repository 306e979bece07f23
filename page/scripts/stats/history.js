// In the Statistics dialog: each game, and the ways back to it.

import { afresh } from "../dealing/openings.js";
import { resume, switchTo } from "../dealing/switching.js";
import { Refusal } from "../engine/transport.js";
import { runCommand } from "../frame/commands.js";
import { closeDialogs } from "../frame/dialogs.js";
import { button, find, make } from "../frame/elements.js";
import { notify } from "../frame/messages.js";
import { levelOf, OFFERED } from "../play/solitaire.js";
import { isCounted, isUnfinished, playedAt } from "../saves/standing.js";
import { cardsName, madeCount, moveCount } from "../words/counts.js";
import { dayName, dayOf } from "../words/days.js";
import { counted, t } from "../words/language.js";
import { resultWords } from "../words/shared-result.js";
import { parWords } from "./par.js";
import { clockFace, OUTCOME_WORDS, pointsOf, pointsWords, secondsOf } from "./tally.js";

/** @import { Session } from "../play/session.js" */
/** @import { Result } from "./tally.js" */

const PAGE = 10;

/** @param {Session} session @param {Result[]} results */
export function showHistory(session, results) {
  find("#history").replaceChildren();
  find("#no-history").hidden = results.length > 0;
  find("#replaying").hidden = !results.length;
  extend(
    session,
    results.sort((a, b) => playedAt(b.game) - playedAt(a.game)),
  );
}

/** List the next few games. @param {Session} session @param {Result[]} unlisted */
function extend(session, unlisted) {
  const rows = unlisted.slice(0, PAGE).map((result) => rowOf(session, result));
  const more = find("#older");
  find("#history").append(...rows);
  more.hidden = unlisted.length <= PAGE;
  more.onclick = () => find("button", extend(session, unlisted.slice(PAGE))[0]).focus();
  return rows;
}

/** @param {Session} session @param {Result} result */
function rowOf(session, { game, outcome }) {
  const { won, score, shared, length = 0, challenges = [] } = game;
  const [name, scale] = [cardsName(game), session.line.view.score];
  const [{ cursor, last }] = game.lines;
  const { count, made } = last ?? { count: length, made: score?.made };
  const moves = won?.count ?? count;
  const details = [
    dayName(dayOf(new Date(playedAt(game)))),
    OFFERED.length && levelOf(game),
    moves && moveCount(moves),
    secondsOf(game) && clockFace(secondsOf(game)),
    !won && made !== undefined && madeCount(made, scale),
    pointsWords(pointsOf(game)),
    isUnfinished(game) &&
      cursor < count &&
      counted("{count} move undone", "{count} moves undone", count - cursor),
    won?.shuffles && parWords(won.shuffles),
    ...challenges.map((theirs) => t("your friend: {result}", { result: resultWords(theirs, scale) })),
    shared && t("not counted"),
  ];

  /** @param {string} label @param {() => unknown} work */
  function action(label, work) {
    async function run() {
      closeDialogs();
      try {
        await work();
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        notify(t("That game cannot be dealt. {cause}", { cause: error.message }));
      }
    }
    const element = button({ label, run });
    element.setAttribute("aria-label", `${label} ${name}`);
    return element;
  }

  const small = make("small", { class: "aside" }, details.filter(Boolean).join(" · "));
  const offers = make(
    "div",
    { class: "row" },
    isUnfinished(game) && (length || !isCounted(game))
      ? action(t("Continue"), () => resume(session, game))
      : "",
    length ? action(t("Review"), () => runCommand("review-saved", game.id)) : "",
    shared ? "" : action(t("Replay"), async () => switchTo(session, await afresh(game))),
  );
  const words = make("p", {}, make("b", {}, OUTCOME_WORDS[outcome]), ` ${name} `, make("br"), small);
  return make("li", {}, make("i", { class: outcome }), words, offers);
}
