// The counts that many parts of the page put into words.

import { dayName } from "./days.js";
import { counted, t } from "./language.js";

/** @param {number} count */
export const moveCount = (count) => counted("{count} move", "{count} moves", count);

/** @param {number} count */
export const shuffleCount = (count) => counted("{count} shuffle", "{count} shuffles", count);

/** @param {number} count */
export const shufflesLeft = (count) => counted("{count} shuffle left", "{count} shuffles left", count);

/** @param {View["score"]} scale */
export const isOfPairs = ({ unit }) => unit === "pairs made";

/** @param {number} count @param {View["score"]} scale */
export const madeCount = (count, scale) =>
  isOfPairs(scale)
    ? counted("{count} pair made", "{count} pairs made", count)
    : counted("{count} card home", "{count} cards home", count);

/** @param {number} made @param {View["score"]} scale */
export const madeOf = (made, scale) =>
  isOfPairs(scale)
    ? t("{made} of {all} pairs made", { made, all: scale.of })
    : t("{made} of {all} cards home", { made, all: scale.of });

/** @param {number} count */
export const daysInARow = (count) => counted("{count} day won in a row", "{count} days won in a row", count);

/** Such as "Deal 617". A deal's number is a name, so its digits are not grouped. @param {{record: {deal?: unknown}, daily?: string, sent?: boolean}} game */
export function cardsName({ record, daily, sent }) {
  if (daily) return t("Daily, {day}", { day: dayName(daily) });
  if (sent) return t("Shared position");
  return record.deal ? t("Deal {number}", { number: String(record.deal) }) : t("Your layout");
}
