// Keeps a tap or an Enter that was meant for the board from pressing something that has just appeared.

import { onPanel } from "../frame/elements.js";

const NEWCOMERS = "#notice, #finish, #dock, #ending";
const TIME_TO_NOTICE = 600;
const PRESSING_KEYS = ["Enter", " "];

/** @type {Feature} */
export function start({ table }) {
  /** Whether the player's last input went to the board. What they ask for elsewhere is ready at once. */
  let atBoard = false;
  /** @type {Map<Element, Animation>} */
  const shields = new Map();

  onPanel((panel) => {
    if (!atBoard || !panel.matches(NEWCOMERS) || !panel.offsetHeight) return;
    // Only a real pointer heeds this, so the P key and a screen reader's click still press the button.
    shields.set(panel, panel.animate({ pointerEvents: ["none", "none"] }, TIME_TO_NOTICE));
  });

  /** @param {PointerEvent} event */
  function point({ target }) {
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

  document.addEventListener("pointerdown", point, { capture: true });
  document.addEventListener("keydown", type, { capture: true });
  return {};
}
