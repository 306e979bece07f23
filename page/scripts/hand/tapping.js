// The way of playing that is on, and its words for a lesson.

import { find } from "../frame/elements.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { setting } from "../storage/settings.js";
import { t } from "../words/language.js";

/** The player's choice, or else the solitaire's own. @returns {import("./taps.js").Way} */
export function wayOfPlaying() {
  const known = /** @type {const} */ (["choose", "one-tap"]);
  const wanted = [setting(`taps-${SOLITAIRE}`), find(".table").dataset.way];
  return wanted.flatMap((way) => known.filter((each) => each === way))[0];
}

/** @param {View} view */
export function howToTap({ paired: pairs }) {
  if (wayOfPlaying() === "one-tap") return pairs ? t("One tap makes a pair.") : t("One tap moves a card.");
  return pairs ? t("Tap a card, then its partner.") : t("Tap a card, then where it goes.");
}
