// Cards and moves as they are printed, and as they are spoken. Nothing here touches the page.

const RANKS = "A23456789TJQK";
const SUIT_LETTERS = "CDHS";
const SIGNS = "♣♦♥♠";
const SUIT_WORDS = ["clubs", "diamonds", "hearts", "spades"];
export const RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king".split(" ");

/** "10♥". @param {string} face */
export const printed = ([rank, suit]) => `${rank === "T" ? "10" : rank}${SIGNS[SUIT_LETTERS.indexOf(suit)]}`;

/** "ten of hearts". @param {string} face */
export const spoken = ([rank, suit]) =>
  `${RANK_WORDS[RANKS.indexOf(rank)]} of ${SUIT_WORDS[SUIT_LETTERS.indexOf(suit)]}`;

/** Keeps phones from drawing the suits as emoji. @param {string} text */
export const withPlainSuits = (text) => text.replace(/[♣♦♥♠]/g, "$&\ufe0e");

/** Any text, with its printed cards and suits spelt out. @param {string} text */
export const inWords = (text) =>
  text.replace(/(?:\b(10|[2-9AJQK]))?([♣♦♥♠])\ufe0e?/g, (_, rank, sign) => {
    const suit = SIGNS.indexOf(sign);
    return rank ? spoken((rank === "10" ? "T" : rank) + SUIT_LETTERS[suit]) : SUIT_WORDS[suit];
  });

/**
 * A move's name, as spoken before its reason. If the reason names the cards, the piles are enough.
 * @param {View} view @param {Move} move @param {number[]} named The ids of the reason's cards.
 */
export function spokenBefore({ piles }, { label, grips, landings }, named) {
  const sources = grips.map(({ card }) =>
    piles.find(({ cards }) => named.includes(card) && cards.some(([id]) => id === card)),
  );
  const [from, partner] = sources.map((pile) => pile?.label);
  if (!from || sources.includes(undefined)) return label;
  if (partner) return `Pair ${from} with ${partner}`;
  const to = piles.find(({ name }) => name === grips[0].to)?.label;
  return `Move ${landings.length > 1 ? `${landings.length} cards ` : ""}from ${from} to ${to}`;
}
