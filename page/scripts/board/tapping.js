// The way of playing that is on, in words for a lesson.

import { t } from "../language.js";
import { wayOfPlaying } from "../settings/settings.js";

/** @param {View} view */
export function howToTap({ joiner }) {
  const pairs = joiner === "+";
  if (wayOfPlaying() === "one-tap") return pairs ? t("One tap makes a pair.") : t("One tap moves a card.");
  return pairs ? t("Tap a card, then its partner.") : t("Tap a card, then where it goes.");
}
