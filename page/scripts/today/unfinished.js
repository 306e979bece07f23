// The list of unfinished games, on the home page and in the table's Games dialog.

import { cardsName, moveCount } from "../game/counts.js";
import { t } from "../language.js";
import { button, find, home, make, tablePath } from "../page.js";
import { unfinished } from "../stats/games.js";
import { amend, soundPlays } from "../storage/saves.js";

const SHOWN = 5;

/** @type {Record<string, string>} By each game's name. */
const TITLES = JSON.parse(find("#unfinished").dataset.titles ?? "");

/** @param {string} [onTable] The id of a game to leave out. */
export const unfinishedGames = (onTable) =>
  unfinished(soundPlays().filter((play) => TITLES[play.record.game] && play.id !== onTable));

/** What is known of a saved game on any page. @param {Play} play */
export function listing(play) {
  const { id, record, cursor } = play;
  const details = `${cardsName(play)} · ${moveCount(cursor)}`;
  return { href: `${home}${tablePath(record.game)}#game=${id}`, title: TITLES[record.game], details };
}

/** @param {() => Play[]} games */
export function showUnfinished(games, most = SHOWN) {
  const plays = games();
  const rows = plays.slice(0, most).map((play, at) => {
    const { href, title, details } = listing(play);
    function drop() {
      amend({ ...play, dropped: Math.max(Date.now(), play.moved ?? 0) });
      showUnfinished(games, most)[Math.max(0, at - 1)]?.querySelector("a")?.focus();
    }
    const remove = button({ label: "×", run: drop }, "close");
    remove.setAttribute("aria-label", t("Remove {game}, {details}", { game: title, details }));
    return make("li", {}, make("a", { href }, make("b", {}, title), " ", make("small", {}, details)), remove);
  });
  const more = find("#unfinished > .button");
  find("#unfinished ul").replaceChildren(...rows);
  find("#unfinished").hidden = !plays.length;
  more.hidden = plays.length <= most;
  more.onclick = () => find("a", showUnfinished(games, most + 2 * SHOWN)[most]).focus();
  return rows;
}
