// A numbered pile shows its name for as long as a sentence of the coach's uses it. A bare number would read as a count.

import { findAll, onPanel } from "../frame/elements.js";

/** @type {Feature} */
export function start({ table }) {
  onPanel(() => {
    const named = findAll("[data-piles]").flatMap(({ dataset }) => dataset.piles?.split(" "));
    for (const { name, label } of table.piles) {
      const { dataset } = table.place(name).element;
      if (/\d/.test(label) && named.includes(name)) dataset.called = label;
      else delete dataset.called;
    }
  });
  return {};
}
