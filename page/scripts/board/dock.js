// A panel for one task at a time. The board makes room for it: a side of the felt for a task that
// talks, such as a review, and only the lesson's tray for one that is all buttons.

import { t } from "../language.js";
import { button, find, make } from "../page.js";

/** @import { Session } from "../game/session.js" */

const dock = find("#dock");

/** @type {AbortController | undefined} */
let task;

/**
 * @param {Session} session @param {string} name @param {HTMLElement[]} parts
 * @returns {AbortController} Aborted when the dock closes, as it does for another game or task.
 */
export function openDock(session, name, ...parts) {
  closeDock();
  const mine = new AbortController();
  const { played } = session;
  task = mine;
  mine.signal.addEventListener("abort", () => {
    const focused = dock.contains(document.activeElement);
    dock.hidden = true;
    dock.replaceChildren();
    document.documentElement.classList.remove("docked");
    if (focused) find("[data-do=coach]").focus();
  });
  session.onLeave(() => session.played === played || mine.abort(), mine.signal);
  dock.setAttribute("aria-label", name);
  dock.replaceChildren(make("h2", {}, name), ...parts, button({ label: t("Done"), run: closeDock }));
  document.documentElement.classList.toggle("docked", dockSpeaks());
  dock.hidden = false;
  find("input, button", dock).focus();
  return mine;
}

export const closeDock = () => task?.abort();

export const dockWords = () => make("p", { class: "words", role: "status" });

/** Whether the dock is talking through a line of moves, as in a review or a solution. */
export const dockSpeaks = () => dock.querySelector(".words") !== null;
