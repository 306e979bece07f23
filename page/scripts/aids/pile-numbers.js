// A pile shows its number for as long as a sentence of the coach's calls it by that number.

import { findAll, onPanel } from "../frame/elements.js";

/** @type {Feature} */
export function start({ table }) {
  onPanel(() => {
    const named = findAll("[data-piles]").flatMap(({ dataset }) => dataset.piles?.split(" "));
    for (const { name } of table.piles) {
      const { dataset } = table.place(name).element;
      const number = name.match(/\d+/)?.[0];
      if (number && named.includes(name)) dataset.number = number;
      else delete dataset.number;
    }
  });
  return {};
}
