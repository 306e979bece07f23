// Mouse, pen and touch: tells taps from drags, and finds the pile under a drop.

import { CARD_HEIGHT } from "../board/layout.js";
import { lift, targets } from "./grips.js";

/** @import { Table } from "../board/table.js" */
/** @import { Session } from "../play/session.js" */
/** @import { Hand } from "./hand.js" */
/** @import { Tap } from "./taps.js" */

const DRAG_START = { mouse: 4, touch: 9 };
const CLICK_LAG = 500; // A click this soon after a press is the end of that press.
const RIGHT_BUTTON = 2;

/** @typedef {{pointer: number, start: Point, tap: Tap, pile: string, cards: number[], from?: Point[]}} Press */

/** @param {Session} session @param {Table} table @param {Hand} hand */
export function listenToPointer(session, table, hand) {
  const { board } = table;
  /** @type {Press | null} */
  let press = null;
  let touched = -1e9;

  board.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary || (event.button !== 0 && event.button !== RIGHT_BUTTON)) return;
    letGo();
    touched = event.timeStamp;
    const start = table.pointOf(event);
    const spoken = pileOfScreenReader(event);
    const hit = spoken ? { pile: spoken, card: undefined } : table.at(start);
    if (!hit) return hand.tap({});
    const pile = hit.pile.name;
    // All of a squared pile stands for its top card.
    const card = table.place(pile).spot.fan === "none" ? undefined : hit.card;
    const cards = lift(hit.pile, card);
    if (event.button === RIGHT_BUTTON) return cards.length && hand.sendHome({ pile, cards });
    const tap = { pile, card, thin: table.cards.get(card ?? -1)?.thin, time: event.timeStamp };
    press = { pointer: event.pointerId, start, tap, pile, cards };
    // A screen reader's pointer may be one that the browser does not know, and cannot capture.
    if (!spoken) board.setPointerCapture(event.pointerId);
    table.mark("pressed", [pile]);
  });

  board.addEventListener("pointermove", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const point = table.pointOf(event);
    const { start, cards } = press;
    const threshold = event.pointerType === "mouse" ? DRAG_START.mouse : DRAG_START.touch;
    if (!press.from && (distance(point, start) < threshold || !cards.length)) return;
    press.from ??= cards.map((id) => table.cards.get(id)?.rest ?? start);
    for (const [index, { x, y }] of press.from.entries()) {
      table.cards.get(cards[index])?.hold({ x: x + point.x - start.x, y: y + point.y - start.y });
    }
    hand.lightTargets(cards[0]);
    table.mark("over", [pileUnder(press) ?? ""]);
  });

  board.addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const { from, start, tap, pile, cards } = press;
    // A hurried tap slides a little, and is still a tap.
    const dragged = from && distance(table.pointOf(event), start) > Math.min(table.size * 0.3, 20);
    const to = dragged && pileUnder(press);
    touched = event.timeStamp;
    letGo();
    if (dragged) hand.release();
    else hand.tap(tap);
    if (to) hand.drop({ pile, cards }, to);
    redraw();
  });

  // Some screen readers, and voice control, click with no press before it.
  board.addEventListener("click", ({ target, timeStamp }) => {
    const pile = target instanceof Element && target.closest("[data-pile]")?.getAttribute("data-pile");
    if (pile && Math.abs(timeStamp - touched) > CLICK_LAG) hand.tap({ pile });
  });

  board.addEventListener("contextmenu", (event) => table.at(table.pointOf(event)) && event.preventDefault());

  board.addEventListener("pointercancel", () => {
    letGo();
    hand.release();
    redraw();
  });

  const redraw = () => table.draw(session.line.view, session.line.landings);

  function letGo() {
    for (const card of table.cards.values()) card.held = false;
    table.mark("pressed", []);
    table.mark("over", []);
    hand.lightTargets();
    press = null;
  }

  /**
   * The pile that a screen reader is pressing, whichever card happens to lie at its centre.
   * VoiceOver's pointer is a third of a pixel wide. TalkBack's is a mouse with no pressure, but so is Safari's
   * real mouse, so only a press at the very centre of a pile counts.
   * @param {PointerEvent} event
   */
  function pileOfScreenReader({ width, pressure, clientX, clientY }) {
    if (width > 1 || (width === 1 && pressure > 0)) return;
    return table.piles.find(({ name }) => {
      const { x, y, width, height } = table.place(name).element.getBoundingClientRect();
      return distance({ x: x + width / 2, y: y + height / 2 }, { x: clientX, y: clientY }) < 1.5;
    });
  }

  /** Any overlap with a pile that takes the card is enough. Failing that, the pile most covered. @param {Press} press */
  function pileUnder({ pile: source, cards }) {
    const card = table.cards.get(cards[0])?.now;
    if (!card) return;
    const legal = targets(session.line.view, cards[0]);
    const covered = table.piles.map((pile) => {
      const area = table.area(pile);
      const width = Math.min(area.right, card.x + table.size) - Math.max(area.left, card.x);
      const height = Math.min(area.bottom, card.y + table.size * CARD_HEIGHT) - Math.max(area.top, card.y);
      const share = (Math.max(0, width) * Math.max(0, height)) / (table.size ** 2 * CARD_HEIGHT);
      return { name: pile.name, share };
    });
    const [most, ...rest] = covered.filter(({ share }) => share > 0).sort((a, b) => b.share - a.share);
    // A card put back where it came from is a change of mind.
    if (!most || (most.name === source && most.share > 0.6)) return;
    const name = [most, ...rest].find(({ name }) => legal.has(name))?.name ?? most.name;
    return name === source ? undefined : name;
  }
}

/** @param {Point} a @param {Point} b */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
