// The list of unfinished games, on the home page and in the table's Games dialog.

import { button, find, make } from "../frame/elements.js";
import { home, tablePath } from "../frame/site.js";
import { after } from "../saves/game.js";
import { unfinished } from "../saves/standing.js";
import { change } from "../saves/store.js";
import { cardsName, moveCount } from "../words/counts.js";
import { t } from "../words/language.js";

/** @import { Outline } from "../saves/schema.js" */

const SHOWN = 5;

/** @type {Record<string, string>} By each game's name. */
export const TITLES = JSON.parse(find("#unfinished").dataset.titles ?? "");

/** @param {Outline[]} games @param {string} [apart] The id of a game to leave out. */
export const unfinishedGames = (games, apart) =>
  unfinished(games.filter(({ id, record }) => TITLES[record.game] && id !== apart));

/** What is known of a saved game on any page. @param {Outline} game */
export function listing(game) {
  const { id, record, lines } = game;
  const details = `${cardsName(game)} · ${moveCount(lines[0].cursor)}`;
  return { href: `${home}${tablePath(record.game)}#game=${id}`, title: TITLES[record.game], details };
}

/** @param {Outline[]} games */
export function showUnfinished(games, most = SHOWN) {
  const rows = games.slice(0, most).map((game, at) => {
    const { href, title, details } = listing(game);
    async function drop() {
      await change(game.id, (whole) => after(whole, { type: "removed" }, Date.now()));
      showUnfinished(
        games.filter((other) => other !== game),
        most,
      )
        [Math.max(0, at - 1)]?.querySelector("a")
        ?.focus();
    }
    const remove = button({ label: "×", run: drop }, "close");
    remove.setAttribute("aria-label", t("Remove {game}, {details}", { game: title, details }));
    return make(
      "li",
      { class: "tile" },
      make("a", { href }, make("b", {}, title), " ", make("small", {}, details)),
      remove,
    );
  });
  const more = find("#unfinished > .button");
  find("#unfinished ul").replaceChildren(...rows);
  find("#unfinished").hidden = !games.length;
  more.hidden = games.length <= most;
  more.onclick = () => find("a", showUnfinished(games, most + 2 * SHOWN)[most]).focus();
  return rows;
}
