// The end of a game: one sheet, with one main button.

import { lively } from "../board/card.js";
import { usualDeal } from "../dealing/openings.js";
import { switchTo } from "../dealing/switching.js";
import { ask } from "../engine/transport.js";
import { button, find, make, showPanel } from "../frame/elements.js";
import { notify } from "../frame/messages.js";
import { DOUBLE_TAP } from "../hand/taps.js";
import { t, term } from "../words/language.js";
import { resultOf, resultWords, whoLeads } from "../words/shared-result.js";
import { cascade } from "./cascade.js";
import { lossSheet } from "./loss.js";
import { winSheet } from "./win.js";

/** @import { Table } from "../board/table.js" */
/** @import { Session } from "../play/session.js" */

/** @typedef {{title: string, parts: HTMLElement[], offers: HTMLElement[]}} Sheet The first offer is the main one. */

const page = document.documentElement;
const panel = find("#ending");
/** The loss whose sheet was closed. Moves that are made past it do not open the sheet again. */
let putAwayAt = "";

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
async function showEnding(session, table, cause) {
  const { line, game } = session.own;
  const { view, position } = line;
  const won = view.status === "won";
  const flying = won && cause !== "resume" && cause !== "jump" && lively() && celebrate(session, table);
  const [sheet] = await Promise.all([sheetFor(session, table), flying]);
  if (!sheet || position.aborted) return;
  const { title, parts, offers } = sheet;

  /** @param {boolean} shown */
  function show(shown) {
    if (shown) page.dataset.ending = won ? "won" : "lost";
    else delete page.dataset.ending;
    showPanel(panel, shown);
  }
  const { lost = line.cursor } = game.lines[0];
  const ending = `${game.id} ${line.record.moves.slice(0, lost)}`;
  function putAway() {
    putAwayAt = ending;
    show(false);
    notify(`${title}.`, { label: t("What next?"), run: () => show(true) }, position);
  }
  const close = button({ label: "×", run: putAway }, "close");
  close.setAttribute("aria-label", t("Close the result"));
  panel.onkeydown = ({ key }) => void (key === "Escape" && putAway());
  offers[0].classList.add("primary");
  panel.className = `stack ${won ? "won" : "on-paper"}`;
  panel.replaceChildren(
    ...parts,
    game.challenges ? againstFriends(resultOf(game, view), game.challenges, view.score) : "",
    make("div", { class: "offers" }, ...offers),
    !won && line.cursor
      ? button({ label: term("ending", "Undo"), run: () => line.undo() }, "button undo")
      : "",
    close,
  );
  if (!won && line.cursor > lost && putAwayAt === ending) putAway();
  else show(true);
  position.addEventListener("abort", () => show(false));
}

/** @param {Session} session @param {Table} table @returns {Promise<Sheet | undefined>} */
async function sheetFor(session, table) {
  const { view, position } = session.own.line;
  // Only a game of pairs has one. With no answer, the sheet does without.
  const measured = view.paired && (await ask("yardstick", view.record, position).catch(() => null));
  if (position.aborted) return;
  const yardstick = measured?.yardstick;
  if (view.status !== "won") return lossSheet(session, yardstick);
  const sheet = await winSheet(session, table);
  if (yardstick && view.score.made > yardstick.made)
    sheet.parts.find((part) => part.matches(".praise"))?.append(` ${yardstick.says.text}`);
  return sheet;
}

/** The cascade, until it ends or any press skips it. @param {Session} session @param {Table} table */
async function celebrate(session, table) {
  const skip = new AbortController();
  const { signal } = skip;
  session.on("leave", () => skip.abort(), signal);
  // The second half of the winning double tap must not skip it.
  const began = performance.now();
  const press = (/** @type {Event} */ { timeStamp }) => timeStamp - began > DOUBLE_TAP && skip.abort();
  for (const type of ["click", "keyup"]) addEventListener(type, press, { signal });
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
