// A crowded pile, copied out over the table so that every card can be read.

import { make } from "../frame/elements.js";
import { cardCopy, largePrint, position } from "./card.js";
import { spreadOut } from "./fan.js";

/**
 * Show the face-up cards until the next touch or key, or until the result is aborted.
 * @param {HTMLElement} board @param {Card[]} cards @param {Point} spot @param {number} usualSize
 * @param {(card: number) => void} [onTap] Hears which of the cards was tapped.
 */
export function openSpread(board, cards, spot, usualSize, onTap) {
  const shown = cards.filter(([, face]) => face);
  const { size, box, offsets } = spreadOut(
    shown.length,
    spot,
    usualSize,
    board.clientWidth,
    board.clientHeight,
    largePrint(),
  );
  const copies = shown.map(([, face], at) => {
    const copy = cardCopy(face ?? "", size);
    copy.style.translate = `${offsets[at].x}px ${offsets[at].y}px`;
    copy.classList.toggle("needed", board.querySelector(`.needed[data-card="${face}"]`) !== null);
    return copy;
  });
  const sheet = board.appendChild(make("div", { class: "spread", "aria-hidden": "true" }, ...copies));
  position(sheet, box);
  sheet.style.setProperty("--card", `${size}px`);

  const open = new AbortController();
  const close = () => open.abort();
  const early = { capture: true, signal: open.signal };
  /** A touch on the sheet must not reach the cards beneath it, which are out of sight. @param {Event} event */
  function touched(event) {
    const { target } = event;
    if (!(target instanceof HTMLElement && sheet.contains(target))) return close();
    event.stopPropagation();
    sheet.onclick = () => {
      close();
      const card = shown.find((_, at) => copies[at] === target);
      if (card) onTap?.(card[0]);
    };
  }
  document.addEventListener("pointerdown", touched, early);
  document.addEventListener("keydown", close, early);
  open.signal.addEventListener("abort", () => sheet.remove());
  return open;
}
