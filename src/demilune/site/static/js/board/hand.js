// What the player's hand means, whether it taps, drags or types: choosing a card, and putting it somewhere.

import { ask, Refusal } from "../engine/transport.js";
import { dismiss, notify } from "../page.js";

/** @import { Session } from "../game/session.js" */
/** @import { Table } from "./table.js" */

/** The ids that come away together when a pile is taken by this card. @param {Pile} pile @param {number} [card] */
export function lift(pile, card) {
  const ids = pile.cards.slice(Math.max(0, pile.cards.length - pile.liftable)).map(([id]) => id);
  // Touching a covered card takes the top one, which makes the whole pile a target for a thumb.
  return ids.slice(card !== undefined && ids.includes(card) ? ids.indexOf(card) : -1);
}

/** Where a card can go: pile name to move. @param {View} view @param {number} card */
export const targets = (view, card) =>
  new Map(view.legal.flatMap((m) => m.grips.filter((g) => g.card === card).map((g) => [g.to, m.move])));

/** The cards of a pile that have somewhere to go, deepest first. @param {View} view @param {Pile} pile */
export const movable = (view, pile) => pile.cards.map(([id]) => id).filter((id) => targets(view, id).size);

/** @param {View} view @param {string} name */
export const pileNamed = (view, name) => /** @type {Pile} */ (view.piles.find((pile) => pile.name === name));

export class Hand {
  /** @type {{pile: string, cards: number[]} | null} */
  chosen = null;
  #events = new EventTarget();
  #session;
  #table;

  /** @param {Session} session @param {Table} table */
  constructor(session, table) {
    this.#session = session;
    this.#table = table;
    session.onLeave(() => this.release());
  }

  /** Cards have been chosen or let go. @param {() => void} listener */
  onChange(listener) {
    this.#events.addEventListener("change", listener);
  }

  /** @param {string} name @param {number} [card] */
  tap(name, card) {
    // While a view is on its way the tap has to wait, so show at once that it was felt.
    if (!this.#session.fresh) this.#table.mark("pressed", [name]);
    this.#session.input((view) => {
      this.#table.mark("pressed", []);
      this.#tap(view, pileNamed(view, name), card);
    });
  }

  /**
   * A tap that points at no one card, as a key's does: it takes the longest run that can move.
   * @param {string} name @param {boolean} eager Whether an obvious move is made at once.
   */
  activate(name, eager) {
    this.#session.input((view) => {
      const pile = pileNamed(view, name);
      const card = this.chosen?.pile === name ? this.chosen.cards[0] : movable(view, pile)[0];
      this.#tap(view, pile, card, eager);
    });
  }

  /** @param {string} from @param {number[]} cards @param {string} to */
  drop(from, cards, to) {
    const pairs = this.#session.view.joiner === "+";
    this.#session.input((view) => this.#put(view, from, cards, to), {
      landings: pairs ? [] : cards.map((id) => [id, to]),
    });
  }

  /** Choose cards and light their targets. @param {string} pile @param {number[]} cards */
  choose(pile, cards) {
    this.chosen = { pile, cards };
    this.#table.mark("chosen", cards);
    this.#table.mark("target", [...targets(this.#session.view, cards[0]).keys()]);
    this.#events.dispatchEvent(new Event("change"));
  }

  release() {
    this.chosen = null;
    this.#table.mark("chosen", []);
    this.#table.mark("target", []);
    this.#events.dispatchEvent(new Event("change"));
  }

  /** Make a move that names no card, or say why not. @param {View} view @param {string} move */
  act(view, move) {
    if (view.legal.some((legal) => legal.move === move)) this.#play(move);
    else this.#explain(move);
  }

  /** @param {View} view @param {Pile} pile @param {number} [card] */
  #tap(view, pile, card, eager = true) {
    const { chosen } = this;
    const cards = lift(pile, card);
    const offered = targets(view, chosen?.cards[0] ?? -1);
    const move = offered.get(pile.name);
    this.release();
    if (move) return this.#play(move);
    if (chosen && chosen.cards[0] === cards[0]) {
      const home = [...offered].find(([name]) => pileNamed(view, name).role === "foundation");
      return home && this.#play(home[1]);
    }
    if (pile.tap) return this.act(view, pile.tap);
    const free = targets(view, cards[0]).size > 0;
    if (chosen && !free) return this.#put(view, chosen.pile, chosen.cards, pile.name);
    // With a card in hand, this tap may have been a miss: choose, and never play.
    if (eager && !chosen && view.taps[cards[0]]) return this.#play(view.taps[cards[0]]);
    if (free) return this.choose(pile.name, cards);
    if (!cards.length) return;
    this.#table.cards.get(cards[0])?.refuse();
    notify(view.joiner === "+" ? "No card in play matches that one." : "That card has nowhere to go yet.");
  }

  /** @param {View} view @param {string} from @param {number[]} cards @param {string} to */
  #put(view, from, cards, to) {
    const move = targets(view, cards[0]).get(to);
    if (move) return this.#play(move);
    this.release();
    this.#explain(from + view.joiner + to + (cards.length > 1 ? `:${cards.length}` : ""));
  }

  /** @param {string} move */
  #play(move) {
    dismiss();
    this.#session.move(move);
  }

  /** The table knows no rules, so it tries the move on the engine and repeats what it hears. @param {string} move */
  async #explain(move) {
    const { record } = this.#session;
    const error = await ask("view", { ...record, moves: [...record.moves, move] }).catch((error) => error);
    notify((error instanceof Refusal && error.rule) || "That move isn’t allowed.");
  }
}
