// The line in a win's ending that suggests the next level.

import { button, make } from "../page.js";
import { levelEarned, WINS_TO_MOVE_UP } from "../stats/levels.js";
import { allPlays } from "../storage/saves.js";
import { chosenDeal, game, lastChoices, rememberChoices, switchTo } from "./dealer.js";
import { OFFERED, withDefaults } from "./options.js";

/** @import { Choices } from "./dealer.js" */
/** @import { Session } from "./session.js" */

/** The suggestion, or the empty string if none is due. @param {Session} session */
export function nextLevel(session) {
  const { play, view } = session;
  const option = OFFERED.find(({ levels }) => levels.length);
  if (!option || view.status !== "won") return "";
  const others = allPlays().filter(({ id, record }) => record.game === game && id !== play.id);
  const level = levelEarned(play, [play, ...others], withDefaults(), option);
  if (level === undefined) return "";
  const options = { ...play.record.options, [option.name]: level };

  async function run() {
    // The harder level may have no deal of the chosen kind, and then gets the usual one.
    /** @type {Choices} */
    let choices = { options, kind: lastChoices().kind };
    const opening = await chosenDeal(choices).catch(() => {
      choices = { options };
      return chosenDeal(choices);
    });
    rememberChoices(choices);
    switchTo(session, opening);
  }

  const here = option.presets[String(withDefaults(play.record.options)[option.name])];
  const words = `That makes ${WINS_TO_MOVE_UP} wins on ${here} without help. `;
  return make("p", {}, words, button({ label: `Try ${option.presets[level]}`, run }, "next-level"));
}
