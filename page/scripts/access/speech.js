// What a screen reader is told: the piles' names, each change as it happens, and the table as a list.

import { sentence } from "../aids/show-move.js";
import { findDialog, openDialog, showDialog } from "../frame/dialogs.js";
import { button, find, make } from "../frame/elements.js";
import { movable, targets } from "../hand/grips.js";
import { inWords } from "../words/card-names.js";
import { t } from "../words/language.js";
import { inHand, moveName, news, pileName, wholeTable } from "./words.js";

/** @import { Table } from "../board/table.js" */
/** @import { Hand } from "../hand/hand.js" */
/** @import { Session } from "../play/session.js" */

const LINES_KEPT = 4;

/** Each line is a new element, so that the same words twice are spoken twice. @param {string} text */
export function say(text) {
  // Behind a dialog the page is inert, and would not be heard.
  const dialog = openDialog();
  if (dialog) return dialog.addEventListener("close", () => say(text), { once: true });
  const log = find("#spoken");
  log.append(make("p", {}, inWords(text)));
  if (log.children.length > LINES_KEPT) log.children[0].remove();
}

/** @param {Session} session @param {Table} table @param {Hand} hand */
export function narrate(session, table, hand) {
  let told = session.line.view;
  let held = "";
  session.on("view", (cause) => {
    if (session.line.view !== told) say(news(told, session.line.view, cause));
    told = session.line.view;
    held = "";
    namePiles(table, session.line.view, hand.chosen);
  });
  // A move empties the hand too, so wait to see what has come of it.
  hand.onChange(() =>
    queueMicrotask(() => {
      const holding = hand.chosen ? inHand(session.line.view, hand.chosen) : "";
      if (holding === held || !session.line.fresh) return;
      held = holding;
      say(holding || t("Put back."));
      namePiles(table, session.line.view, hand.chosen);
    }),
  );
  document.addEventListener("setting", () => namePiles(table, session.line.view, hand.chosen));
  namePiles(table, session.line.view, hand.chosen);
}

/** @param {Table} table @param {View} view @param {Hand["chosen"]} chosen */
function namePiles(table, view, chosen) {
  const offered = targets(view, chosen?.cards[0]);
  /** @param {Pile} pile */
  const state = (pile) => {
    if (chosen) return chosen.pile === pile.name ? t("picked up") : offered.has(pile.name) ? t("target") : "";
    return movable(view, pile).length ? t("can move") : "";
  };
  for (const pile of view.piles) {
    const { element } = table.place(pile.name);
    element.setAttribute("role", "button");
    element.setAttribute("aria-label", pileName(view, pile, state(pile)));
  }
}

/** List the moves, as buttons that make them, and every pile. @param {Session} session @param {Hand} hand @param {View} view */
export function openWords(session, hand, view) {
  const dialog = findDialog("#words");
  const moves = view.legal.map((legal) => {
    const run = () => {
      dialog.close();
      session.line.input((now) => hand.act(now, legal.move));
    };
    return button({ label: sentence(moveName(legal)), run }, "tile");
  });
  /** @param {(Node | string)[]} parts */
  const items = (parts) => parts.map((part) => make("li", {}, part));
  find("#words-moves").replaceChildren(...items(moves.length ? moves : [t("None.")]));
  find("#words-piles").replaceChildren(...items(wholeTable(view)));
  showDialog("#words");
}
