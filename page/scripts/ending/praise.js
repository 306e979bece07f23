// What is best about a win. Nothing here touches the page or storage.

import { spelt } from "../saves/merge.js";
import { clockFace, tally } from "../stats/tally.js";
import { daysInARow } from "../words/counts.js";
import { t } from "../words/language.js";

/** @import { Outline } from "../saves/schema.js" */
/** @import { Result } from "../stats/tally.js" */

/**
 * Two short sentences at most. A win is judged by the games before it, so it reads the same when it is opened later.
 * @param {Outline} game @param {Result[]} results Of its solitaire, the oldest first.
 * @param {string} solitaire Its title. @param {number} run The days won in a row, if it was a daily deal.
 * @param {(game: Outline) => string | undefined} [levelOf] Names a level on which a first win is the best news of all.
 */
export function praise(game, results, solitaire, run = 0, levelOf) {
  const until = results.slice(0, results.findIndex((each) => each.game.id === game.id) + 1);
  const outcome = until.at(-1)?.outcome;
  if (outcome !== "won" && outcome !== "assisted") return "";
  const own = outcome === "won";
  const first = levelOf && firstOnLevel(until, levelOf, levelOf(game), own);
  if (first) return first;
  const { won, streak, unaided } = tally(until);
  const level = until
    .slice(0, -1)
    .filter((each) => spelt(each.game.record.options) === spelt(game.record.options));
  const [seconds = Number.NaN, best = Number.NaN] = [game.won?.seconds, tally(level).bestSeconds];
  if (won === 1)
    return own
      ? t("Your first {game} win, with no help.", { game: solitaire })
      : t("Your first {game} win.", { game: solitaire });
  const feats = [
    own && unaided.won === 1 && t("Your first win with no help."),
    own &&
      Math.floor(seconds) < Math.floor(best) &&
      t("Your best time yet: {time}.", { time: clockFace(seconds) }),
    run > 1 && `${daysInARow(run)}.`,
    streak > 1 && t("{count} wins in a row.", { count: streak }),
    own && unaided.won > 1 && t("All your own work."),
  ];
  return feats.filter(Boolean).slice(0, 2).join(" ");
}

/** @param {Result[]} results Ending with the win. @param {(game: Outline) => string | undefined} levelOf @param {string | undefined} level The win's. @param {boolean} own */
function firstOnLevel(results, levelOf, level, own) {
  if (!level) return "";
  const { won, unaided } = tally(results.filter(({ game }) => levelOf(game) === level));
  if (won > 1) return own && unaided.won === 1 ? t("Your first {level} win with no help.", { level }) : "";
  return own
    ? t("Your first {level} win, with no help.", { level })
    : t("Your first {level} win.", { level });
}
