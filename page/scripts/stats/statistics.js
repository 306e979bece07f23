// The Statistics dialog: this solitaire's figures, its progress and its history.

import { judged } from "../coach/dead-end.js";
import { closeDialogs, findDialog, showDialog } from "../frame/dialogs.js";
import { find } from "../frame/elements.js";
import { DEFAULTS, levelOf, OFFERED, SOLITAIRE } from "../play/solitaire.js";
import { daysOfRun } from "../saves/days.js";
import { outlineOf } from "../saves/game.js";
import { isCounted, latestFirst, standing, unfinished } from "../saves/standing.js";
import { change, listGames } from "../saves/store.js";
import { BALANCE, keepValue } from "../storage/local.js";
import { solvedDays } from "../storage/puzzle-progress.js";
import { t } from "../words/language.js";
import { downloadExport, offerBackup } from "./backup.js";
import { showCalendar } from "./calendar.js";
import { showFigures } from "./figures.js";
import { showHistory } from "./history.js";
import { withPar } from "./par.js";
import { recent, showProgress } from "./progress.js";
import { results } from "./tally.js";
import { RECENT } from "./trend.js";

/** @import { Game, Outline } from "../saves/schema.js" */
/** @import { Result } from "./tally.js" */

const levels = /** @type {HTMLSelectElement} */ (find("#level"));
const calendar = /** @type {HTMLDetailsElement} */ (find("#daily-deals"));

/** @type {Feature} */
export function start({ session, clock }) {
  let looking = new AbortController();
  /** @type {Outline[]} */
  let games = [];
  /** @type {string[]} The days won in a row. That takes every solitaire's games, so it waits for the calendar. */
  let run = [];
  /** @type {Map<string, string>} Naming a level is slow, and thousands of games share one. */
  const named = new Map();

  /** @param {Outline} game */
  function levelOfGame(game) {
    const options = JSON.stringify(game.record.options);
    if (!named.has(options)) named.set(options, levelOf(game));
    return named.get(options) ?? "";
  }

  /** Draw all but the history, which may have the focus. Gives the results at the chosen level, and all that it lists. */
  function draw() {
    const all = results(games, DEFAULTS);
    const names = [...new Set(all.map(({ game }) => levelOfGame(game)))].sort();
    const level = names.includes(levels.value) ? levels.value : "";
    if (`${[...levels.options].slice(1).map(({ value }) => value)}` !== `${names}` || !levels.length)
      levels.replaceChildren(new Option(t("All"), ""), ...names.map((name) => new Option(name)));
    levels.value = level;
    find("#levels").hidden = !names.length || !OFFERED.length;
    const isChosen = (/** @type {Result} */ { game }) => !level || levelOfGame(game) === level;
    const chosen = all.filter(isChosen);
    showFigures(chosen, games);
    showProgress(chosen, session.line.view.score);
    // Sent and typed positions, and challenges not yet begun, are not counted. The history leads back to them.
    const others = unfinished(games.filter((game) => !isCounted(game))).map((game) => ({
      game,
      outcome: standing(game),
    }));
    return { all, chosen, listed: [...chosen, ...others.filter(isChosen)] };
  }

  function drawAll() {
    const { all, chosen, listed } = draw();
    showCalendar(session, all, run);
    showHistory(session, listed);
    return chosen;
  }

  async function refresh() {
    games = await listGames(SOLITAIRE);
    if (calendar.open) run = daysOfRun(await listGames(), solvedDays());
    fillGaps(drawAll(), looking.signal);
  }

  /** With no answer, a game is asked about again next time. @param {Outline} game @param {(game: Game) => Promise<Game>} ask */
  async function learn({ id }, ask) {
    const learnt = await change(id, ask).catch(() => {});
    if (learnt) games = games.map((game) => (game.id === id ? outlineOf(learnt) : game));
  }

  /** Find what the latest games lack: how a last move turned out, and par. @param {Result[]} chosen @param {AbortSignal} signal */
  async function fillGaps(chosen, signal) {
    const unjudged = latestFirst(games.filter(({ lines }) => lines[0].unjudged !== undefined));
    for (const game of unjudged.slice(0, RECENT)) await learn(game, judged);
    const latest = recent(unjudged.length ? drawAll() : chosen).reverse();
    for (const { game } of session.line.view.shuffles ? latest : []) {
      if (!game.won || !game.length || game.won.shuffles?.par !== undefined) continue;
      await learn(game, (won) => withPar(won, signal));
      draw();
    }
  }

  async function open() {
    looking.abort();
    looking = new AbortController();
    findDialog("#statistics").onclose = () => findDialog("#statistics").open || looking.abort();
    clock.pause(looking.signal);
    offerBackup(session, refresh);
    await refresh();
    showDialog("#statistics");
  }

  function followAddress() {
    if (location.hash !== "#statistics") return;
    history.replaceState(null, "", location.pathname + location.search);
    closeDialogs();
    open();
  }

  levels.onchange = drawAll;
  find("summary", calendar).onclick = () => setTimeout(refresh);
  find("#reset-balance").onclick = () => showDialog("#zeroing");
  find("#zero").onclick = () => {
    keepValue(BALANCE + SOLITAIRE, { since: Date.now() });
    draw();
  };
  addEventListener("hashchange", followAddress);
  followAddress();
  return {
    statistics: open,
    export: downloadExport,
    async calendar() {
      calendar.open = true;
      await open();
      find("#calendar").scrollIntoView({ block: "center" });
      find("#calendar [aria-current]").focus();
    },
  };
}
