// Draws a view on the board, and moves each card that is not where the view has it.

import { find, make } from "../frame/elements.js";
import { t } from "../words/language.js";
import { artFor, largePrint, position, TableCard } from "./card.js";
import { fan, openStrip, shareRoom } from "./fan.js";
import { arrange, CARD_HEIGHT } from "./layout.js";
import { PairsBar } from "./pairs-bar.js";
import { arrangementsFor, cardsToDraw } from "./setting-out.js";
import { openSpread } from "./spread.js";

const ROOM_FOR_TWO_NAMES = 64; // Under narrower cards, the stock's caption leaves no room for the waste's.
const DEAL_TIME = 480;
const FOLLOW_DELAY = 130;
const RIPPLE = 25; // Between the cards of a finished run.
const FINISH_DELAY = 55;

/** Whether a pile is captioned with its name and size. @param {Pile} pile */
export const showsCount = (pile) => ["stock", "waste", "reserve"].includes(pile.role) && !pile.caption;

export class Table {
  /** A card's usual width in pixels. */
  size = 1;
  /** @type {Pile[]} The piles in play, as they show: the view, and any cards that have landed ahead of it. */
  piles = [];
  /** @type {Map<number, TableCard>} */
  cards = new Map();
  /** @type {Map<string, {element: HTMLElement, spot: Spot}>} */
  places = new Map();
  /** Free felt, for a standing line about the game. */
  note = make("div", { class: "board-note" });
  /** Whether to draw only the piles in use, as for a puzzle. */
  closeUp = false;
  /** Whether the dock has a side of the felt. */
  besideDock = false;
  #bar = new PairsBar(this.cards);
  #bounds = "";
  #width = 0; // Kept, since asking the board between two cards lays the page out again.
  /** @type {Spot[]} Where the arrangement has each pile, before long piles borrow room. */
  #planned = [];
  /** @type {AbortController | undefined} */
  #spread;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.board = board;
    board.append(this.note, this.#bar.element);
  }

  /** @param {View} view @param {Landing[]} landings @param {Cause} [cause] */
  draw(view, landings, cause) {
    if (cause === "deal" || cause === "resume") this.#clear();
    const resized = this.#measure(view);
    if (cause || resized || landings.length) this.#spread?.abort();
    const { piles: drawn, paired } = cardsToDraw(view, landings);
    this.piles = drawn.filter((_, at) => !this.#planned[at].absent);
    const spots = shareRoom(this.#planned, drawn, this.size);
    const open = openStrip(this.#planned, this.size);
    this.board.classList.toggle("dealable", Boolean(view.deal));
    const followers = cause === "move" || cause === "redo" ? (view.last?.steps[1] ?? []) : [];
    // Read every position before writing any, so that the browser lays the page out once.
    const were = new Map([...this.cards].map(([id, card]) => [id, card.now]));
    for (const [order, pile] of drawn.entries()) {
      const { element, spot } = Object.assign(this.place(pile.name), { spot: spots[order] });
      const offsets = fan(pile.cards, spot, spot.size, largePrint(), open);
      this.#drawPile(pile, offsets);
      const sideways = spot.fan === "right" || spot.fan === "left";
      let below = element.children[0];
      for (const [height, [id, face]] of pile.cards.entries()) {
        const card = this.cards.get(id) ?? new TableCard();
        const { x, y, folded = false, squash = 1, thin = false } = offsets[height];
        const next = offsets[height + 1];
        const rest = { x: spot.x + x, y: spot.y + y };
        const moved = rest.x !== card.rest.x || rest.y !== card.rest.y;
        const unpaired = !card.pile;
        const turned = card.pile === pile.name && Math.abs(card.height - height) > 1;
        if (below.nextElementSibling !== card.element) below.after(card.element);
        below = card.element;
        this.cards.set(id, Object.assign(card, { rest, height, thin }));
        card.element.style.left = `${x}px`;
        card.element.style.top = `${y}px`;
        card.element.classList.toggle("buried", next?.y === y && next.x === x);
        card.element.classList.toggle("folded", folded);
        card.element.style.setProperty("--squash", squash < 1 ? squash.toFixed(2) : null);
        card.show(face, artFor(face, spot.size, sideways && Boolean(next)));
        card.lieIn(pile.name);
        const from = were.get(id);
        if (!from) {
          if (cause === "deal" && pile.role !== "stock") this.#deal(card, order);
        } else if (card.held) card.hold(from);
        else if (unpaired) this.#bar.giveBack(card, from);
        else if (turned && moved) card.fly(from, { via: this.#aside(from, rest), duration: 420 });
        else if ((moved && !resized) || card.adrift) {
          const turn = cause === "finish" ? height * FINISH_DELAY : 0;
          card.fly(from, {
            delay: followers.includes(id) ? FOLLOW_DELAY + followers.indexOf(id) * RIPPLE : turn,
          });
        }
        card.stack();
      }
    }
    if (view.paired) this.#bar.draw(paired, view.score.of, were, this.size);
  }

  /** @param {string} name */
  place(name) {
    const place = this.places.get(name);
    if (!place) throw new Error(`The table has no pile ${name}`);
    return place;
  }

  /**
   * If a pile is crowded, show every card of it until the next touch, key or move. Says whether it was.
   * @param {string} name @param {(card: number) => void} [onTap] Hears which of the spread cards was tapped.
   */
  spread(name, onTap) {
    const cards = this.piles.find((pile) => pile.name === name)?.cards ?? [];
    if (!cards.some(([id]) => this.cards.get(id)?.thin)) return false;
    this.#spread?.abort();
    this.#spread = openSpread(this.board, cards, this.place(name).spot, this.size, onTap);
    return true;
  }

  /** The part of the board that a pile covers. @param {Pile} pile */
  area(pile) {
    const { spot } = this.place(pile.name);
    const corners = [spot, ...pile.cards.map(([id]) => this.cards.get(id)?.rest ?? spot)];
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [right, bottom] = [Math.max(...xs) + spot.size, Math.max(...ys) + spot.size * CARD_HEIGHT];
    return { left: spot.x, top: Math.min(...ys), right, bottom };
  }

  /** @param {MouseEvent} event @returns {Point} */
  pointOf({ clientX, clientY }) {
    const { left, top } = this.board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  /** The pile and card at a point. It goes by resting places, so play need not wait for a flight. @param {Point} point */
  at({ x, y }) {
    const slop = this.size * 0.03;
    const pile = this.piles.find((pile) => {
      const { left, top, right, bottom } = this.area(pile);
      return x >= left - slop && x <= right + slop && y >= top - slop && y <= bottom + slop;
    });
    const card = pile?.cards.findLast(([id]) => {
      const rest = this.cards.get(id)?.rest;
      return (
        rest && x >= rest.x - slop && x <= rest.x + this.place(pile.name).spot.size + slop && y >= rest.y
      );
    });
    return pile && { pile, card: (card ?? pile.cards[0])?.[0] };
  }

  /** Give a class to just these cards and piles. @param {string} name @param {(number | string)[]} chosen */
  mark(name, chosen) {
    for (const [key, { element }] of [...this.cards, ...this.places]) {
      element.classList.toggle(name, chosen.includes(key));
    }
  }

  #clear() {
    for (const element of this.board.querySelectorAll(".card")) element.remove();
    this.cards.clear();
    this.#bounds = ""; // Other options may fan the piles differently.
  }

  /** Lay out the piles if the board's size or looks have changed, and say whether they have. @param {View} view */
  #measure(view) {
    const { clientWidth, clientHeight, offsetLeft } = this.board;
    const { arrangements, name } = arrangementsFor(view, this.closeUp);
    if (this.#bounds === `${clientWidth} ${clientHeight} ${name}`) return false;
    this.#bounds = `${clientWidth} ${clientHeight} ${name}`;
    // The dock narrows the board, but the piles keep their places, so that the player keeps their bearings.
    const docked = !this.closeUp && this.besideDock && this.board.closest(".table");
    const { size, spots, note, bar } = arrange(
      arrangements,
      clientWidth,
      clientHeight,
      docked ? docked.clientWidth : clientWidth,
    );
    this.size = size;
    this.#width = clientWidth;
    this.#planned = spots;
    this.note.hidden = !note;
    if (note) position(this.note, note);
    this.#bar.place(bar);
    this.board.style.setProperty("--card", `${size}px`);
    for (const [index, pile] of view.piles.entries()) {
      const spot = spots[index];
      const element = this.places.get(pile.name)?.element ?? this.#makePile(pile);
      this.places.set(pile.name, { element, spot });
      element.hidden = Boolean(spot.absent);
      element.style.setProperty("--card", `${spot.size}px`);
      // A caption that would run off the felt takes two lines.
      const middle = spot.x + spot.size / 2;
      const room = 2 * (offsetLeft + Math.min(middle, clientWidth - middle));
      find(".caption", element).style.maxWidth = `${room}px`;
    }
    return true;
  }

  /** @param {Pile} pile */
  #makePile({ name, role }) {
    const element = make(
      "div",
      { class: `pile ${role}`, "data-pile": name },
      make("span", { class: "caption" }),
    );
    return this.board.appendChild(element);
  }

  /** @param {Pile} pile @param {Point[]} offsets */
  #drawPile(pile, offsets) {
    const { element, spot } = this.place(pile.name);
    const caption = showsCount(pile) ? this.#countOf(pile) : pile.caption;
    // Writing the same text again would cost a layout.
    if (element.children[0].textContent !== caption) element.children[0].textContent = caption;
    const width = spot.size + Math.max(0, ...offsets.map(({ x }) => x));
    const height = spot.size * CARD_HEIGHT + Math.max(0, ...offsets.map(({ y }) => y));
    position(element, { ...spot, width, height });
    for (const each of [element, element.children[0]]) each.setAttribute("data-awaits", pile.awaits);
    element.classList.toggle("counted", showsCount(pile));
    element.classList.toggle("empty", !pile.cards.length);
  }

  /** @param {Pile} pile */
  #countOf({ label, role, cards: { length } }) {
    if (role === "waste" && this.size < ROOM_FOR_TWO_NAMES) return "";
    return t("{label}: {value}", { label, value: length });
  }

  /** Fly a new game's card from the stock, or from above the table. @param {TableCard} card @param {number} order Its pile's. */
  #deal(card, order) {
    const { size, piles } = this;
    const stock = piles.find(({ role }) => role === "stock");
    const dealer = stock ? this.place(stock.name).spot : { x: (this.#width - size) / 2, y: -2 * size };
    const deepest = Math.max(1, ...piles.map(({ role, cards }) => (role === "stock" ? 0 : cards.length)));
    card.fly(dealer, { delay: (DEAL_TIME * (card.height + order / this.places.size)) / deepest });
  }

  /** A card that changes ends of its pile swings out to get there. @param {Point} from @param {Point} to */
  #aside(from, to) {
    return { x: to.x + this.size * 0.45, y: (from.y + to.y) / 2 };
  }
}
