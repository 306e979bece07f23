// Shows what a shuffle would bring up, while a mouse, a finger or the keyboard's focus rests on its button,
// or for as long as Plan asks.

import { findAll } from "../frame/elements.js";

const REST = 250; // A mouse that is only passing dims nothing.
const HOLD = 500; // A press this long was a look, and spends no shuffle.

/** The cards that a shuffle would bring to the top, if all are face up. @param {View} view */
export function surfacing({ legal, piles, shuffles }) {
  const ids = legal.find(({ move }) => move === shuffles?.move)?.landings.map(([id]) => id) ?? [];
  const faces = new Map(piles.flatMap(({ cards }) => cards));
  return ids.every((id) => faces.get(id)) ? ids : [];
}

/** Whether Plan has the preview on, from move to move. */
let kept = false;

/** @param {Parts} parts @param {boolean} wanted */
function preview({ session, table }, wanted) {
  const cards = wanted ? surfacing(session.line.view) : [];
  table.mark("surfacing", cards);
  table.board.classList.toggle("previewing", cards.length > 0);
}

/** @param {Parts} parts @param {boolean} wanted */
export function keepPreview(parts, wanted) {
  kept = wanted;
  preview(parts, kept);
}

/** @type {Feature} */
export function start(parts) {
  const { session, table } = parts;
  let timer = 0;
  let pressed = 0;
  let held = false;

  /** @param {boolean} wanted */
  function light(wanted) {
    clearTimeout(timer);
    preview(parts, wanted || kept);
  }
  const show = () => light(session.line.fresh);
  const hide = () => light(false);
  /** @param {number} delay */
  function showAfter(delay) {
    clearTimeout(timer);
    timer = setTimeout(show, delay);
  }

  for (const button of findAll("[data-do=shuffle]")) {
    button.addEventListener("pointerenter", ({ pointerType }) => pointerType === "mouse" && showAfter(REST));
    button.addEventListener("pointerdown", ({ timeStamp }) => {
      pressed = timeStamp;
      showAfter(HOLD);
    });
    button.addEventListener("pointerup", ({ timeStamp }) => {
      held = timeStamp - pressed >= HOLD;
    });
    // A click that a key makes has no `detail`, and ends no hold.
    button.addEventListener("click", (event) => held && event.detail && event.stopPropagation());
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    button.addEventListener("pointerleave", hide);
    button.addEventListener("focus", () => button.matches(":focus-visible") && show());
    button.addEventListener("blur", hide);
  }
  table.board.addEventListener("pointerdown", hide);
  session.on("leave", hide);
  session.on("view", () => kept && show());
  return {};
}
