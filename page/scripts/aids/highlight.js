// Picks out one suit, or a card's twin, among the face-up cards.

import { drawing } from "../board/card.js";
import { openDock } from "../frame/dock.js";
import { make } from "../frame/elements.js";
import { targets } from "../hand/grips.js";
import { suitName } from "../words/card-names.js";
import { capitalised, t } from "../words/language.js";

/** @import { Table } from "../board/table.js" */
/** @import { Hand } from "../hand/hand.js" */
/** @import { Session } from "../play/session.js" */

const HOVER = 350;
const HOLD = { time: 500, reach: 9 };

/** The suit chosen in the dock or in Plan, which stays picked out from move to move. */
let keptSuit = "";

/** The ids of the face-up cards that pass a test. @param {Table} table @param {(face: string) => boolean} wanted */
const faceUp = (table, wanted) =>
  [...table.cards].flatMap(([id, { face, pile }]) => (face && pile && wanted(face) ? id : []));

/** Dim every other suit. The empty string dims none. @param {Table} table @param {string} suit */
function showSuit(table, suit) {
  const others = faceUp(table, (face) => suit !== "" && face[1] !== suit);
  table.mark("dimmed", others);
}

/** Light the same card of another deck or, in a game of pairs, those of its rank. @param {Table} table @param {View} view @param {number} [card] */
function showTwins(table, view, card) {
  const own = table.cards.get(card ?? -1)?.face;
  const alike = faceUp(table, (face) => (view.paired ? face[0] === own?.[0] : face === own));
  const twins = alike.filter((id) => id !== card);
  table.mark("twin", twins);
}

/**
 * A resting mouse shows a card's twin. A held finger shows its suit as well.
 * @param {Session} session @param {Table} table @param {Hand} hand
 */
export function listenForHighlights(session, table, hand) {
  const { board } = table;
  let timer = 0;
  let picked = false;
  let holdEnded = -1e9;
  /** @type {PointerEvent | undefined} A finger that has come down and not moved. */
  let touch;

  /** @param {MouseEvent} event */
  const cardAt = (event) => table.at(table.pointOf(event))?.card;

  /** @param {MouseEvent} event */
  function pick(event) {
    const card = cardAt(event);
    const { face, pile = "" } = table.cards.get(card ?? -1) ?? {};
    // A press on a lit target is a move, however slow.
    if (!face || targets(session.line.view, hand.chosen?.cards[0]).has(pile)) return;
    picked = true;
    showSuit(table, face[1]);
    showTwins(table, session.line.view, card);
  }

  function clear() {
    clearTimeout(timer);
    picked = false;
    touch = undefined;
    showSuit(table, keptSuit);
    showTwins(table, session.line.view);
  }

  board.addEventListener("pointerdown", (event) => {
    clear();
    if (event.pointerType === "mouse") return;
    touch = event;
    timer = setTimeout(() => pick(event), HOLD.time);
  });
  board.addEventListener("pointermove", (event) => {
    if (touch && Math.hypot(event.x - touch.x, event.y - touch.y) >= HOLD.reach) clear();
    if (event.pointerType !== "mouse" || event.buttons) return;
    clearTimeout(timer);
    timer = setTimeout(() => showTwins(table, session.line.view, cardAt(event)), HOVER);
  });
  board.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && clear());
  board.addEventListener("pointercancel", () => clearTimeout(timer));
  // Heard before the board hears it, so that the end of a hold is not taken for a tap.
  const lift = (/** @type {PointerEvent} */ event) => {
    if (!touch) return;
    if (!picked || event.timeStamp - touch.timeStamp < HOLD.time / 2) return clear();
    touch = undefined;
    holdEnded = event.timeStamp;
    event.stopPropagation();
    board.dispatchEvent(new PointerEvent("pointercancel"));
  };
  document.addEventListener("pointerup", lift, { capture: true });
  // Some browsers end even a long hold with a click.
  const muffle = (/** @type {Event} */ event) =>
    event.timeStamp - holdEnded < HOLD.time && event.stopImmediatePropagation();
  board.addEventListener("click", muffle, { capture: true });
  document.addEventListener("keydown", ({ key }) => key === "Escape" && clear());
  session.on("view", () => (touch && !picked ? showSuit(table, keptSuit) : clear()));
}

/** A button for each suit. One that is pressed keeps its suit picked out. */
export class SuitButtons {
  buttons = [..."CDHS"].map((suit) => {
    const attributes = {
      type: "button",
      class: "button suit",
      value: suit,
      "aria-label": capitalised(suitName(suit)),
      "aria-pressed": "false",
    };
    const element = make("button", attributes, drawing(`#suit-${suit}`));
    element.addEventListener("click", () => this.toggle(suit));
    return element;
  });
  #table;
  #onChoice;

  /** @param {Table} table @param {(suit: string) => void} [onChoice] Hears the suit, or the empty string for none. */
  constructor(table, onChoice) {
    this.#table = table;
    this.#onChoice = onChoice;
  }

  /** @param {string} suit */
  toggle(suit) {
    this.keep(keptSuit === suit ? "" : suit);
    this.#onChoice?.(keptSuit);
  }

  /** @param {string} suit */
  keep(suit) {
    keptSuit = suit;
    for (const each of this.buttons) each.setAttribute("aria-pressed", String(each.value === suit));
    showSuit(this.#table, suit);
  }
}

/** Open the dock with a button for each suit. @param {Session} session @param {Table} table */
export function offerSuits(session, table) {
  const suits = new SuitButtons(table);
  const tip = make("p", { class: "tip" }, t("Rest a finger or the mouse on a card to see its twin."));
  const dock = session.enter("playing");
  openDock(dock, t("Highlight a suit"), [tip, ...suits.buttons]);
  dock.signal.addEventListener("abort", () => suits.keep(""));
  // The game's ending needs the dock's room.
  session.on("view", () => session.own.ended && dock.abort(), dock.signal);
}
