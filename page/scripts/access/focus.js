// Where the keyboard is: one pile at a time takes the focus, and takes it back when a control vanishes.

import { find, findAll, onPanel } from "../frame/elements.js";

/** @import { Table } from "../board/table.js" */
/** @import { Session } from "../play/session.js" */

const FOCUSABLE = "button, a[href], input, select, textarea, summary";

/** @param {Element} element */
const usable = (element) => !element.matches(":disabled") && element.getClientRects().length > 0;

export class Cursor {
  /** The name of the pile that is the board's one stop for Tab. */
  pile = "";

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    for (const [name, { element }] of table.places) {
      if (!element.dataset.pile) continue;
      element.tabIndex = -1;
      element.addEventListener("focus", () => this.#rest(name));
    }
    this.settle();
  }

  /** Move to the first pile if this one is not on the table, as in a puzzle it may not be. */
  settle() {
    const { piles } = this.table;
    if (!piles.some(({ name }) => name === this.pile)) this.#rest(piles[0].name);
  }

  go(name = this.pile) {
    this.table.place(name).element.focus();
  }

  /** Through the tableau, and then the other piles in reading order, so that every pile is reached. @param {1 | -1} way */
  across(way) {
    const { piles } = this.table;
    const others = piles
      .filter(({ role }) => role !== "tableau")
      .sort(
        (a, b) => this.#spot(a.name).y - this.#spot(b.name).y || this.#spot(a.name).x - this.#spot(b.name).x,
      );
    const names = [...piles.filter(({ role }) => role === "tableau"), ...others].map(({ name }) => name);
    this.go(names.at((names.indexOf(this.pile) + way) % names.length));
  }

  /** To the nearest pile below or above. @param {1 | -1} way */
  down(way) {
    const here = this.#spot(this.pile);
    const ahead = this.table.piles.flatMap(({ name }) => {
      const { x, y } = this.#spot(name);
      const along = (y - here.y) * way;
      return along > this.table.size ? [{ name, cost: along + 3 * Math.abs(x - here.x) }] : [];
    });
    this.go(ahead.sort((a, b) => a.cost - b.cost)[0]?.name);
  }

  /** To the next pile that passes a test, and say whether there is one. @param {(pile: Pile) => boolean} wanted */
  seek(wanted) {
    const { piles } = this.table;
    const next = piles.findIndex(({ name }) => name === this.pile) + 1;
    const found = [...piles.slice(next), ...piles.slice(0, next)].find(wanted);
    if (found) this.go(found.name);
    return Boolean(found);
  }

  /** @param {string} name */
  #spot(name) {
    return this.table.place(name).spot;
  }

  /** @param {string} name */
  #rest(name) {
    if (this.pile) this.table.place(this.pile).element.tabIndex = -1;
    this.table.place(name).element.tabIndex = 0;
    this.pile = name;
  }
}

/** Whenever the focused element is disabled, hidden or removed, focus the next best. @param {Session} session @param {HTMLElement} board @param {Cursor} cursor */
export function keepFocus(session, board, cursor) {
  const ending = find("#ending");
  let last = document.activeElement;
  document.addEventListener("focusin", () => {
    last = document.activeElement;
  });
  // A click on the bare page gives the focus up on purpose.
  document.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Node && !last?.contains(target)) last = null;
  });

  /** @param {unknown} [changed] */
  function rescue(changed) {
    if (!last) return;
    const onBoard = board.contains(last);
    // When the game ends, the piles have nothing more to offer.
    const ended = !ending.hidden && changed === ending;
    if (onBoard ? !ended : usable(last)) return;
    const dialog = findAll("dialog[open]").at(-1);
    const control = (dialog ? findAll(FOCUSABLE, dialog) : findAll(".primary", ending)).find(usable);
    if (control) control.focus();
    else cursor.go();
  }

  // By then, whatever else answers the same event has had its turn.
  const soon = (/** @type {unknown} */ changed) => queueMicrotask(() => rescue(changed));
  onPanel(soon);
  for (const type of /** @type {const} */ (["leave", "view", "game"])) session.on(type, soon);
  addEventListener("click", soon);
}
