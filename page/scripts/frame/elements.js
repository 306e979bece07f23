// Finding and making the page's elements.

import { inWords, withPlainSuits } from "../words/card-names.js";

/** @param {string} selector @param {ParentNode} within */
export function find(selector, within = document) {
  const element = within.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/** @param {string} selector @param {ParentNode} within */
export const findAll = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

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

/** One of the coach's sentences. Its piles show their numbers while it is on the page. @param {Sentence} message */
export const said = ({ text, piles }, spoken = text) =>
  make("span", { "data-piles": piles.join(" ") }, ...forEyeAndEar(text, inWords(spoken)));

/** @param {Offer} offer */
export function button({ label, run }, kind = "button") {
  const element = make("button", { type: "button", class: kind }, label);
  element.addEventListener("click", run);
  return element;
}

/** Say that a panel or a dialog has come, gone or changed its words. @param {Element} panel */
export const changed = (panel) => document.dispatchEvent(new CustomEvent("panel", { detail: panel }));

/** @param {(panel: HTMLElement) => unknown} listener @param {AbortSignal} [signal] */
export const onPanel = (listener, signal) =>
  document.addEventListener("panel", (event) => listener(/** @type {CustomEvent} */ (event).detail), {
    signal,
  });

/** @param {HTMLElement} panel @param {boolean} shown */
export function showPanel(panel, shown) {
  if (panel.hidden !== shown) return;
  panel.hidden = !shown;
  changed(panel);
}
