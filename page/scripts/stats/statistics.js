// The Statistics dialog: this solitaire's figures, its progress and its history.

import { judged } from "../coach/dead-end.js";
import { closeDialogs, findDialog, showDialog } from "../frame/dialogs.js";
import { find } from "../frame/elements.js";
import { DEFAULTS, levelOf, OFFERED, SOLITAIRE } from "../play/solitaire.js";
import { recordOf } from "../saves/game.js";
import { merged } from "../saves/merge.js";
import { isCounted, latestFirst, standing, unfinished } from "../saves/standing.js";
import { gamesOf, save } from "../saves/store.js";
import { BALANCE, keepValue } from "../storage/local.js";
import { t } from "../words/language.js";
import { downloadExport, offerBackup } from "./backup.js";
import { showCalendar } from "./calendar.js";
import { showFigures } from "./figures.js";
import { showHistory } from "./history.js";
import { parOf } from "./par.js";
import { recent, showProgress } from "./progress.js";
import { results } from "./tally.js";
import { RECENT } from "./trend.js";

/** @import { Game } from "../saves/schema.js" */
/** @import { Result } from "./tally.js" */

const levels = /** @type {HTMLSelectElement} */ (find("#level"));

/** @type {Feature} */
export function start({ session, clock }) {
  let looking = new AbortController();
  /** @type {Game[]} */
  let games = [];
  /** @type {Map<string, string>} Naming a level is slow, and thousands of games share one. */
  const named = new Map();

  /** @param {Game} game */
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
    showCalendar(session, all);
    showHistory(session, listed);
    return chosen;
  }

  /** @param {Game} game */
  function update(game) {
    save(game);
    games = games.map((each) => (each.id === game.id ? game : each));
  }

  async function refresh() {
    games = await gamesOf(SOLITAIRE);
    drawAll();
    fillGaps(looking.signal);
  }

  /** Find what the latest games lack: how a last move turned out, and par. @param {AbortSignal} signal */
  async function fillGaps(signal) {
    const unjudged = latestFirst(games.filter(({ lines }) => lines[0].unjudged !== undefined)).slice(
      0,
      RECENT,
    );
    // With no answer, a game is asked about again next time.
    for (const game of unjudged) await judged(game).then(update, () => {});
    const chosen = unjudged.length ? drawAll() : results(games, DEFAULTS);
    if (!session.line.view.shuffles) return;
    for (const { game } of recent(chosen).reverse()) {
      const { won } = game;
      const shuffles = won?.moves && !won.shuffles && (await parOf(game, recordOf(game, won.moves), signal));
      if (!shuffles) continue;
      update(merged(game, { won: { ...won, shuffles } }));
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
  find("#reset-balance").onclick = () => {
    keepValue(BALANCE + SOLITAIRE, { since: Date.now() });
    draw();
  };
  addEventListener("hashchange", followAddress);
  followAddress();
  return {
    statistics: open,
    export: downloadExport,
    async calendar() {
      await open();
      find("#calendar").scrollIntoView({ block: "center" });
      find("#calendar [aria-current]").focus();
    },
  };
}
