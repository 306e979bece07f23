// At the table, the links to the contact page open its form in a dialog, where the game can go with it.

import { moveCount } from "../game/counts.js";
import { dealName } from "../game/dealer.js";
import { find, findAll, findDialog } from "../page.js";
import { ContactForm } from "./contact-form.js";

/** @type {Seat} */
export function seat({ session }) {
  const links = findAll("[data-do=contact]");
  if (!links.length) return {}; // The owner has put a link of their own in the form's place.
  const form = new ContactForm(/** @type {HTMLFormElement} */ (find("form.contact")));
  for (const link of links) link.addEventListener("click", (event) => event.preventDefault());
  return {
    contact() {
      const { play, record } = session;
      const name = [find(".bar h1").textContent, dealName(play), moveCount(play.cursor)].join(" · ");
      form.open({ name, record });
      findDialog("#contact").showModal();
    },
  };
}
