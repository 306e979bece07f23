// Where the keyboard is: one pile at a time takes the focus, and takes it back when a control vanishes.

import { find, findAll } from "../page.js";

/** @import { Table } from "../board/table.js" */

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
      element.tabIndex = -1;
      element.addEventListener("focus", () => this.#rest(name));
    }
    this.#rest(table.piles[0].name);
  }

  go(name = this.pile) {
    this.table.place(name).element.focus();
  }

  /** Along the row, and from its end to the next row, so that every pile is reached. @param {1 | -1} way */
  across(way) {
    const { piles } = this.table;
    const rightward = this.#box(piles[1].name).x < this.#box(piles[0].name).x ? -1 : 1;
    // An arrangement may lay the foundations out in an order of its own.
    const homes = piles
      .flatMap(({ name, role }) => (role === "foundation" ? { name, box: this.#box(name) } : []))
      .sort((a, b) => a.box.y - b.box.y || (a.box.x - b.box.x) * rightward);
    const names = piles.map(({ name, role }) => (role === "foundation" ? homes.shift()?.name : name));
    this.go(names.at((names.indexOf(this.pile) + way * rightward) % names.length));
  }

  /** To the nearest pile below or above. @param {1 | -1} way */
  down(way) {
    const here = this.#box(this.pile);
    const ahead = [...this.table.places.keys()].flatMap((name) => {
      const { x, y } = this.#box(name);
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
  #box(name) {
    return this.table.place(name).element.getBoundingClientRect();
  }

  /** @param {string} name */
  #rest(name) {
    if (this.pile) this.table.place(this.pile).element.tabIndex = -1;
    this.table.place(name).element.tabIndex = 0;
    this.pile = name;
  }
}

/** Whenever the focused element is disabled, hidden or removed, focus the next best. @param {HTMLElement} board @param {Cursor} cursor */
export function keepFocus(board, cursor) {
  const ending = find("#ending");
  let last = document.activeElement;
  document.addEventListener("focusin", () => {
    last = document.activeElement;
  });
  // A click on the bare page gives the focus up on purpose.
  document.addEventListener("pointerdown", ({ target }) => {
    if (target instanceof Node && !last?.contains(target)) last = null;
  });

  /** @param {MutationRecord[]} changes */
  function rescue(changes) {
    if (!last) return;
    const onBoard = board.contains(last);
    // When the game ends, the piles have nothing more to offer.
    const ended = !ending.hidden && changes.some(({ target }) => target === ending);
    if (onBoard ? !ended : usable(last)) return;
    const panel = findAll("dialog[open]").at(-1) ?? ending;
    const control = findAll(FOCUSABLE, panel).find(usable);
    if (control) control.focus();
    else cursor.go();
  }

  const watched = { subtree: true, childList: true, attributeFilter: ["disabled", "hidden", "open"] };
  new MutationObserver(rescue).observe(document.body, watched);
}
