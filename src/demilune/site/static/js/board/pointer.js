// Mouse, pen and touch: tells taps from drags, and finds the pile under a drop.

import { lift, targets } from "./hand.js";
import { CARD_HEIGHT } from "./layout.js";

/** @import { Session } from "../game/session.js" */
/** @import { Table } from "./table.js" */
/** @import { Hand } from "./hand.js" */

const DRAG_START = { mouse: 4, touch: 9 };
const DOUBLE_TAP = { time: 320, reach: 12 };
const CLICK_LAG = 500;

/** @typedef {{pointer: number, start: Point, pile: string, card?: number, cards: number[], from?: Point[]}} Press */

/** @param {Session} session @param {Table} table @param {Hand} hand */
export function listenToPointer(session, table, hand) {
  const { board } = table;
  /** @type {Press | null} */
  let press = null;
  let lastTap = { time: -1e9, point: { x: 0, y: 0 } };
  let clicks = 0;
  let lifted = -1e9;
  let felt = true;

  board.addEventListener("mousedown", (event) => {
    clicks = event.detail;
  });

  board.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    letGo();
    const start = table.pointOf(event);
    const hit = table.at(start);
    // A pointer of no size or weight may be a screen reader's. It can drag, but its tap is left to the click.
    felt = event.width > 0 || event.pressure > 0;
    if (felt) lifted = event.timeStamp;
    if (!hit) return felt && hand.release();
    const squared = table.place(hit.pile.name).spot.fan === "none";
    const card = squared ? undefined : (hit.card ?? hit.pile.cards[0]?.[0]);
    const cards = lift(hit.pile, card);
    press = { pointer: event.pointerId, start, pile: hit.pile.name, card, cards };
    board.setPointerCapture(event.pointerId);
    table.mark("pressed", [hit.pile.name]);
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
    table.mark("target", [...targets(session.view, cards[0]).keys()]);
    table.mark("over", [pileUnder(press) ?? ""]);
  });

  board.addEventListener("pointerup", (event) => {
    if (press?.pointer !== event.pointerId) return;
    const ended = press;
    const point = table.pointOf(event);
    // A hurried tap slides a little, and is still a tap.
    const dragged = ended.from && distance(point, ended.start) > Math.min(table.size * 0.3, 20);
    const to = dragged && pileUnder(ended);
    if (felt || dragged) lifted = event.timeStamp;
    letGo();
    if (dragged) hand.release();
    if (to) hand.drop(ended.pile, ended.cards, to);
    else if (felt && !dragged && !secondOfTwo(event, point, ended.pile)) hand.tap(ended.pile, ended.card);
    redraw();
  });

  // Screen readers and voice control click with no press before it.
  board.addEventListener("click", ({ target, timeStamp }) => {
    const pile = target instanceof Element && target.closest("[data-pile]")?.getAttribute("data-pile");
    if (pile && Math.abs(timeStamp - lifted) > CLICK_LAG) hand.activate(pile, true);
  });

  board.addEventListener("pointercancel", () => {
    letGo();
    hand.release();
    redraw();
  });

  const redraw = () => table.draw(session.view, session.landings);

  function letGo() {
    for (const card of table.cards.values()) card.held = false;
    table.mark("pressed", []);
    table.mark("over", []);
    if (hand.chosen) hand.choose(hand.chosen.pile, hand.chosen.cards);
    else table.mark("target", []);
    press = null;
  }

  /**
   * Whether this tap is the second half of a double tap whose first half has already made the move.
   * @param {PointerEvent} event @param {Point} point @param {string} pile
   */
  function secondOfTwo(event, point, pile) {
    const before = lastTap;
    lastTap = { time: event.timeStamp, point };
    const { piles } = session.view;
    // Dealing to a waste is meant to be quick. Dealing onto the table is not.
    const leafing =
      piles.some(({ name, tap }) => name === pile && tap) && piles.some(({ role }) => role === "waste");
    if (hand.chosen || leafing) return false;
    if (event.pointerType === "mouse") return clicks > 1 && clicks % 2 === 0;
    return (
      event.timeStamp - before.time < DOUBLE_TAP.time && distance(point, before.point) < DOUBLE_TAP.reach
    );
  }

  /** Any overlap with a pile that takes the card is enough. Failing that, the pile most covered. @param {Press} press */
  function pileUnder({ pile: source, cards }) {
    const card = table.cards.get(cards[0])?.now;
    if (!card) return;
    const legal = targets(session.view, cards[0]);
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
