// The dialogs: opening them, and what closes them.

import { changed, find } from "./elements.js";
/** @param {string} selector */
export const findDialog = (selector) => /** @type {HTMLDialogElement} */ (find(selector));

export const openDialog = () => document.querySelector("dialog[open]");

/** @param {string} selector */
export function showDialog(selector) {
  findDialog(selector).showModal();
  stillThePage();
}

export function closeDialogs() {
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
}

/** @param {Event} [closing] */
function stillThePage(closing) {
  document.documentElement.classList.toggle("behind-dialog", Boolean(openDialog()));
  changed(/** @type {Element} */ (closing?.target ?? openDialog()));
}

/** A dialog is closed by its own buttons, or by a press that both begins and ends outside it. */
export function listenToDialogs() {
  document.addEventListener("close", stillThePage, { capture: true });
  /** @type {Record<string, EventTarget | null>} */
  const ends = { pointerdown: null, pointerup: null };
  for (const type of Object.keys(ends)) {
    document.addEventListener(type, ({ target }) => {
      ends[type] = target;
    });
  }
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    // A drag across the dialog's edge, as in selecting text, also counts as a click on its backdrop.
    const outside = target.matches("dialog") && Object.values(ends).every((end) => end === target);
    if (outside || target.closest("[data-close]")) target.closest("dialog")?.close();
  });
}
