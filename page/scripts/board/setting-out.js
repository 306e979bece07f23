// What the table draws for a view: which piles, and in which of the game's arrangements.

import { largePrint, looks } from "./card.js";
import { mirrored } from "./layout.js";

const BY_THUMB = matchMedia("(pointer: coarse), (max-width: 600px), (max-height: 480px)");

/** The view's piles and paired cards, with any cards that have landed ahead of the view. @param {View} view @param {Landing[]} landings */
export function cardsToDraw(view, landings) {
  const piles = view.piles.map((pile) => ({ ...pile, cards: [...pile.cards] }));
  const paired = [...(view.paired ?? [])];
  for (const [id, to] of landings) {
    const source = piles.find((pile) => pile.cards.some((card) => card[0] === id));
    if (!source) continue;
    const at = source.cards.findIndex((card) => card[0] === id);
    if (!source.cards[at][1]) continue; // A card that is to turn over waits for its face.
    const [taken] = source.cards.splice(at, 1);
    (piles.find((pile) => pile.name === to)?.cards ?? paired).push(taken);
  }
  return { piles, paired };
}

/** The arrangements that suit the player's settings, and a name that changes when they do. @param {View} view @param {boolean} closeUp */
export function arrangementsFor({ arrangements, piles }, closeUp) {
  const wanted = /** @type {const} */ ([closeUp && "close", largePrint() && "large"]);
  const use = wanted.find((use) => use && arrangements[use].length) || "usual";
  // A stock that is tapped belongs under the playing thumb.
  const stock = BY_THUMB.matches ? piles.findIndex(({ tap }) => tap) : -1;
  const side = looks.leftHanded ? -1 : 1;
  const roles = piles.map(({ role }) => role);
  /** @param {Arrangement} plan */
  const toHand = (plan) => {
    const spot = plan.spots[stock];
    return spot && (spot[0] + 0.5 - plan.width / 2) * side < 0 ? mirrored(plan, roles) : plan;
  };
  return { arrangements: arrangements[use].map(toHand), name: `${use} ${stock} ${side} ${largePrint()}` };
}
