// Piles of cards, as a view gives them.

/** Cards from faces, with ? for one that is face down. */
export const pile = (faces) => faces.split(" ").map((face, id) => [id, face === "?" ? null : face]);

/** Cards that form no run. */
export const unrelated = (count) => Array.from({ length: count }, (_, id) => [id, ["2C", "9H"][id % 2]]);
