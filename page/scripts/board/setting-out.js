// What the table draws for a view: which piles, and in which of the game's arrangements.

import { t } from "../words/language.js";
import { largePrint, looks } from "./card.js";
import { mirrored } from "./layout.js";

/** The name of the pile that pairs go to. It is the table's own: the rules only take them away. */
export const PAIRS = "pairs";

const BY_THUMB = matchMedia("(pointer: coarse), (max-width: 600px), (max-height: 480px)");

/** The view's piles and the pairs made, with any cards that have landed ahead of the view. @param {View} view @param {Landing[]} landings */
export function pilesToDraw({ piles, paired, score }, landings) {
  const drawn = piles.map((pile) => ({ ...pile, cards: [...pile.cards] }));
  if (paired) {
    const caption = t("{made} of {all} pairs", { made: score.made, all: score.of });
    drawn.push({ ...piles[0], name: PAIRS, role: PAIRS, caption, awaits: "", cards: [...paired] });
  }
  for (const [id, to] of landings) {
    const source = drawn.find((pile) => pile.cards.some((card) => card[0] === id));
    if (!source) continue;
    const at = source.cards.findIndex((card) => card[0] === id);
    if (!source.cards[at][1]) continue; // A card that is to turn over waits for its face.
    const [taken] = source.cards.splice(at, 1);
    drawn.find((pile) => pile.name === (to ?? PAIRS))?.cards.push(taken);
  }
  return drawn;
}

/** The arrangements that suit the player's settings, and a name that changes when they do. @param {View} view @param {boolean} closeUp */
export function arrangementsFor({ arrangements, piles }, closeUp) {
  const wanted = /** @type {const} */ ([closeUp && "close", largePrint() && "large"]);
  const use = wanted.find((use) => use && arrangements[use].length) || "usual";
  // Arrangements have the stock on the left. One that is tapped belongs under the playing thumb.
  const mirror = BY_THUMB.matches && !looks.leftHanded && piles.some(({ tap }) => tap);
  const roles = piles.map(({ role }) => role);
  return {
    arrangements: arrangements[use].map((plan) => (mirror ? mirrored(plan, roles) : plan)),
    name: `${use} ${mirror} ${largePrint()}`,
  };
}
