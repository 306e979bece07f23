// Draws a view on the board, and moves each card that is not where the view has it.

import { find, make } from "../page.js";
import { artFor, lively, looks, position, TableCard } from "./card.js";
import { fan, legible, shareRoom } from "./fan.js";
import { arrange, CARD_HEIGHT } from "./layout.js";
import { openSpread } from "./spread.js";

const ROOM_FOR_A_NAME = 64; // Under a narrower pile, a caption gives only the count.
const DEAL_TIME = 480;
const FOLLOW_DELAY = 130;
const RIPPLE = 25; // Between the cards of a finished run.
const FINISH_DELAY = 55;

/** Whether a pile is captioned with its name and size. @param {Pile} pile */
export const showsCount = (pile) => ["stock", "waste", "reserve"].includes(pile.role) && !pile.caption;

export class Table {
  /** A card's width in pixels. */
  size = 1;
  /** @type {Pile[]} What is on show: the view, and any cards that have landed ahead of it. */
  piles = [];
  /** @type {Map<number, TableCard>} */
  cards = new Map();
  /** @type {Map<string, {element: HTMLElement, spot: Spot}>} */
  places = new Map();
  /** Free felt, for a standing line about the game. */
  note = make("div", { class: "board-note" });
  #bounds = "";
  #width = 0; // Kept, since asking the board between two cards lays the page out again.
  /** @type {Spot[]} Where the arrangement has each pile, before long piles borrow room. */
  #planned = [];
  /** @type {AbortController | undefined} */
  #spread;

  /** @param {HTMLElement} board */
  constructor(board) {
    this.board = board;
    board.append(this.note);
  }

  /** @param {View} view @param {Landing[]} landings @param {Cause} [cause] */
  draw(view, landings, cause) {
    if (cause === "deal" || cause === "resume") this.#clear();
    const resized = this.#measure(view);
    if (cause || resized || landings.length) this.#spread?.abort();
    this.piles = withLandings(view.piles, landings);
    const spots = shareRoom(this.#planned, this.piles, this.size);
    this.#removeLeavers();
    const dealable = view.legal.some(({ move }) => move === "deal");
    this.board.classList.toggle("dealable", dealable);
    const followers = cause === "move" || cause === "redo" ? (view.last?.steps[1] ?? []) : [];
    // Read every position before writing any, so that the browser lays the page out once.
    const were = new Map([...this.cards].map(([id, card]) => [id, card.now]));
    for (const [order, pile] of this.piles.entries()) {
      const { element, spot } = Object.assign(this.place(pile.name), { spot: spots[order] });
      const offsets = fan(pile.cards, spot, this.size);
      this.#drawPile(pile, offsets);
      let below = element.children[0];
      for (const [height, [id, face]] of pile.cards.entries()) {
        const card = this.cards.get(id) ?? new TableCard();
        const { x, y, folded = false, squash = 1 } = offsets[height];
        const next = offsets[height + 1];
        const rest = { x: spot.x + x, y: spot.y + y };
        const moved = rest.x !== card.rest.x || rest.y !== card.rest.y;
        const turned = card.pile === pile.name && Math.abs(card.height - height) > 1;
        if (below.nextElementSibling !== card.element) below.after(card.element);
        below = card.element;
        this.cards.set(id, Object.assign(card, { rest, height, folded, pile: pile.name }));
        card.element.dataset.in = pile.name;
        card.element.style.left = `${x}px`;
        card.element.style.top = `${y}px`;
        card.element.classList.toggle("buried", next?.y === y && next.x === x);
        card.element.classList.toggle("folded", folded);
        card.element.style.setProperty("--squash", squash < 1 ? squash.toFixed(2) : null);
        card.show(face, artFor(face, this.size, spot.fan === "right" && Boolean(next)));
        const from = were.get(id);
        if (!from) this.#enter(card, pile, order, cause);
        else if (card.held) card.hold(from);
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
  }

  /** @param {string} name */
  place(name) {
    const place = this.places.get(name);
    if (!place) throw new Error(`The table has no pile ${name}`);
    return place;
  }

  /**
   * Show every card of a crowded pile until the next touch, key or move.
   * @param {string} name @param {(card: number) => void} [onTap] Hears which of the spread cards was tapped.
   */
  spread(name, onTap) {
    const { spot } = this.place(name);
    const cards = this.piles.find((pile) => pile.name === name)?.cards ?? [];
    if (legible(cards, spot, this.size)) return;
    this.#spread?.abort();
    this.#spread = openSpread(this.board, cards, spot, this.size, onTap);
  }

  /** The part of the board that a pile covers. @param {Pile} pile */
  area(pile) {
    const { spot } = this.place(pile.name);
    const corners = [spot, ...pile.cards.map(([id]) => this.cards.get(id)?.rest ?? spot)];
    const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
    const [right, bottom] = [Math.max(...xs) + this.size, Math.max(...ys) + this.size * CARD_HEIGHT];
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
      return rest && x >= rest.x - slop && x <= rest.x + this.size + slop && y >= rest.y;
    });
    return pile && { pile, card: card?.[0] };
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

  /** Lay out the piles if the board's size has changed, and say whether it has. @param {View} view */
  #measure(view) {
    const { clientWidth, clientHeight, offsetLeft } = this.board;
    if (this.#bounds === `${clientWidth} ${clientHeight} ${looks.leftHanded}`) return false;
    this.#bounds = `${clientWidth} ${clientHeight} ${looks.leftHanded}`;
    const { size, spots, note } = arrange(
      view.arrangements,
      clientWidth,
      clientHeight,
      Boolean(looks.leftHanded),
    );
    this.size = size;
    this.#width = clientWidth;
    this.#planned = spots;
    position(this.note, note);
    this.board.style.setProperty("--card", `${size}px`);
    for (const [index, { name, role }] of view.piles.entries()) {
      const element =
        this.places.get(name)?.element ??
        this.board.appendChild(
          make("div", { class: `pile ${role}`, "data-pile": name }, make("span", { class: "caption" })),
        );
      this.places.set(name, { element, spot: spots[index] });
      // A caption that would run off the felt takes two lines.
      const middle = spots[index].x + size / 2;
      const room = 2 * (offsetLeft + Math.min(middle, clientWidth - middle));
      find(".caption", element).style.maxWidth = `${room}px`;
    }
    return true;
  }

  /** @param {Pile} pile @param {Point[]} offsets */
  #drawPile(pile, offsets) {
    const { element, spot } = this.place(pile.name);
    const name = this.size < ROOM_FOR_A_NAME ? "" : `${pile.label} · `;
    const caption = showsCount(pile) ? name + pile.cards.length : pile.caption;
    // Writing the same text again would cost a layout.
    if (element.children[0].textContent !== caption) element.children[0].textContent = caption;
    const width = this.size + Math.max(0, ...offsets.map(({ x }) => x));
    const height = this.size * CARD_HEIGHT + Math.max(0, ...offsets.map(({ y }) => y));
    position(element, { ...spot, width, height });
    for (const each of [element, element.children[0]]) each.setAttribute("data-awaits", pile.awaits);
    element.classList.toggle("empty", !pile.cards.length);
  }

  #removeLeavers() {
    const staying = new Set(this.piles.flatMap((pile) => pile.cards.map(([id]) => id)));
    const leavers = [...this.cards].filter(([id]) => !staying.has(id));
    // A pair meets halfway, unless the player has already carried one card to the other.
    const places = leavers.map(([, card]) => card.now);
    const mean = (/** @type {"x" | "y"} */ axis) =>
      places.reduce((sum, p) => sum + p[axis], 0) / places.length;
    for (const [order, [id, card]] of leavers.entries()) {
      const apart = (order - (leavers.length - 1) / 2) * this.size * 0.25;
      card.leave(leavers.length === 2 ? { x: mean("x") + apart, y: mean("y") } : places[order]);
      this.cards.delete(id);
    }
  }

  /** @param {TableCard} card @param {Pile} pile @param {number} order @param {Cause} [cause] */
  #enter(card, pile, order, cause) {
    if (cause === "deal" && pile.role !== "stock") {
      const { size, piles } = this;
      const stock = piles.find(({ role }) => role === "stock");
      const dealer = stock ? this.place(stock.name).spot : { x: (this.#width - size) / 2, y: -2 * size };
      const dealt = piles.filter(({ role, cards }) => role !== "stock" && cards.length);
      const deepest = Math.max(...dealt.map(({ cards }) => cards.length));
      card.fly(dealer, { delay: (DEAL_TIME * (card.height + order / piles.length)) / deepest });
    } else if (cause !== "deal" && cause !== "resume" && lively()) {
      card.element.animate({ opacity: [0, 1], scale: [0.8, 1] }, 180);
    }
  }

  /** A card that changes ends of its pile swings out to get there. @param {Point} from @param {Point} to */
  #aside(from, to) {
    return { x: to.x + this.size * 0.45, y: (from.y + to.y) / 2 };
  }
}

/** @param {Pile[]} piles @param {Landing[]} landings */
function withLandings(piles, landings) {
  const shown = piles.map((pile) => ({ ...pile, cards: [...pile.cards] }));
  for (const [id, to] of landings) {
    const source = shown.find((pile) => pile.cards.some((card) => card[0] === id));
    if (!source) continue;
    const at = source.cards.findIndex((card) => card[0] === id);
    if (!source.cards[at][1]) continue; // A card that is to turn over waits for its face.
    const [taken] = source.cards.splice(at, 1);
    shown.find((pile) => pile.name === to)?.cards.push(taken);
  }
  return shown;
}
