// Keeps a tap or an Enter that was meant for one thing from pressing another that has just appeared.

import { onPanel } from "../frame/elements.js";
import { DOUBLE_TAP } from "./taps.js";

const NEWCOMERS = "#notice, #finish, #dock, #ending";
const TIME_TO_NOTICE = 600;
const FINGER = 30; // Pixels.
const PRESSING_KEYS = ["Enter", " "];

/** @type {Feature} */
export function start({ table }) {
  /** Whether the player's last input went to the board. What they ask for elsewhere is ready at once. */
  let atBoard = false;
  let touching = false;
  /** @type {{button?: Element, label?: string | null, timeStamp: number, x: number, y: number}} The last press of a button. */
  let last = { timeStamp: -1e9, x: 0, y: 0 };
  /** @type {Map<Element, Animation>} */
  const shields = new Map();

  onPanel((panel) => {
    if (!atBoard || !panel.matches(NEWCOMERS) || !panel.offsetHeight) return;
    // Only a real pointer heeds this, so the P key and a screen reader's click still press the button.
    shields.set(panel, panel.animate({ pointerEvents: ["none", "none"] }, TIME_TO_NOTICE));
  });

  /** @param {PointerEvent} event */
  function point({ target, pointerType }) {
    touching = pointerType === "touch";
    atBoard = target instanceof Node && table.board.contains(target);
  }

  /** @param {KeyboardEvent} event */
  function type(event) {
    const { target, key, repeat } = event;
    if (!(target instanceof Element)) return;
    const pressing = PRESSING_KEYS.includes(key);
    const newcomer = target.closest(NEWCOMERS);
    // Any other key shows that the player has looked up.
    if (!pressing) for (const shield of shields.values()) shield.finish();
    const early = newcomer && shields.get(newcomer)?.playState === "running";
    const held = repeat && target.closest(".strip, #ending, [data-do=shuffle]");
    if (pressing && (early || held)) event.preventDefault();
    else atBoard = pressing && table.board.contains(target);
  }

  /** The second half of a double tap presses the same button again, unless that is `data-once`, or nothing. @param {MouseEvent} event */
  function click(event) {
    const { target, detail, timeStamp, x, y } = event;
    const button = target instanceof Element ? target.closest("button") : null;
    if (!button || !detail) return; // A key's click has no count.
    // A browser may not count a finger's taps, so those are timed too.
    const second =
      detail > 1 ||
      (touching && timeStamp - last.timeStamp < DOUBLE_TAP && Math.hypot(x - last.x, y - last.y) < FINGER);
    const same =
      button === last.button && button.textContent === last.label && !button.matches("[data-once]");
    if (second && last.button && !same) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { button, label: button.textContent, timeStamp, x, y };
  }

  document.addEventListener("click", click, { capture: true });
  document.addEventListener("pointerdown", point, { capture: true });
  document.addEventListener("keydown", type, { capture: true });
  return {};
}
