// Winning chances in words.

import { t } from "./language.js";

/** To the nearest five, and halves to the even five, just as the coach's own sentences have it. @param {number} chances */
function toFives(chances) {
  const fives = 20 * chances;
  return 5 * (fives % 2 === 0.5 ? Math.floor(fives) : Math.round(fives));
}

/** @param {number} chances */
export function percent(chances) {
  const rounded = toFives(chances);
  return rounded < 5 ? t("under 5%") : rounded > 95 ? t("over 95%") : t("{number}%", { number: rounded });
}

/** @param {number} chances @param {boolean} exact */
export const inShort = (chances, exact) =>
  exact ? (chances ? t("can be won") : t("cannot be won")) : percent(chances);

/** For a small space. @param {number} chances */
export function shortPercent(chances) {
  const rounded = toFives(chances);
  return rounded < 5 ? "<5%" : rounded > 95 ? ">95%" : `${rounded}%`;
}
