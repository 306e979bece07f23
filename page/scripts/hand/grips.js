// What a view says can be picked up, and where it can go.

import { gestures } from "../play/moves.js";
/** @param {View} view @param {string} name */
export const pileNamed = (view, name) => /** @type {Pile} */ (view.piles.find((pile) => pile.name === name));

/** The ids that come away together when a pile is taken by this card, or by its top. @param {Pile} pile @param {number} [card] */
export function lift(pile, card) {
  const ids = pile.cards.slice(Math.max(0, pile.cards.length - pile.liftable)).map(([id]) => id);
  return card === undefined ? ids.slice(-1) : ids.includes(card) ? ids.slice(ids.indexOf(card)) : [];
}

/** Where a card can go: pile name to move. @param {View} view @param {number | undefined} card */
export const targets = (view, card) =>
  new Map(gestures(view).flatMap((m) => m.grips.filter((g) => g.card === card).map((g) => [g.to, m.move])));

/** The moves that take a card to a foundation. @param {View} view @param {number} card */
export const waysHome = (view, card) =>
  [...targets(view, card)].flatMap(([name, move]) =>
    pileNamed(view, name).role === "foundation" ? move : [],
  );

/** The cards of a pile that have somewhere to go, deepest first. @param {View} view @param {Pile} pile */
export const movable = (view, pile) => pile.cards.map(([id]) => id).filter((id) => targets(view, id).size);
