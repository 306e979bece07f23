// The bar with a step for each pair. A pair's cards meet and fly into their step, and wait there unseen.

import { make } from "../frame/elements.js";
import { artFor, position, TableCard } from "./card.js";

const FLIGHT = 640;
const STAGGER = 800; // Pairs that are made at once all set off within this time.
const ABOVE_FLIGHTS = 390; // The cards that refill the table pass underneath.
const SPECK = 0.08; // A card's scale as it enters the bar.

export class PairsBar {
  #steps = make("div", { class: "pair-steps" });
  element = make("div", { class: "pile pairs", "aria-hidden": "true" }, this.#steps);
  /** @type {Box} */
  #box = { x: 0, y: 0, width: 0, height: 0 };
  /** @type {TableCard[]} In the order in which they were paired. */
  #paired = [];
  #cards;

  /** @param {Map<number, TableCard>} cards The table's, by id. */
  constructor(cards) {
    this.#cards = cards;
  }

  /** @param {Box | null} box */
  place(box) {
    this.element.hidden = !box;
    this.#box = box ?? this.#box;
    position(this.element, this.#box);
  }

  /** @param {Card[]} paired @param {number} all How many pairs win. @param {Map<number, Point>} were @param {number} size */
  draw(paired, all, were, size) {
    if (this.#steps.children.length !== all)
      this.#steps.replaceChildren(...Array.from({ length: all }, () => make("i")));
    /** @type {{card: TableCard, from: Point}[]} */
    const arriving = [];
    this.#paired = paired.map(([id, face], height) => {
      const card = this.#cards.get(id) ?? new TableCard();
      const from = were.get(id);
      if (from && card.pile) arriving.push({ card, from });
      // The cards lie in a ribbon along the bar, each with one point of its top edge on its step.
      const along = (Math.floor(height / 2) + 0.5) / all;
      const left = Math.round(along * (this.#box.width - size));
      this.#cards.set(id, Object.assign(card, { rest: { x: this.#box.x + left, y: this.#box.y }, height }));
      if (card.element.parentNode !== this.element) this.element.append(card.element);
      Object.assign(card.element.style, { left: `${left}px`, top: "0" });
      card.element.style.setProperty("--along", `${100 * along}%`);
      card.show(face, artFor(face, size));
      card.lieIn("");
      card.stack();
      return card;
    });
    for (const [at, { card, from }] of arriving.entries()) {
      const first = at - (at % 2);
      const partner = arriving[at % 2 ? first : at + 1]?.from ?? from;
      this.#take(card, from, partner, size, (STAGGER * first) / arriving.length);
    }
    this.#light();
  }

  /** After an undo, a card grows out of its step. @param {TableCard} card @param {Point} from */
  giveBack(card, from) {
    const flight = card.fly(from, { duration: FLIGHT / 2 });
    reshape(flight, [pose(card, from, SPECK), pose(card, card.rest, 1)], "ease-out");
  }

  /** @param {TableCard} card @param {Point} from @param {Point} partner @param {number} size @param {number} delay */
  #take(card, from, partner, size, delay) {
    const lean = Math.sign(from.x - partner.x || from.y - partner.y);
    const meeting = { x: (from.x + partner.x) / 2 + lean * size * 0.2, y: (from.y + partner.y) / 2 };
    const met = { ...pose(card, meeting, 1.06), rotate: `${lean * 7}deg`, transformOrigin: "50% 80%" };
    const flight = card.fly(from, { delay, duration: FLIGHT });
    reshape(flight, [
      { ...pose(card, from, 1), easing: "cubic-bezier(.2, .8, .3, 1)" },
      { ...met, offset: 0.42, easing: "cubic-bezier(.55, 0, .7, .6)" },
      pose(card, card.rest, SPECK),
    ]);
    flight?.addEventListener("finish", () => {
      this.#light();
      const flash = { scale: ["1.3 2.4", "1"], filter: ["brightness(1.5)", "none"] };
      this.#steps.children[Math.floor(card.height / 2)]?.animate(flash, {
        duration: 320,
        easing: "ease-out",
      });
    });
  }

  /** A step lights once its cards have landed. */
  #light() {
    for (const [at, step] of [...this.#steps.children].entries())
      step.classList.toggle("lit", this.#paired[2 * at]?.element.matches(":not(.flying)") ?? false);
  }
}

/** @param {TableCard} card @param {Point} at @param {number} scale @returns {Keyframe} */
const pose = ({ rest }, { x, y }, scale) => ({
  translate: `${x - rest.x}px ${y - rest.y}px`,
  scale,
  rotate: "0deg",
  zIndex: ABOVE_FLIGHTS,
  transformOrigin: "var(--along) 0",
});

/** There is no flight if the player wants no motion. @param {Animation | undefined} flight @param {Keyframe[]} frames */
function reshape(flight, frames, easing = "linear") {
  if (!(flight?.effect instanceof KeyframeEffect)) return;
  flight.effect.setKeyframes(frames);
  flight.effect.updateTiming({ easing });
}
