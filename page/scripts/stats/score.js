// The score, the timer and the move count, in the strip.

import { find, make, onPanel } from "../frame/elements.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { listGames } from "../saves/store.js";
import { BALANCE, valueAt } from "../storage/local.js";
import { setting } from "../storage/settings.js";
import { madeOf, moveCount } from "../words/counts.js";
import { t } from "../words/language.js";
import { clockFace, pointsWords, secondsOf, signed, vegasBalance } from "./tally.js";

/** Whether one of them shows. In a solitaire with a score they do unless switched off. @param {string} name */
export const isShown = (name) => (setting(name) ?? "usual" in find(".score").dataset) === true;

/** The moment at which the Vegas balance was last reset. @returns {number} */
export const balanceSince = () => Number(valueAt(BALANCE + SOLITAIRE)?.since) || 0;

/** Show some words with their first figure in bold, or hide their place. @param {string} id @param {string | false | undefined} words */
function put(id, words) {
  const place = find(`#${id}`);
  place.hidden = !words;
  if (!words || place.textContent === words) return;
  const [before, figure = "", ...rest] = words.split(/(−?\d(?:[:.,\s]?\d)*)/);
  place.replaceChildren(before, make("b", {}, figure), rest.join(""));
}

/** @type {Feature} */
export function start({ session, clock }) {
  let ticking = 0;
  /** The Vegas balance without the game on the table, and what it was worked out for. */
  let others = { key: "", balance: Number.NaN };

  /** With the game on the table, once the others have been added up. */
  function balance() {
    const [{ game }, since] = [session.own, balanceSince()];
    const key = `${game.id} ${since}`;
    if (others.key !== key) {
      const mine = { key, balance: Number.NaN };
      others = mine;
      listGames(SOLITAIRE).then((games) => {
        mine.balance = vegasBalance(
          games.filter(({ id }) => id !== game.id),
          since,
        );
        show();
      });
    }
    return others.balance + vegasBalance([game], since);
  }

  function show() {
    const { view, cursor } = session.line;
    const score = isShown("points") && pointsWords(view.points);
    const total =
      score && "vegas" in view.points && session.atOwnGame && !session.own.game.shared
        ? balance()
        : Number.NaN;
    const seconds = session.sitting === session.own ? clock.seconds : secondsOf(session.sitting.game);
    put("progress", !score && madeOf(view.score.made, view.score));
    put("points", score);
    put("winnings", !Number.isNaN(total) && `${t("Balance")} ${signed(total)}`);
    put("timer", isShown("timer") && clockFace(seconds));
    put("counter", isShown("counter") && moveCount(cursor));
    clearTimeout(ticking);
    if (isShown("timer")) ticking = setTimeout(show, Math.max(50, 1000 - (seconds % 1) * 1000));
  }

  session.on("view", show);
  onPanel(show); // Statistics may have reset the balance.
  document.addEventListener("setting", show);
  addEventListener("storage", show); // Another tab may have changed a setting.
  show();
  return {};
}
