// The way of playing that is on, in words for a lesson.

import { wayOfPlaying } from "../settings/settings.js";

/** @param {View} view */
export function howToTap({ joiner }) {
  const pairs = joiner === "+";
  if (wayOfPlaying() === "one-tap") return pairs ? "One tap makes a pair." : "One tap moves a card.";
  return pairs ? "Tap a card, then its partner." : "Tap a card, then where it goes.";
}
