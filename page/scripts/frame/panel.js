// The dock's words and buttons, which change in place so that the focus stays where it is.

import { changed, forEyeAndEar, make, said } from "./elements.js";

/** @typedef {(HTMLElement | string)[]} Words */
/** @typedef {Offer | false | undefined} Choice */

/** @param {string | Sentence | null} words */
export function phrase(words, kind = "") {
  if (!words) return "";
  return make(
    "span",
    { class: kind },
    ...(typeof words === "string" ? forEyeAndEar(words) : [said(words)]),
    " ",
  );
}

export class Panel {
  words = make("p", { class: "words", role: "status", tabindex: "0" }); // It may scroll.
  actions = make("div", { class: "actions" });

  /** @param {Words} lines */
  say(...lines) {
    const told = make("span", {}, ...lines);
    if (told.textContent === this.words.textContent) return;
    this.words.replaceChildren(...told.childNodes);
    this.words.scrollTop = 0;
    changed(this.words);
  }

  /** The first is the one to press. @param {Choice[]} choices */
  offer(...choices) {
    this.allow(...choices);
    this.actions.firstElementChild?.classList.add("primary");
  }

  /** No button stands out, for when the thing to do is on the table. @param {Choice[]} choices */
  allow(...choices) {
    const offers = choices.flatMap((offer) => offer || []);
    const buttons = [...this.actions.querySelectorAll("button")];
    for (const [at, { label, run }] of offers.entries()) {
      const button = buttons[at] ?? this.actions.appendChild(make("button", { type: "button" }));
      Object.assign(button, { className: "button", textContent: label, onclick: run });
    }
    for (const spare of buttons.slice(offers.length)) {
      if (spare === document.activeElement) (offers.length ? buttons[0] : this.words).focus();
      spare.remove();
    }
  }
}
