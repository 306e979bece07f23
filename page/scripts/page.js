// The page around the table: finding and making its elements, and its one place for messages.

import { inWords, withPlainSuits } from "./access/card-names.js";

/** What comes before the site's paths. */
export const root = document.documentElement.dataset.root ?? "";
/** The same, with the page's language. */
export const home = document.documentElement.dataset.home ?? "";

/** Whether the site is plain files, with no server to ask. */
export const serverless = "serverless" in document.documentElement.dataset;

/** A static host needs the closing slash, or it redirects and may drop the query. @param {string} game */
export const tablePath = (game) => `/${game}${serverless ? "/" : ""}`;

/** @param {string} selector @param {ParentNode} within */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/** @param {string} selector @param {ParentNode} within */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {string} selector */
export const findDialog = (selector) => /** @type {HTMLDialogElement} */ (find(selector));

export const openDialog = () => document.querySelector("dialog[open]");

/** A dialog is closed by its own buttons, or by a press that both begins and ends outside it. */
export function listenToDialogs() {
  const stillThePage = new MutationObserver(() =>
    document.documentElement.classList.toggle("behind-dialog", findAll("dialog[open]").length > 0),
  );
  for (const dialog of findAll("dialog")) stillThePage.observe(dialog, { attributeFilter: ["open"] });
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

/**
 * Strings among the children stay text, whatever they hold.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string>} attributes @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** An element of a drawing. @param {string} tag @param {Record<string, string>} attributes */
export function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/** Text whose cards are printed for the eye, and named in words for a screen reader. @param {string} text */
export function forEyeAndEar(text, spoken = inWords(text)) {
  if (spoken === text) return [text];
  return [
    make("span", { "aria-hidden": "true" }, withPlainSuits(text)),
    make("span", { class: "visually-hidden" }, spoken),
  ];
}

/** One of the coach's sentences. Its piles show their numbers while it is on the page. @param {Message} message */
export const said = ({ text, piles }, spoken = text) =>
  make("span", { "data-piles": piles.join(" ") }, ...forEyeAndEar(text, inWords(spoken)));

/** @param {Offer} offer */
export function button({ label, run }, kind = "button") {
  const element = make("button", { type: "button", class: kind }, label);
  element.addEventListener("click", run);
  return element;
}

let fading = 0;

/**
 * Show a message for long enough to read it, or else until a signal ends it.
 * @param {string | Node} text @param {Offer | Offer[]} [offer] @param {AbortSignal} [until]
 */
export function notify(text, offer, until) {
  const buttons = [offer ?? []].flat().map(({ label, run }, at) => {
    const accept = () => {
      dismiss();
      run();
    };
    return button({ label, run: accept }, at ? "button" : "button primary");
  });
  const words = make("p", {}, ...(typeof text === "string" ? forEyeAndEar(text) : [text]));
  find("#notice").replaceChildren(words, ...buttons);
  fitMessages();
  clearTimeout(fading);
  if (until) until.addEventListener("abort", () => words.isConnected && dismiss());
  else fading = setTimeout(dismiss, offer ? 15000 : 2500 + 60 * (words.firstChild?.textContent?.length ?? 0));
}

export function dismiss() {
  find("#notice").replaceChildren();
  fitMessages();
}

/** Show a trouble until it is over, which the empty string says. @param {string} text */
export function warn(text) {
  const trouble = find("#trouble");
  if (trouble.textContent === text) return;
  trouble.textContent = text;
  fitMessages();
}

/** A long message is set smaller, so that the cards stay still. If that is not enough, the bar grows. */
export function fitMessages() {
  const [bar, notice] = [find(".bar"), find("#notice")];
  const telling = findAll(".notice", bar).some((each) => each.hasChildNodes());
  if (!document.documentElement.classList.toggle("telling", telling)) return;
  const room = Number.parseFloat(getComputedStyle(bar).minHeight);
  for (const squeeze of [1, 0.9, 0.82]) {
    notice.style.setProperty("--squeeze", String(squeeze));
    if (bar.offsetHeight <= room) break;
  }
}
