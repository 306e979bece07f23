// What a win's sheet suggests when the player is ready for harder deals: the next level, or the real odds.

import { lastChoices, rememberChoices } from "../dealing/choices.js";
import { nearestDeal } from "../dealing/openings.js";
import { switchTo } from "../dealing/switching.js";
import { button } from "../frame/elements.js";
import { DEFAULTS, OFFERED, withDefaults } from "../play/solitaire.js";
import { isCounted } from "../saves/standing.js";
import { levelEarned, WINS_TO_MOVE_UP } from "../stats/levels.js";
import { tally } from "../stats/tally.js";
import { t } from "../words/language.js";

/** @import { Choices } from "../dealing/choices.js" */
/** @import { Session } from "../play/session.js" */

const WINS_FOR_REAL_ODDS = [3, 4, 10];

/** The suggestion, if one is due. @param {Session} session @param {import("../stats/tally.js").Result[]} played */
export function nextStep(session, played) {
  const { game } = session.own;
  if (!isCounted(game)) return;
  const choices = lastChoices();

  /** @param {string} words @param {string} label @param {Choices} harder */
  function suggest(words, label, harder) {
    async function run() {
      const opening = await nearestDeal(harder);
      rememberChoices(harder);
      switchTo(session, opening);
    }
    return { words, offer: button({ label, run }) };
  }

  const option = OFFERED.find(({ levels }) => levels.length);
  const level = option && levelEarned(game, played, DEFAULTS, option);
  if (option && level !== undefined) {
    const here = option.presets[String(withDefaults(game.record.options)[option.name])];
    const options = { ...game.record.options, [option.name]: level };
    const words = t("That makes {count} wins on {level} without help.", {
      count: WINS_TO_MOVE_UP,
      level: here,
    });
    return suggest(words, t("Try {level}", { level: option.presets[level] }), {
      options,
      kind: choices.kind,
    });
  }
  if (!choices.given || !WINS_FOR_REAL_ODDS.includes(tally(played).won)) return;
  const words = t("Your deals so far were picked because they can be won.");
  return suggest(words, t("Try the real odds"), { options: choices.options, kind: "any" });
}
