// Shows what a shuffle would bring up, while a mouse, a finger or the keyboard's focus rests on its button.

import { findAll } from "../frame/elements.js";

const REST = 250; // A mouse that is only passing dims nothing.
const HOLD = 500; // A press this long was a look, and spends no shuffle.

/** The cards that a shuffle would bring to the top, if all are face up. @param {View} view */
export function surfacing({ legal, piles, shuffles }) {
  const ids = legal.find(({ move }) => move === shuffles?.move)?.landings.map(([id]) => id) ?? [];
  const faces = new Map(piles.flatMap(({ cards }) => cards));
  return ids.every((id) => faces.get(id)) ? ids : [];
}

/** @type {Feature} */
export function start({ session, table }) {
  let timer = 0;
  let pressed = 0;
  let held = false;

  /** @param {number[]} cards */
  function light(cards) {
    clearTimeout(timer);
    table.mark("surfacing", cards);
    table.board.classList.toggle("previewing", cards.length > 0);
  }
  const show = () => light(session.line.fresh ? surfacing(session.line.view) : []);
  const hide = () => light([]);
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
  return {};
}
