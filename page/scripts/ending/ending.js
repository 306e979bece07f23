// The end of a game: a win celebrated, or a loss and the ways on from it.

import { cardCopy, lively } from "../board/card.js";
import { asDealt, GO_BACK } from "../coach/dead-end.js";
import { usualDeal } from "../dealing/openings.js";
import { switchTo } from "../dealing/switching.js";
import { button, changed, find, make, showPanel } from "../frame/elements.js";
import { notify } from "../frame/messages.js";
import { DOUBLE_TAP } from "../hand/taps.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { isCounted } from "../saves/standing.js";
import { listGames } from "../saves/store.js";
import { parOf, parWords } from "../stats/par.js";
import { balanceSince, isShown } from "../stats/score.js";
import { clockFace, scoreName, signed, vegasBalance } from "../stats/tally.js";
import { madeOf, shuffleCount } from "../words/counts.js";
import { counted, t } from "../words/language.js";
import { resultOf, resultWords, whoLeads } from "../words/shared-result.js";
import { cascade } from "./cascade.js";
import { nextStep } from "./next-step.js";

/** @import { Table } from "../board/table.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Sitting } from "../play/sitting.js" */

const FANNED = 7; // Cards above a win's result.

const page = document.documentElement;
const panel = find("#ending");

/** @param {string} name @param {string} label */
const command = (name, label, kind = "button") =>
  make("button", { type: "button", class: kind, "data-do": name }, label);

/** @type {Feature} */
export function start({ session, table }) {
  /** @type {AbortSignal | undefined} The position whose result has been shown. */
  let told;
  /** @param {Cause} [cause] */
  function look(cause) {
    const { fresh, position } = session.line;
    if (!fresh || !session.atOwnGame || !session.isOver || told === position) return;
    told = position;
    showEnding(session, table, cause);
  }
  session.on("view", look);
  // A dead end is known only when the coach has answered.
  session.on("game", () => session.line.view.status === "playing" && look());
  look("resume");
  return { "deal-another": async () => switchTo(session, await usualDeal()) };
}

/** @param {Session} session @param {Table} table @param {Cause} [cause] */
function showEnding(session, table, cause) {
  const { line, game } = session.own;
  const { view, cursor, position } = line;
  const won = view.status === "won";
  const lost = !won && cursor > 0;
  const title = won ? t("You won") : view.status === "lost" ? t("No moves left") : t("No way on");
  const heading = make("h2", {}, title);
  const again = button({ label: t("Try this deal again"), run: () => line.jump(0) });
  function putAway() {
    showResult(false);
    notify(`${title}.`, { label: t("What next?"), run: () => showResult(true, won) }, position);
  }
  const close = button({ label: "×", run: putAway }, "close");
  close.setAttribute("aria-label", t("Close the result"));
  panel.onkeydown = ({ key }) => void (key === "Escape" && putAway());
  const verdict = make("div", { class: "verdict" }, heading, resultOfGame(session.own));
  panel.replaceChildren(
    won ? lastCardsHome(table) : "",
    verdict,
    game.challenges ? againstFriends(resultOf(game, view), game.challenges, view.score) : "",
    make(
      "div",
      { class: "offers" },
      ...(lost ? [command("review", t("Review"), "button primary"), again] : []),
      command("deal-another", t("Deal another"), lost ? "button" : "button primary"),
      won && cursor ? command("review", t("Review")) : "",
      won ? command("statistics", t("Statistics")) : "",
      game.daily || game.challenges || (won && !game.shared) ? command("share", t("Share")) : "",
    ),
    close,
  );
  panel.classList.toggle("won", won);
  panel.classList.toggle("challenge", Boolean(game.challenges));
  showResult(true, won);
  position.addEventListener("abort", () => showResult(false));
  if (won && cause !== "resume" && cause !== "jump" && lively()) celebrate(session, table);
  if (won) nextStep(session).then((step) => verdict.append(step));
  else
    asDealt(view.record, position).then((dealt) => {
      if (dealt === "winnable" && cursor) again.before(command("go-back", GO_BACK));
      if (dealt !== "unwinnable") return;
      heading.textContent = t("Nobody could have won this one");
      again.remove();
      changed(heading);
    });
}

/** The score in words. What takes time to find has its room at once. @param {Sitting} sitting */
function resultOfGame(sitting) {
  const { game, line } = sitting;
  const { view, cursor, position } = line;
  const won = view.status === "won";
  const seconds = isShown("timer") && game.won?.count === cursor && game.won.seconds;
  const cleared = seconds
    ? counted("Cleared in {count} move and {time}.", "Cleared in {count} moves and {time}.", cursor, {
        time: clockFace(seconds),
      })
    : counted("Cleared in {count} move.", "Cleared in {count} moves.", cursor);
  /** @param {string} label @param {number} points */
  const figure = (label, points) => ` ${t("{label}: {value}", { label, value: signed(points) })}.`;
  const words = make(
    "p",
    {},
    won ? cleared : t("This game is lost, with {score}.", { score: madeOf(view.score.made, view.score) }),
    ...Object.entries(view.points).map(([name, points]) => figure(scoreName(name), points)),
  );
  if ("vegas" in view.points && isCounted(game))
    listGames(SOLITAIRE).then((games) =>
      words.append(figure(t("Balance"), vegasBalance(games, balanceSince()))),
    );
  if (won && view.shuffles && !game.shared) {
    const par = make("span", { class: "par" }, `${shuffleCount(view.shuffles.made.length)}.`);
    words.append(" ", par);
    parOf(game, view.record, position).then((shuffles) => {
      if (!shuffles) return;
      par.textContent = `${parWords(shuffles)}.`;
      if (game.won?.moves === view.record.moves.join(" ")) sitting.learn({ won: { ...game.won, shuffles } });
    });
  }
  return words;
}

/** A win's result has the table to itself. @param {boolean} shown */
function showResult(shown, won = false) {
  page.classList.toggle("cleared", won);
  showPanel(panel, shown);
}

/** The top cards of the won game, in a fan. @param {Table} table */
function lastCardsHome(table) {
  const tops = [...table.cards.values()].sort((a, b) => b.height - a.height).slice(0, FANNED);
  const cards = tops.map(({ face }, at) => {
    const card = cardCopy(face ?? "", Number.POSITIVE_INFINITY);
    card.style.setProperty("--lean", String(at - (tops.length - 1) / 2));
    return card;
  });
  return make("div", { class: "fan" }, ...cards);
}

/** The cascade, until it ends or any press skips it. @param {Session} session @param {Table} table */
async function celebrate(session, table) {
  const skip = new AbortController();
  const { signal } = skip;
  session.on("leave", () => skip.abort(), signal);
  // The second half of the winning double tap must not skip it.
  const began = performance.now();
  const press = (/** @type {Event} */ { timeStamp }) => timeStamp - began > DOUBLE_TAP && skip.abort();
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, press, { signal });
  page.classList.add("cascading");
  await cascade(table, signal);
  page.classList.remove("cascading");
  skip.abort();
}

/** The player's result, and each friend's, the best first. @param {SharedResult} mine @param {SharedResult[]} theirs @param {View["score"]} scale */
function againstFriends(mine, theirs, scale) {
  const friends = [...theirs].sort((a, b) => whoLeads(b, a, scale));
  const all = [mine, ...friends];
  const leaders = all.filter((one) => all.every((other) => whoLeads(one, other, scale) >= 0));
  const rows = all.flatMap((result, at) => [
    make(
      "dt",
      {},
      !at ? t("You") : friends.length > 1 ? t("Friend {number}", { number: at }) : t("Your friend"),
    ),
    make(
      "dd",
      {},
      resultWords(result, scale),
      " ",
      leaders.includes(result) ? make("b", {}, leaders.length > 1 ? t("Tied") : t("Ahead")) : "",
    ),
  ]);
  return make("dl", { class: "rivals" }, ...rows);
}
