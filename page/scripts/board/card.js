// One card on the table: its face, and its flights from place to place.

import { find, make } from "../frame/elements.js";
import { SMALL_CARD } from "./layout.js";

const SVG = "http://www.w3.org/2000/svg";
const EASE = "cubic-bezier(.2, .8, .25, 1)";
const AIRBORNE = 200; // Above every card at rest.
const FLIGHT = 230;
const SLOWER = 3;

/** The player's looks, which early.js keeps up to date. */
export const looks = document.documentElement.dataset;

const backArt = () => (["lattice", "stars"].includes(looks.back ?? "") ? `#back-${looks.back}` : "#back");

/**
 * The part of the deck's sprite that suits a card of this width.
 * @param {string | null} face @param {number} size @param {boolean} edgeOn Whether only its left edge shows.
 */
export function artFor(face, size, edgeOn = false) {
  if (!face) return backArt();
  if (edgeOn) return `#edge-${face}`;
  if (largePrint()) return `#large-${face}`;
  return size < SMALL_CARD ? `#small-${face}` : `#card-${face}`;
}

/** @param {HTMLElement} element @param {Box} box */
export function position({ style }, { x, y, width, height }) {
  Object.assign(style, { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` });
}

/** Whether the player wants motion. */
export const lively = () => !looks.still;

/** A time in milliseconds, at the pace that the player has chosen. @param {number} quick */
export const paced = (quick) => (looks.slow && lively() ? SLOWER * quick : quick);

export const largePrint = () => Boolean(looks.largePrint);

/** A part of the deck's sprite. @param {string} art */
export function drawing(art) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("viewBox", "0 0 100 140");
  svg.appendChild(document.createElementNS(SVG, "use")).setAttribute("href", art);
  return svg;
}

/** A picture of a card, which is no part of the game. @param {string} face @param {number} size */
export const cardCopy = (face, size) =>
  make("div", { class: "card", "data-face": face, "aria-hidden": "true" }, drawing(artFor(face, size)));

export class TableCard {
  element = make("div", { class: "card", "aria-hidden": "true" }, drawing("#back"));
  /** Its place at rest, on the board. */
  rest = { x: 0, y: 0 };
  pile = "";
  height = 0;
  held = false;
  /** Whether too little of it shows to be read. */
  thin = false;
  /** @type {string | null | undefined} */
  face;
  #art = find("use", this.element);
  /** @type {Animation | undefined} */
  #flight;

  /** @param {string | null} face @param {string} art */
  show(face, art) {
    if (this.#art.getAttribute("href") !== art) this.#art.setAttribute("href", art);
    if (face === this.face) return;
    if (this.face !== undefined && lively()) this.element.animate({ scale: ["0.1 1", "1 1"] }, paced(140));
    this.face = face;
    this.#label("face", face);
  }

  /** A card that has left in a pair has no pile, and none of the page's hooks. @param {string} pile */
  lieIn(pile) {
    this.pile = pile;
    this.#label("in", pile);
    this.#label("card", pile && this.face);
  }

  /** Where it is at this instant, in flight or in the hand. @returns {Point} */
  get now() {
    if (!this.#flight && !this.element.style.translate) return this.rest;
    const [x, y] = getComputedStyle(this.element).translate.split(" ").map(Number.parseFloat);
    return { x: this.rest.x + (x || 0), y: this.rest.y + (y || 0) };
  }

  /** Carry it in the hand. @param {Point} to */
  hold(to) {
    this.#stop();
    this.held = true;
    this.element.classList.add("held");
    this.element.style.translate = `${to.x - this.rest.x}px ${to.y - this.rest.y}px`;
    this.stack();
  }

  /** Whether it has been let go, and has yet to come to rest. */
  get adrift() {
    return !this.held && this.element.style.translate !== "";
  }

  /**
   * Fly to its resting place, by way of a point if one is given.
   * @param {Point} from @param {{delay?: number, via?: Point, duration?: number}} how
   */
  fly(from, { delay = 0, via, duration = FLIGHT } = {}) {
    this.#stop();
    this.element.classList.remove("held");
    this.element.style.translate = "";
    if (lively()) {
      const translate = [from, ...(via ? [via] : []), this.rest].map(
        ({ x, y }) => `${x - this.rest.x}px ${y - this.rest.y}px`,
      );
      // The usual easing covers most of the way at once, which is too sudden for an eye that wants to follow.
      const easing = via ? "ease-in-out" : looks.slow ? "ease" : EASE;
      const timing = { duration: paced(duration), delay: paced(delay), easing };
      this.#flight = this.element.animate({ translate }, { ...timing, fill: "backwards" });
      this.#flight.onfinish = () => {
        this.#stop();
        this.stack();
      };
    }
    this.stack();
    return this.#flight;
  }

  stack() {
    this.element.classList.toggle("flying", Boolean(this.#flight));
    const lift = this.held ? 2 * AIRBORNE : this.#flight ? AIRBORNE : 0;
    this.element.style.zIndex = String(1 + this.height + lift);
  }

  /** Wobble, to show that it cannot move. */
  refuse() {
    if (lively()) this.element.animate({ rotate: ["0deg", "-3deg", "3deg", "-1.5deg", "0deg"] }, 280);
  }

  /** @param {string} name @param {string | null} [value] */
  #label(name, value) {
    const { dataset } = this.element;
    if (!value) delete dataset[name];
    else if (dataset[name] !== value) dataset[name] = value;
  }

  #stop() {
    this.#flight?.cancel();
    this.#flight = undefined;
  }
}
