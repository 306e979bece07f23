// Shows a move on the table without making it.

import { cardCopy, lively } from "../board/card.js";
import { findAll, forEyeAndEar, make, said } from "../frame/elements.js";
import { printed, RANK_WORDS, spokenBefore } from "../words/card-names.js";
import { capitalised, formsOf, t, term } from "../words/language.js";

/** @import { Table } from "../board/table.js" */
/** @import { Hand } from "../hand/hand.js" */
/** @import { Session } from "../play/session.js" */
/** @typedef {(shown: string | number[]) => void} PointAt Lights up a move, or some cards, until the position changes. */

/** Empty for a card that is face down. @param {View} view @param {number} card */
const faceOf = (view, card) =>
  view.piles.flatMap(({ cards }) => cards).find(([id]) => id === card)?.[1] ?? "";

/** A card's pile, if a twin in another pile can move too. @param {View} view @param {number} card */
function tellingPile(view, card) {
  const movable = view.legal.flatMap(({ grips }) => grips.map((grip) => grip.card));
  const pile = view.piles.find(({ cards }) => cards.some(([id]) => id === card));
  const others = view.piles.flatMap((other) => (other === pile ? [] : other.cards));
  const mistakable = others.some(([id, face]) => face === faceOf(view, card) && movable.includes(id));
  return mistakable ? pile : undefined;
}

/** @param {View} view @param {number} card */
function nameOf(view, card) {
  const [name, pile] = [printed(faceOf(view, card)), tellingPile(view, card)];
  return pile ? t("{name} ({pile})", { name, pile: pile.label }) : name;
}

/** @param {string} text */
export const sentence = (text) => capitalised(text) + (/[.?!]$/.test(text) ? "" : ".");

/** @param {number} count Two or more. */
export const dealsName = (count) =>
  count === 2
    ? t("Deal twice")
    : t("Deal {times} times", { times: count > 10 ? count : formsOf("number", RANK_WORDS[count - 1]) });

/** A move and its reason: short for the eye, and in full for a screen reader. @param {View} view @param {Step} step */
export function describe(view, { move, reason, deals, aside }) {
  const why = deals?.reason ?? reason;
  const legal = view.legal.find((legal) => legal.move === move);
  const [card, partner] = legal?.grips.map(({ card }) => nameOf(view, card)) ?? [];
  const action = deals ? dealsName(deals.times) : (legal?.label ?? move);
  const name = partner
    ? t("pair the {card} and {partner}", { card, partner })
    : card
      ? t("move the {card}", { card })
      : action;
  const spoken = legal && !deals ? spokenBefore(view, legal, why?.cards ?? []) : action;
  const stop = why ? term("before a reason", ":") : ".";
  const piles = legal?.grips.flatMap((grip) => tellingPile(view, grip.card)?.name ?? []) ?? [];
  const named = make(
    "b",
    { "data-piles": piles.join(" ") },
    ...forEyeAndEar(capitalised(name) + stop, spoken + stop),
  );
  return [named, why ? said({ ...why, text: ` ${why.text}.` }) : [], aside ? [" ", said(aside)] : []].flat();
}

/** @param {Session} session @param {Table} table @param {Hand} hand @returns {PointAt} */
export const pointing = (session, table, hand) => (shown) => {
  const { view } = session.line;
  const [move, cards] = typeof shown === "string" ? [shown, []] : [undefined, shown];
  const grips = view.legal.find((legal) => legal.move === move)?.grips ?? [];
  const tapped = view.piles.flatMap(({ name, tap }) => (move && tap === move ? name : []));
  const piles = grips.length ? grips.map(({ to }) => to) : tapped;
  const buttons = findAll(".controls [data-do]").filter((button) => button.dataset.do === move);
  hand.release();
  table.mark("hinted", [...cards, ...grips.map(({ card }) => card), ...piles]);
  for (const button of buttons) button.classList.add("hinted");
  session.line.position.addEventListener("abort", () => {
    table.mark("hinted", []);
    for (const button of buttons) button.classList.remove("hinted");
  });
  if (grips.length === 1 && lively()) sendGhost(table, grips[0], session.line.position);
};

/** A copy of the card glides to where it should go. @param {Table} table @param {Move["grips"][0]} grip @param {AbortSignal} until */
function sendGhost(table, grip, until) {
  const card = table.cards.get(grip.card);
  const pile = table.piles.find(({ name }) => name === grip.to);
  if (!card?.face || !pile) return;
  const to = table.cards.get(pile.cards.at(-1)?.[0] ?? -1)?.rest ?? table.place(pile.name).spot;
  const ghost = cardCopy(card.face, table.size);
  ghost.classList.add("ghost");
  const [start, end] = [card.rest, to].map(({ x, y }) => `${x}px ${y}px`);
  const frames = [
    { translate: start, opacity: 0.9, easing: "ease-in-out" },
    { translate: end, opacity: 0.9, offset: 0.7 },
    { translate: end, opacity: 0 },
  ];
  table.board.appendChild(ghost).animate(frames, 900).onfinish = () => ghost.remove();
  until.addEventListener("abort", () => ghost.remove());
}
