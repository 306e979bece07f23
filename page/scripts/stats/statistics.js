// The Statistics dialog: this game's progress, its figures, and its history.

import { ask, Refusal } from "../engine/transport.js";
import { cardsName, madeCount, moveCount } from "../game/counts.js";
import { dayName, dayOf } from "../game/days.js";
import { afresh, game, resume, switchTo } from "../game/dealer.js";
import { OFFERED, VARIANTS, withDefaults } from "../game/options.js";
import { LOCALE, t, term } from "../language.js";
import { button, find, findDialog, make, notify } from "../page.js";
import { showingWords } from "../share/showing.js";
import { offerBackup } from "../storage/backup.js";
import { amend, soundPlays } from "../storage/saves.js";
import { showCalendar } from "./calendar.js";
import { isUnfinished, leading, movedAt } from "./games.js";
import { noteOutcome } from "./outcomes.js";
import { parWords } from "./par.js";
import { fillGaps, scored, showProgress } from "./progress.js";
import { bestPoints, clockFace, OUTCOME_WORDS, results, scoreName, signed, tally } from "./tally.js";

/** @import { Session } from "../game/session.js" */
/** @import { Result } from "./tally.js" */
/** @typedef {(result: Result) => HTMLElement} RowOf */

const PAGE = 10;

const dialog = findDialog("#statistics");
const levels = /** @type {HTMLSelectElement} */ (find("#level"));

let looking = new AbortController();

const ownPlays = () => soundPlays().filter((play) => play.record.game === game);

const ownResults = () => results(ownPlays(), withDefaults());

/** @param {Result} result */
const isChosen = ({ play }) => !levels.value || levelOf(play) === levels.value;

/** A play's difficulty and rules, by the names that New game gives them. @param {Play} play */
function levelOf({ record }) {
  const chosen = withDefaults(record.options);
  const rules = VARIANTS.slice(1).find(({ options }) =>
    Object.entries(options).every(([name, value]) => chosen[name] === value),
  );
  const parts = OFFERED.map(({ name, label, usual, presets }) => {
    const value = chosen[name];
    if (rules && name in rules.options) return "";
    return (
      presets[String(value)] ??
      (value === usual ? "" : value === true ? label : t("{label}: {value}", { label, value: String(value) }))
    );
  });
  return [...parts, rules?.name].filter(Boolean).join(" · ") || (VARIANTS[0]?.name ?? t("Standard"));
}

/** @param {Session} session @param {() => unknown} review Reviews the game on the table. */
export async function showStatistics(session, review) {
  const redraw = () => draw(session, (result) => historyRow(session, review, result));
  async function refresh() {
    redraw();
    if (await judgeLastMoves()) redraw();
    // Only the figures are redrawn, since the focus may be in the history by now.
    function retrace() {
      showFigures(ownResults().filter(isChosen));
      showProgress(ownResults().filter(isChosen), session.view.score);
    }
    fillGaps(ownResults().filter(isChosen), session.view, looking.signal, retrace);
  }
  levels.onchange = refresh;
  offerBackup(session, refresh);
  if (!dialog.open) {
    looking = new AbortController();
    dialog.addEventListener("close", () => looking.abort(), { once: true });
    session.pauseClock(looking.signal);
    dialog.showModal();
  }
  await refresh();
}

/** Learn how games ended whose page closed before it heard, and say whether any had. */
async function judgeLastMoves() {
  let ended = false;
  for (const play of ownPlays().filter((play) => play.unjudged)) {
    // With no answer, it is asked again next time.
    const view = await ask("view", play.record).catch(() => null);
    if (view && noteOutcome(play, view) && amend(play)) ended ||= view.status !== "playing";
  }
  return ended;
}

/** @param {Session} session @param {RowOf} rowOf */
function draw(session, rowOf) {
  const plays = ownPlays();
  const all = results(plays, withDefaults());
  const names = [...new Set(all.map(({ play }) => levelOf(play)))].sort();
  const level = names.includes(levels.value) ? levels.value : "";
  levels.replaceChildren(new Option(t("All"), ""), ...names.map((name) => new Option(name)));
  levels.value = level;
  find("#levels").hidden = !names.length || !OFFERED.length;
  const chosen = all.filter(isChosen);
  showFigures(chosen);
  showProgress(chosen, session.view.score);
  showCalendar(session, all);
  find("#history").replaceChildren();
  const listed = [...chosen, ...positionsInPlay(plays).filter(isChosen)].sort((a, b) => a.at - b.at);
  find("#no-history").hidden = listed.length > 0;
  extendHistory(rowOf, listed.reverse());
}

/** Sent and typed positions are not counted, but the history leads back to them. @param {Play[]} plays @returns {Result[]} */
const positionsInPlay = (plays) =>
  leading(plays.filter((play) => play.shared))
    .filter(isUnfinished)
    .map((play) => ({ play, outcome: "open", at: movedAt(play) }));

/** @param {Result[]} chosen */
function showFigures(chosen) {
  const { played, repeated, won, streak, bestStreak, unaided, bestSeconds, fewestMoves } = tally(chosen);
  const rate = Math.round((100 * won) / (played - repeated));
  fill("#figures", [
    [term("count of games", "Won"), won],
    [t("Streak"), streak],
    [t("Win rate"), played > repeated ? t("{number}%", { number: rate }) : undefined],
    [term("count of games", "Played"), played],
    [t("Best streak"), bestStreak],
    [term("count of games", "Won again"), repeated],
  ]);
  const points = Object.entries(bestPoints(chosen, scored));
  fill("#unaided", [
    [t("Unaided wins"), unaided.won],
    [t("Unaided streak"), unaided.streak],
    [t("Longest streak"), unaided.bestStreak],
    [t("Best time"), bestSeconds === undefined ? undefined : clockFace(bestSeconds)],
    [t("Fewest moves"), fewestMoves],
    ...points.map(([name, best]) => [name === "vegas" ? t("Best in Vegas") : t("Best score"), signed(best)]),
  ]);
}

/** @param {string} list @param {(string | number | undefined)[][]} figures Each one's name, and its value. */
function fill(list, figures) {
  find(list).replaceChildren(
    ...figures.map(([name, figure = "–"]) =>
      make("div", {}, make("dt", {}, `${name}`), make("dd", {}, figure.toLocaleString(LOCALE))),
    ),
  );
}

/** @param {Play} play */
const secondsOf = (play) => (play.won ?? play).seconds ?? 0;

/** List the next few games. @param {RowOf} rowOf @param {Result[]} unlisted */
function extendHistory(rowOf, unlisted) {
  const rows = unlisted.slice(0, PAGE).map(rowOf);
  const more = find("#older");
  find("#history").append(...rows);
  more.hidden = unlisted.length <= PAGE;
  more.onclick = () => find("button", extendHistory(rowOf, unlisted.slice(PAGE))[0]).focus();
  return rows;
}

/** @param {Session} session @param {() => unknown} review @param {Result} result */
function historyRow(session, review, { play, outcome, at }) {
  const { record } = play;
  const name = cardsName(play);
  const moves = play.won?.moves ?? record.moves.length;
  const { score, points = {} } = scored(play);
  const details = [
    dayName(dayOf(new Date(at))),
    OFFERED.length && levelOf(play),
    moves && moveCount(moves),
    secondsOf(play) && clockFace(secondsOf(play)),
    !play.won && score && madeCount(score.made, session.view.score),
    ...Object.entries(points).map(([name, value]) => `${scoreName(name)} ${signed(value)}`),
    play.shuffles && parWords(play.shuffles),
    play.challenge &&
      t("your friend: {result}", { result: showingWords(play.challenge, session.view.score) }),
    play.shared && t("not counted"),
  ];
  const open = async () => session.play.id === play.id || (await resume(session, play));
  const replay = async () => switchTo(session, await afresh(play));

  async function look() {
    await open();
    if (session.play.id === play.id) review();
  }

  /** @param {string} label @param {() => Promise<unknown>} work */
  function action(label, work) {
    const run = () => {
      dialog.close();
      work().catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        notify(t("That game cannot be dealt. {cause}", { cause: error.message }));
      });
    };
    const element = button({ label, run });
    element.setAttribute("aria-label", `${label} ${name}`);
    return element;
  }

  const kept = record.moves.length > 0;
  const unfinished = outcome === "open" || outcome === "left";
  const small = make("small", {}, details.filter(Boolean).join(" · "));
  const words = make("p", {}, make("b", {}, OUTCOME_WORDS[outcome]), ` ${name} `, small);
  const offers = make(
    "div",
    {},
    (kept || play.shared) && unfinished ? action(t("Continue"), open) : "",
    kept ? action(t("Review"), look) : "",
    play.shared ? "" : action(t("Replay"), replay),
  );
  return make("li", {}, make("i", { class: outcome }), words, offers);
}
