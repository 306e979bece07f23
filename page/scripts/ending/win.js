// A win's sheet: praise first, then its figures and the next deal. What could have been done better is for the review.

import { cardCopy } from "../board/card.js";
import { commandButton } from "../frame/commands.js";
import { find, make } from "../frame/elements.js";
import { DEFAULTS, SOLITAIRE } from "../play/solitaire.js";
import { puzzleLine } from "../puzzles/onward.js";
import { harderLevel, ROAD } from "../road/signs.js";
import { daysOfRun } from "../saves/days.js";
import { isCounted } from "../saves/standing.js";
import { listGames } from "../saves/store.js";
import { isShown } from "../stats/score.js";
import { clockFace, pointsWords, results } from "../stats/tally.js";
import { solvedDays } from "../storage/puzzle-progress.js";
import { moveCount, shuffleCount } from "../words/counts.js";
import { t } from "../words/language.js";
import { nextStep } from "./next-step.js";
import { afterWin, moons } from "./on-the-road.js";
import { praise } from "./praise.js";

/** @import { Table } from "../board/table.js" */
/** @import { Session } from "../play/session.js" */

const FANNED = 7;

/** @param {import("../saves/schema.js").Outline} game */
const levelOf = (game) => (ROAD ? harderLevel(ROAD, game) : undefined);

/** @param {Session} session @param {Table} table @returns {Promise<import("./ending.js").Sheet>} */
export async function winSheet(session, table) {
  const { line, game } = session.own;
  const { view, cursor } = line;
  const games = await listGames(game.daily ? undefined : SOLITAIRE);
  const played = results(
    games.filter(({ record }) => record.game === SOLITAIRE),
    DEFAULTS,
  );
  // A game that is won again, after Undo, earns nothing new.
  const first = game.won?.moves === view.record.moves.join(" ");
  const run = game.daily ? daysOfRun(games, solvedDays()).length : 0;
  const praised = first ? praise(game, played, `${find(".bar h1").textContent}`, run, levelOf) : "";
  const figures = [
    pointsWords(view.points),
    view.shuffles && !game.shared && shuffleCount(view.shuffles.made.length),
    moveCount(cursor),
    first && isShown("timer") && clockFace(game.won?.seconds ?? 0),
  ];
  const road = first && isCounted(game) ? ROAD : null;
  /** @type {{words: string, offer?: HTMLElement, deal?: HTMLElement} | undefined} */
  const step = road ? afterWin(road, game, played) : first ? nextStep(session, played) : undefined;
  const title = t("You won");
  return {
    title,
    parts: [
      lastCardsHome(table),
      make("h2", {}, title),
      make("p", { class: "praise" }, praised),
      road && !game.won?.assisted ? moons(road, game) : [],
      make("p", { class: "result" }, figures.filter(Boolean).join(" · ")),
      make("p", {}, step?.words ?? ""),
      step ? [] : puzzleLine(game, played),
    ].flat(),
    offers: [
      step?.offer ?? [],
      step?.deal ?? commandButton("deal-another", t("New deal")),
      cursor ? commandButton("review", t("Review")) : [],
      game.shared ? [] : commandButton("share", t("Share")),
    ].flat(),
  };
}

/** The top cards of the won game, in a fan. @param {Table} table */
function lastCardsHome(table) {
  const tops = [...table.cards.values()].sort((a, b) => b.height - a.height).slice(0, FANNED);
  const cards = tops.map(({ face }, at) => {
    const card = cardCopy(face ?? "", Number.POSITIVE_INFINITY);
    card.style.setProperty("--lean", String(at - (tops.length - 1) / 2));
    return card;
  });
  return make("div", { class: "fan" }, ...cards);
}
