// The line in a win's ending that suggests harder deals: the next level, or the real odds.

import { t } from "../language.js";
import { button, make } from "../page.js";
import { levelEarned, WINS_TO_MOVE_UP } from "../stats/levels.js";
import { results, tally } from "../stats/tally.js";
import { allPlays } from "../storage/saves.js";
import { chosenDeal, game, lastChoices, rememberChoices, switchTo } from "./dealer.js";
import { OFFERED, withDefaults } from "./options.js";

/** @import { Choices } from "./dealer.js" */
/** @import { Session } from "./session.js" */

const WINS_FOR_REAL_ODDS = [3, 4, 10];

/** The suggestion, or the empty string if none is due. @param {Session} session */
export function nextStep(session) {
  const { play, view } = session;
  if (view.status !== "won" || play.shared) return "";
  const plays = [play, ...allPlays().filter(({ id, record }) => record.game === game && id !== play.id)];
  const choices = lastChoices();

  /** @param {string} words @param {string} label @param {Choices} harder */
  function suggest(words, label, harder) {
    async function run() {
      // The harder level may have no deal of a gentle kind, and then gets a winnable one.
      const opening = await chosenDeal(harder).catch(() =>
        chosenDeal(Object.assign(harder, { kind: "winnable" })),
      );
      rememberChoices(harder);
      switchTo(session, opening);
    }
    return make("p", {}, `${words} `, button({ label, run }, "next-level"));
  }

  const option = OFFERED.find(({ levels }) => levels.length);
  const level = option && levelEarned(play, plays, withDefaults(), option);
  if (option && level !== undefined) {
    const here = option.presets[String(withDefaults(play.record.options)[option.name])];
    const options = { ...play.record.options, [option.name]: level };
    const words = t("That makes {count} wins on {level} without help.", {
      count: WINS_TO_MOVE_UP,
      level: here,
    });
    return suggest(words, t("Try {level}", { level: option.presets[level] }), {
      options,
      kind: choices.kind,
    });
  }
  if (!choices.given || !WINS_FOR_REAL_ODDS.includes(tally(results(plays, withDefaults())).won)) return "";
  const words = t("Your deals so far were picked because they can be won.");
  return suggest(words, t("Try the real odds"), { options: choices.options, kind: "any" });
}
