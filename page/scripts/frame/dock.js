// A panel for one task at a time. The board makes room for it: a side of the felt for a task that
// talks, such as a review, and only the lesson's tray for one that is all buttons.

import { t } from "../words/language.js";
import { button, find, make, showPanel } from "./elements.js";

const dock = find("#dock");

/** @type {AbortController | undefined} */
let task;

/**
 * @param {AbortController} mine The dock closes when this is aborted, and aborts it if it is closed.
 * @param {string} name @param {HTMLElement[]} parts
 */
export function openDock(mine, name, parts, done = t("Done")) {
  closeDock();
  task = mine;
  mine.signal.addEventListener("abort", () => {
    // An ending that has waited takes the focus by itself.
    if (dock.contains(document.activeElement) && find("#ending").hidden) find("[data-do=coach]").focus();
    task = undefined;
    dock.replaceChildren();
    showPanel(dock, false);
  });
  dock.setAttribute("aria-label", name);
  dock.replaceChildren(make("h2", {}, name), ...parts, button({ label: done, run: closeDock }));
  dock.onkeydown = ({ key }) => void (key === "Escape" && closeDock());
  showPanel(dock, true);
  find("input, button", dock).focus();
}

export const closeDock = () => task?.abort();

export const isDocked = () => Boolean(task);
