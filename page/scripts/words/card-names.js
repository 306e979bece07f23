// Cards and moves as they are printed, and as they are spoken. Nothing here touches the page.

import { capitalised, counted, formsOf, t } from "./language.js";

const RANKS = [..."A23456789TJQK"];
const SUIT_LETTERS = "CDHS";
const SIGNS = "♣♦♥♠";
const SUIT_WORDS = ["clubs", "diamonds", "hearts", "spades"].map((word) => formsOf("suit", word));
export const RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split(" ");

/** "10", or "B" for a German jack. @param {string} rank */
export const rankLetter = (rank) => formsOf("rank letter", rank.replace("T", "10"))[""];

/** @param {string} suit */
export const suitName = (suit) => SUIT_WORDS[SUIT_LETTERS.indexOf(suit)][""];

/** "10♥". @param {string} face */
export const printed = ([rank, suit]) =>
  formsOf("printed card", `${rank.replace("T", "10")}{suit}`, { suit: SIGNS[SUIT_LETTERS.indexOf(suit)] });

/** "ten of hearts". @param {string} face */
export const spoken = ([rank, suit]) =>
  formsOf("spoken card", `${RANK_WORDS[RANKS.indexOf(rank)]} of {suit}`, {
    suit: SUIT_WORDS[SUIT_LETTERS.indexOf(suit)],
  });

/** @type {Map<string, string>} What is spoken for each thing printed. A noun may change with its article. */
const READINGS = new Map([...SIGNS].map((sign, at) => [sign, SUIT_WORDS[at][""]]));
for (const face of RANKS.flatMap((rank) => [...SUIT_LETTERS].map((suit) => rank + suit))) {
  const words = spoken(face);
  for (const [form, text] of Object.entries(printed(face)).reverse()) {
    READINGS.set(capitalised(text), capitalised(words[form])).set(text, words[form]);
  }
}

/** Keeps phones from drawing the suits as emoji. @param {string} text */
export const withPlainSuits = (text) => text.replace(/[♣♦♥♠]/g, "$&\ufe0e");

/** Any text, with its printed cards and suits spelt out. @param {string} text */
export const inWords = (text) =>
  text.replace(/([^♣♦♥♠]*[♣♦♥♠])\ufe0e?/g, (_, /** @type {string} */ upToSuit) => {
    const starts = [...upToSuit.matchAll(/(?<![\p{L}\d])[\p{L}\d]|.$/gu)].map(({ index }) => index);
    const start = starts.find((at) => READINGS.has(upToSuit.slice(at)));
    return upToSuit.slice(0, start) + READINGS.get(upToSuit.slice(start));
  });

/**
 * A move's name, as spoken before its reason. If the reason names the cards, the piles are enough.
 * @param {View} view @param {Move} move @param {number[]} named The ids of the reason's cards.
 */
export function spokenBefore({ piles }, { label, grips, landings }, named) {
  const sources = grips.map(({ card }) =>
    piles.find(({ cards }) => named.includes(card) && cards.some(([id]) => id === card)),
  );
  const [source, partner] = sources.map((pile) => pile?.forms);
  if (!source || sources.includes(undefined)) return label;
  if (partner) return t("Pair {source} with {target}", { source, target: partner });
  const target = piles.find(({ name }) => name === grips[0].to)?.forms ?? "";
  return counted(
    "Move from {source} to {target}",
    "Move {count} cards from {source} to {target}",
    landings.length,
    { source, target },
  );
}
