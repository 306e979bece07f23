// Starts the form on the contact page. Without this it is posted as a plain form.

import { ContactForm } from "./contact-form.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector("form.contact"));
const contact = new ContactForm(form);
if (form.querySelector(".contact-thanks[hidden]")) contact.open();
