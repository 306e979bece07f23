// What the board tells the player unasked: marks on cards, finished piles, and the note on the felt.

import { drawing } from "../board/card.js";
import { make } from "../frame/elements.js";
import { setting } from "../storage/settings.js";
import { rankLetter } from "../words/card-names.js";

/** The marks on a pile's cards, without any that the player has switched off. @param {Pile} pile */
export const marksOn = ({ marks }) =>
  Object.fromEntries(Object.entries(marks).filter(([, mark]) => setting(`mark-${mark}`) !== false));

/** @type {Feature} */
export function start({ session, table }) {
  function show() {
    const { piles, note } = session.line.view;
    const marks = piles.flatMap((pile) => Object.entries(marksOn(pile)));
    for (const name of ["needed", "blocked"]) {
      const cards = marks.flatMap(([id, mark]) => (mark === name ? Number(id) : []));
      table.mark(name, cards);
    }
    const finished = piles.flatMap((pile) => (pile.finished ? pile.name : []));
    table.mark("finished", finished);
    if (note) table.note.replaceChildren(printedNote(note));
  }

  session.on("view", show);
  document.addEventListener("setting", show);
  show();
  return {};
}

/** Hidden from screen readers, which hear it in the piles' names. @param {Note} note */
function printedNote({ printed, counts, cards }) {
  const cells = counts.map(([heading, count]) => {
    const dots = Array.from({ length: count }, () => make("i"));
    return make("li", count ? {} : { class: "spent" }, heading, make("span", {}, ...dots));
  });
  const list = cells.length ? make("ul", { class: "counts" }, ...cells) : "";
  const queue = cards.length ? make("ol", { class: "queue" }, ...cards.map(smallCard)) : "";
  return make("div", { "aria-hidden": "true" }, printed, list, queue);
}

/** @param {string} face */
function smallCard(face) {
  return make("li", { "data-face": face }, rankLetter(face[0]), drawing(`#suit-${face[1]}`));
}
