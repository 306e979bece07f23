// At the table, the links to the contact page open its form in a dialog, where the game can go with it.

import { showDialog } from "../frame/dialogs.js";
import { find, findAll } from "../frame/elements.js";
import { dealName } from "../play/solitaire.js";
import { moveCount } from "../words/counts.js";
import { ContactForm } from "./contact-form.js";

/** @type {Feature} */
export function start({ session }) {
  const links = findAll("[data-do=contact]");
  if (!links.length) return {}; // The owner has put a link of their own in the form's place.
  const form = new ContactForm(/** @type {HTMLFormElement} */ (find("form.contact")));
  for (const link of links) link.addEventListener("click", (event) => event.preventDefault());
  return {
    contact() {
      const { record } = session.line;
      const name = [
        find(".bar h1").textContent,
        dealName(session.sitting.game),
        moveCount(record.moves.length),
      ].join(" · ");
      form.open({ name, record });
      showDialog("#contact");
    },
  };
}
