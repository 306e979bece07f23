// The end of a game: a win celebrated, or a loss and the ways on from it.

import { cardCopy, lively } from "../board/card.js";
import { DOUBLE_TAP } from "../board/taps.js";
import { consult } from "../coach/client.js";
import { GO_BACK, NEVER_WINNABLE } from "../coach/dead-end.js";
import { counted, t } from "../language.js";
import { button, find, make, notify } from "../page.js";
import { isShown } from "../settings/settings.js";
import { showingOf, showingWords, whoLeads } from "../share/showing.js";
import { parWords, shufflesOf } from "../stats/par.js";
import { clockFace, scoreName, signed } from "../stats/tally.js";
import { unsavedPlays } from "../storage/saves.js";
import { cascade } from "./cascade.js";
import { madeOf, shuffleCount } from "./counts.js";
import { switchTo, usualDeal } from "./dealer.js";
import { nextStep } from "./next-step.js";

/** @import { Session } from "./session.js" */
/** @import { Table } from "../board/table.js" */

const FANNED = 7; // Cards above a win's result.

const page = document.documentElement;
const panel = find("#ending");

/** @param {string} name @param {string} label */
const command = (name, label, kind = "button") =>
  make("button", { type: "button", class: kind, "data-do": name }, label);

/** @type {Seat} */
export function seat({ session, table }) {
  session.onView((cause) => showEnding(session, table, cause));
  if (session.fresh) showEnding(session, table, "resume");
  return {};
}

/** @param {Session} session @param {Table} table @param {Cause} cause */
function showEnding(session, table, cause) {
  const { view, play } = session;
  if (view.status === "playing" || play.copy) return;
  const won = view.status === "won";
  const next = { label: t("Deal another"), run: async () => switchTo(session, await usualDeal()) };
  const again = { label: t("Try this deal again"), run: () => session.jump(0) };
  const seconds = isShown("timer") && play.won?.moves === play.cursor && play.won.seconds;
  const cleared = seconds
    ? counted("Cleared in {count} move and {time}.", "Cleared in {count} moves and {time}.", play.cursor, {
        time: clockFace(seconds),
      })
    : counted("Cleared in {count} move.", "Cleared in {count} moves.", play.cursor);
  const lost = !won && play.cursor > 0;
  const title = won ? t("You won") : t("No moves left");
  const words = make(
    "p",
    {},
    won ? cleared : t("This game is lost, with {score}.", { score: madeOf(view.score.made, view.score) }),
    ...Object.entries(view.points).map(
      ([name, points]) => ` ${t("{label}: {value}", { label: scoreName(name), value: signed(points) })}.`,
    ),
    ...(won && view.shuffles !== null && !play.shared ? [" ", againstPar(session)] : []),
    unsavedPlays.has(play.id) ? ` ${t("This result could not be saved: export it from Statistics.")}` : "",
  );
  const heading = make("h2", {}, title);
  const secondChances = [command("go-back", GO_BACK), button(again)];
  const close = button({ label: "×", run: () => putAway(title, won, session.position) }, "close");
  close.setAttribute("aria-label", t("Close the result"));
  panel.onkeydown = ({ key }) => void (key === "Escape" && close.click());
  panel.replaceChildren(
    won ? lastCardsHome(table) : "",
    make("div", { class: "verdict" }, heading, words, nextStep(session)),
    play.challenge ? bothResults(showingOf(play, view), play.challenge, view.score) : "",
    make(
      "div",
      { class: "offers" },
      ...(lost ? [command("review", t("Review"), "button primary"), ...secondChances] : []),
      button(next, lost ? "button" : "button primary"),
      won && play.cursor ? command("review", t("Review")) : "",
      won ? command("statistics", t("Statistics")) : "",
      play.daily || play.challenge || (won && !play.shared) ? command("share", t("Share")) : "",
    ),
    close,
  );
  panel.classList.toggle("won", won);
  panel.classList.toggle("challenge", Boolean(play.challenge));
  showPanel(true, won);
  session.position.addEventListener("abort", () => showPanel(false));
  if (!won) {
    consult("dead-end", { record: view.record }, session.position, () => {}).then((answer) => {
      if (!answer?.never_winnable) return;
      heading.textContent = NEVER_WINNABLE;
      for (const offer of secondChances) offer.remove();
    });
  }
  if (won && find("#dock").hidden && cause !== "resume" && cause !== "jump" && lively())
    celebrate(session, table);
}

/** A win's result has the table to itself. @param {boolean} shown */
function showPanel(shown, won = false) {
  panel.hidden = !shown;
  page.classList.toggle("cleared", won);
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
  session.onLeave(() => skip.abort(), signal);
  // The second half of the winning double tap must not skip it.
  const began = performance.now();
  const press = (/** @type {Event} */ { timeStamp }) => timeStamp - began > DOUBLE_TAP && skip.abort();
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, press, { signal });
  page.classList.add("cascading");
  await cascade(table, signal);
  page.classList.remove("cascading");
  skip.abort();
}

/** A line that has its room at once, and its par when the coach has found that. @param {Session} session */
function againstPar({ play, view, position }) {
  const line = make("span", { class: "par" }, `${shuffleCount(showingOf(play, view).shuffles)}.`);
  shufflesOf(play, play.cursor, position).then((shuffles) => {
    if (shuffles) line.textContent = `${parWords(shuffles)}.`;
  });
  return line;
}

/** @param {Showing} mine @param {Showing} theirs @param {View["score"]} scale */
function bothResults(mine, theirs, scale) {
  const lead = whoLeads(mine, theirs, scale);
  /** @param {string} who @param {Showing} showing @param {boolean} ahead */
  const row = (who, showing, ahead) => [
    make("dt", {}, who),
    make(
      "dd",
      {},
      showingWords(showing, scale),
      " ",
      ahead || !lead ? make("b", {}, lead ? t("Ahead") : t("Tied")) : "",
    ),
  ];
  return make(
    "dl",
    { class: "rivals" },
    ...row(t("You"), mine, lead > 0),
    ...row(t("Your friend"), theirs, lead < 0),
  );
}

/** Give the cards their room back, and leave the result in the bar. @param {string} title @param {boolean} won @param {AbortSignal} until */
function putAway(title, won, until) {
  showPanel(false);
  notify(`${title}.`, { label: t("What next?"), run: () => showPanel(true, won) }, until);
}
