// The one place for messages, in the strip.

import { button, changed, find, findAll, forEyeAndEar, make } from "./elements.js";

let fading = 0;
/** @type {HTMLElement | undefined} The words of the message on show. */
let shown;
/** @type {(() => void) | undefined} Takes the first offer of the message on show. */
let acceptFirst;

/**
 * Show a message for long enough to read it, or else until a signal ends it.
 * @param {string | Node} text @param {Offer | Offer[]} [offer] @param {AbortSignal} [until]
 */
export function notify(text, offer, until) {
  acceptFirst = undefined;
  const buttons = [offer ?? []].flat().map(({ label, run }, at) => {
    const accept = () => {
      dismiss();
      run();
    };
    acceptFirst ??= accept;
    return button({ label, run: accept }, at ? "button" : "button primary");
  });
  const words = make("p", {}, ...(typeof text === "string" ? forEyeAndEar(text) : [text]));
  shown = words;
  find("#notice").replaceChildren(words, ...buttons);
  fitMessages();
  changed(find("#notice"));
  clearTimeout(fading);
  if (until) until.addEventListener("abort", () => shown === words && dismiss());
  else fading = setTimeout(dismiss, offer ? 15000 : 2500 + 60 * (words.firstChild?.textContent?.length ?? 0));
}

export const hasMessage = () => Boolean(shown);

export function dismiss() {
  acceptFirst = shown = undefined;
  find("#notice").replaceChildren();
  fitMessages();
  changed(find("#notice"));
}

/** Take what the message on show offers first, and say whether it offered anything. */
export function acceptOffer() {
  const accept = acceptFirst;
  accept?.();
  return Boolean(accept);
}

/** Show a trouble until it is over, which the empty string says. @param {string} text @param {Offer} [offer] */
export function warn(text, offer) {
  const trouble = find("#trouble");
  if ((trouble.firstChild?.textContent ?? "") === text) return;
  trouble.replaceChildren(
    ...(text ? [make("p", {}, text)] : []),
    ...(offer ? [button(offer, "button primary")] : []),
  );
  fitMessages();
}

/** A long message is set smaller, so that the cards stay still. If that is not enough, the strip grows. */
export function fitMessages() {
  const strip = find(".strip");
  const telling = findAll(".notice", strip).some((each) => each.hasChildNodes());
  if (!document.documentElement.classList.toggle("telling", telling)) return;
  /** @param {number} squeeze */
  function heightAt(squeeze) {
    strip.style.setProperty("--squeeze", String(squeeze));
    return strip.offsetHeight;
  }
  const least = heightAt(0.76);
  for (const squeeze of [1, 0.92, 0.84, 0.76]) if (heightAt(squeeze) <= least) break;
}
