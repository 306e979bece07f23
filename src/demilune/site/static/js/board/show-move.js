// Shows a move on the table without making it.

import { findAll, make } from "../page.js";
import { lively } from "./card.js";

/** @import { Hand } from "./hand.js" */

/** @type {Record<string, string>} */
const SIGNS = { C: "♣", D: "♦", H: "♥", S: "♠" };

/** @param {string} face */
export const printed = ([rank, suit]) => `${rank === "T" ? "10" : rank}${SIGNS[suit]}`;

/** Keeps phones from drawing the suits as emoji. @param {string} text */
export const withPlainSuits = (text) => text.replace(/[♣♦♥♠]/g, "$&\ufe0e");

/** @param {string} text */
export const sentence = (text) => text[0].toUpperCase() + text.slice(1) + (/[.?!]$/.test(text) ? "" : ".");

/** A move and its reason: short for the eye, and in full for a screen reader. @param {Hand} hand @param {Step} step */
export function describe({ session, table }, { move, why }) {
  const legal = session.view.legal.find((legal) => legal.move === move);
  const faces = legal?.grips.map(({ card }) => printed(table.cards.get(card)?.face ?? "")) ?? [];
  const name = faces.length ? `${faces.length > 1 ? "pair" : "move"} the ${faces.join(" and ")}` : move;
  return [
    make("b", { "aria-hidden": "true" }, withPlainSuits(sentence(`${name}:`).slice(0, -1))),
    make("span", { class: "visually-hidden" }, `${legal?.label ?? move}:`),
    withPlainSuits(` ${why}.`),
  ];
}

/** Light up a move until the position changes. @param {Hand} hand @param {string} move */
export function pointAt(hand, move) {
  const { session, table } = hand;
  const { view } = session;
  const grips = view.legal.find((legal) => legal.move === move)?.grips ?? [];
  const piles = grips.length ? grips.map(({ to }) => to) : view.piles.filter(({ tap }) => tap === move);
  const buttons = findAll(".controls [data-do]").filter((button) => button.dataset.do === move);
  hand.release();
  table.mark("hinted", [
    ...grips.map(({ card }) => card),
    ...piles.map((pile) => (typeof pile === "string" ? pile : pile.name)),
  ]);
  for (const button of buttons) button.classList.add("hinted");
  session.position.addEventListener("abort", () => {
    table.mark("hinted", []);
    for (const button of buttons) button.classList.remove("hinted");
  });
  if (grips.length === 1 && lively()) sendGhost(hand, grips[0]);
}

/** A copy of the card glides to where it should go. @param {Hand} hand @param {Move["grips"][0]} grip */
function sendGhost({ session, table }, grip) {
  const card = table.cards.get(grip.card);
  const pile = table.piles.find(({ name }) => name === grip.to);
  if (!card?.face || !pile) return;
  const to = table.cards.get(pile.cards.at(-1)?.[0] ?? -1)?.rest ?? table.place(pile.name).spot;
  const art = [...card.element.children].map((child) => child.cloneNode(true));
  const ghost = make(
    "div",
    { class: "card ghost", "data-leaving": card.face, "aria-hidden": "true" },
    ...art,
  );
  const [start, end] = [card.rest, to].map(({ x, y }) => `${x}px ${y}px`);
  const frames = [
    { translate: start, opacity: 0.9, easing: "ease-in-out" },
    { translate: end, opacity: 0.9, offset: 0.7 },
    { translate: end, opacity: 0 },
  ];
  table.board.appendChild(ghost).animate(frames, 900).onfinish = () => ghost.remove();
  session.position.addEventListener("abort", () => ghost.remove());
}

/** The cards that a shuffle would bring to the top, if all are face up. @param {View} view */
export function surfacing(view) {
  const faces = new Map(view.piles.flatMap((pile) => pile.cards));
  const ids = view.legal.find(({ move }) => move === "shuffle")?.landings.map(([id]) => id) ?? [];
  return ids.every((id) => faces.get(id)) ? ids : [];
}

/** Dim all but the cards that a shuffle would bring up, or stop. @param {Hand} hand @param {boolean} on */
export function previewShuffle({ session, table }, on) {
  const ids = on && session.fresh ? surfacing(session.view) : [];
  table.mark("surfacing", ids);
  table.board.classList.toggle("previewing", ids.length > 0);
  return ids.map((id) => printed(table.cards.get(id)?.face ?? ""));
}
