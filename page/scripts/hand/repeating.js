// Undo and Redo repeat for as long as they are held.

import { paced } from "../board/card.js";
import { runCommand } from "../frame/commands.js";
import { find } from "../frame/elements.js";

const HOLD = 450;
const STEP = 170; // Slow enough to let go at the right move.

/** @type {Feature} */
export function start({ session }) {
  let timer = 0;
  /** Whether the pointer's last press has been acted on already, so that its click is not. */
  let repeated = false;
  const stop = () => clearTimeout(timer);

  /** @param {string} name */
  function repeat(name) {
    const { fresh, cursor, whole } = session.line;
    if (cursor === (name === "undo" ? 0 : whole.moves.length)) return;
    // A slow engine is waited for, so that no position is passed unseen.
    if (fresh || !repeated) runCommand(name);
    repeated = true;
    timer = setTimeout(repeat, paced(STEP), name);
  }

  for (const name of ["undo", "redo"]) {
    const button = find(`.controls [data-do=${name}]`);
    button.addEventListener("pointerdown", (event) => {
      stop();
      repeated = false;
      if (event.button === 0) timer = setTimeout(repeat, HOLD, name);
    });
    button.addEventListener("pointerleave", stop);
    // A click that a key makes has no `detail`, and ends no hold.
    button.addEventListener("click", (event) => repeated && event.detail && event.stopPropagation());
    button.addEventListener("contextmenu", (event) => event.preventDefault());
    // The browser repeats a held Enter, but presses for Space only when it is let go.
    button.addEventListener("keydown", ({ key }) => key === " " && runCommand(name));
    button.addEventListener("keyup", (event) => event.key === " " && event.preventDefault());
  }
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, stop, { capture: true });
  addEventListener("blur", stop);
  return {};
}
