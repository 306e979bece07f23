// Picks out one suit, or a card's twin, among the face-up cards.

import { make } from "../page.js";
import { drawing } from "./card.js";
import { openDock } from "./dock.js";

/** @import { Hand } from "./hand.js" */

const SUITS = { C: "Clubs", D: "Diamonds", H: "Hearts", S: "Spades" };
const HOVER = 350;
const HOLD = { time: 500, reach: 9 };

/** The suit chosen in the dock, which stays picked out from move to move. */
let keptSuit = "";

/** @param {Hand} hand */
const faceUp = ({ table }) => [...table.cards].flatMap(([id, { face }]) => (face ? [{ id, face }] : []));

/** Dim every other suit. The empty string dims none. @param {Hand} hand @param {string} suit */
function showSuit(hand, suit) {
  const others = faceUp(hand).filter(({ face }) => suit && face[1] !== suit);
  hand.table.mark(
    "dimmed",
    others.map(({ id }) => id),
  );
}

/** Light the same card of another deck or, in a game of pairs, those of its rank. @param {Hand} hand @param {number} [card] */
function showTwins(hand, card) {
  const own = hand.table.cards.get(card ?? -1)?.face;
  const pairs = hand.session.view.joiner === "+";
  const twins = faceUp(hand).filter(
    ({ id, face }) => id !== card && (pairs ? face[0] === own?.[0] : face === own),
  );
  hand.table.mark(
    "twin",
    twins.map(({ id }) => id),
  );
}

/** A resting mouse shows a card's twin. A right click, or a held finger, shows its suit as well. @param {Hand} hand */
export function listenForPicking(hand) {
  const { session, table } = hand;
  const { board } = table;
  let timer = 0;
  let picked = false;
  let holdEnded = -1e9;
  /** @type {PointerEvent | undefined} A finger that has come down and not moved. */
  let touch;

  /** @param {MouseEvent} event */
  function cardAt({ clientX, clientY }) {
    const { left, top } = board.getBoundingClientRect();
    return table.at({ x: clientX - left, y: clientY - top })?.card;
  }

  /** @param {MouseEvent} event */
  function pick(event) {
    const card = cardAt(event);
    const face = table.cards.get(card ?? -1)?.face;
    if (!face) return;
    picked = true;
    showSuit(hand, face[1]);
    showTwins(hand, card);
  }

  function clear() {
    clearTimeout(timer);
    picked = false;
    touch = undefined;
    showSuit(hand, keptSuit);
    showTwins(hand);
  }

  board.addEventListener("pointerdown", (event) => {
    clear();
    if (event.pointerType === "mouse") return;
    touch = event;
    timer = setTimeout(() => pick(event), HOLD.time);
  });
  board.addEventListener("pointermove", (event) => {
    if (touch && Math.hypot(event.x - touch.x, event.y - touch.y) >= HOLD.reach) clear();
    if (event.pointerType !== "mouse" || event.buttons || picked) return;
    clearTimeout(timer);
    timer = setTimeout(() => showTwins(hand, cardAt(event)), HOVER);
  });
  board.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && !picked && clear());
  board.addEventListener("pointercancel", () => clearTimeout(timer));
  board.addEventListener("contextmenu", (event) => {
    if (cardAt(event) === undefined) return;
    event.preventDefault();
    pick(event);
  });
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
  session.onView(() => (touch && !picked ? showSuit(hand, keptSuit) : clear()));
}

/** Open the dock with a button for each suit. @param {Hand} hand */
export function offerSuits(hand) {
  const buttons = Object.entries(SUITS).map(([suit, name]) => {
    const attributes = { type: "button", class: "button suit", value: suit, "aria-label": name };
    const element = make("button", attributes, drawing(`#suit-${suit}`));
    element.addEventListener("click", () => keep(keptSuit === suit ? "" : suit));
    return element;
  });
  /** @param {string} suit */
  function keep(suit) {
    keptSuit = suit;
    for (const each of buttons) each.setAttribute("aria-pressed", String(each.value === suit));
    showSuit(hand, suit);
  }
  const tip = make("p", { class: "tip" }, "Or hold a card, or right-click it, to see its suit and its twin.");
  const { session } = hand;
  const dock = openDock(session, "Pick out a suit", tip, ...buttons);
  dock.signal.addEventListener("abort", () => keep(""));
  // An open dock would keep the game's ending from being shown.
  session.onView(() => session.view.status === "playing" || dock.abort(), dock.signal);
  keep("");
}
