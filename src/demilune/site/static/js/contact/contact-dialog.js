// At the table, the links to the contact page open its form in a dialog, where the game can go with it.

import { find, findAll, findDialog } from "../page.js";
import { ContactForm } from "./contact-form.js";

/** @type {Seat} */
export function seat({ session }) {
  const links = findAll("[data-do=contact]");
  if (!links.length) return {}; // The owner has put a link of their own in the form's place.
  const form = new ContactForm(/** @type {HTMLFormElement} */ (find("form.contact")), () => session.record);
  for (const link of links) link.addEventListener("click", (event) => event.preventDefault());
  return {
    contact() {
      form.open();
      findDialog("#contact").showModal();
    },
  };
}
