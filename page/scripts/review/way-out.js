// Where a review leads once nothing is left to try.

import { offerOf, runCommand } from "../frame/commands.js";
import { placeNow, wayOn } from "../road/next-on-road.js";
import { ROAD } from "../road/signs.js";
import { t } from "../words/language.js";
import { hasLesson } from "./review-pages.js";

/** @import { Session } from "../play/session.js" */

/** The road's next step, the habit's lesson or a new deal. @param {Session} session @param {string} [habit] The costliest. @returns {Promise<Offer | undefined>} */
export async function wayOut(session, habit) {
  const place = ROAD && (await placeNow(ROAD));
  if (ROAD && place && !("resume" in place.step)) return wayOn(ROAD, place);
  if (habit && hasLesson(habit))
    return { label: t("Take the lesson"), run: () => runCommand("practise", { lesson: habit }) };
  return session.own.ended ? offerOf("deal-another", t("New deal")) : undefined;
}
