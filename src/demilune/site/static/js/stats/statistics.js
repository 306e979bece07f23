// The Statistics dialog: this game's figures, their chart, and its history.

import { review } from "../coach/review.js";
import { ask, Refusal } from "../engine/transport.js";
import { dayName, dayOf } from "../game/days.js";
import { dealt, game, resume, switchTo } from "../game/dealer.js";
import { button, find, findAll, findDialog, make, notify, plural } from "../page.js";
import { soundPlays } from "../storage/archive.js";
import { offerBackup } from "../storage/backup.js";
import { amend } from "../storage/saves.js";
import { showCalendar } from "./calendar.js";
import { noteOutcome } from "./outcomes.js";
import { clockFace, OUTCOME_WORDS, results, tally } from "./tally.js";

/** @import { Hand } from "../board/hand.js" */
/** @import { Result } from "./tally.js" */

const CHARTED = 30;
const PAGE = 10;

const dialog = findDialog("#statistics");
const levels = /** @type {HTMLSelectElement} */ (find("#level"));

/** @type {{name: string, label: string, usual: unknown, presets: Record<string, string>}[]} */
const OPTIONS = findAll("[data-level]", dialog).map((option) => JSON.parse(option.dataset.level ?? ""));

const ownPlays = () => soundPlays().filter((play) => play.record.game === game);

/** A play's difficulty, with any option that is not the usual one. @param {Play} play */
function levelOf({ record }) {
  const parts = OPTIONS.map(({ name, label, usual, presets }) => {
    const value = record.options[name] ?? usual;
    return presets[String(value)] ?? (value === usual ? "" : value === true ? label : `${label}: ${value}`);
  });
  return parts.filter(Boolean).join(" · ") || "Standard";
}

/** @param {Hand} hand */
export async function showStatistics(hand) {
  async function refresh() {
    draw(hand);
    if (await judgeLastMoves()) draw(hand);
  }
  levels.onchange = () => draw(hand);
  offerBackup(hand.session, refresh);
  dialog.showModal();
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

/** @param {Hand} hand */
function draw(hand) {
  const all = results(ownPlays());
  const names = [...new Set(all.map(({ play }) => levelOf(play)))].sort();
  const level = names.includes(levels.value) ? levels.value : "";
  levels.replaceChildren(new Option("All", ""), ...names.map((name) => new Option(name)));
  levels.value = level;
  find("#levels").hidden = !names.length || !OPTIONS.length;
  const chosen = all.filter(({ play }) => !level || levelOf(play) === level);
  showFigures(chosen);
  showChart(chosen.filter(({ outcome }) => outcome !== "open").slice(-CHARTED));
  showCalendar(hand.session, all);
  find("#history").replaceChildren();
  find("#no-history").hidden = chosen.length > 0;
  extendHistory(hand, chosen.toReversed());
}

/** @param {Result[]} chosen */
function showFigures(chosen) {
  const { played, won, assisted, repeated, streak, best } = tally(chosen);
  const figures = {
    Played: played,
    Won: won,
    "Win rate": played > repeated ? `${Math.round((100 * won) / (played - repeated))}%` : "–",
    Streak: streak,
    "Best streak": best.streak,
    "Best time": best.seconds < Infinity ? clockFace(best.seconds) : "–",
    "Fewest moves": best.moves < Infinity ? best.moves : "–",
    "With help": assisted,
    "Won again": repeated,
  };
  find("#figures").replaceChildren(
    ...Object.entries(figures).map(([name, figure]) =>
      make("div", {}, make("dt", {}, name), make("dd", {}, figure.toLocaleString("en"))),
    ),
  );
}

/** @param {Play} play */
const secondsOf = (play) => (play.won ?? play).seconds ?? 0;

/** @param {Result[]} latest */
function showChart(latest) {
  const longest = Math.max(1, ...latest.map(({ play }) => secondsOf(play)));
  const bars = latest.map(({ play, outcome }) => {
    const bar = make("i", {
      class: outcome,
      title: `${OUTCOME_WORDS[outcome]}, ${clockFace(secondsOf(play))}`,
    });
    bar.style.height = `${(100 * secondsOf(play)) / longest}%`;
    return bar;
  });
  const chart = find("#chart");
  const words = `Time taken in the last ${plural(latest.length, "game")}, at most ${clockFace(longest)}`;
  chart.replaceChildren(...bars);
  chart.setAttribute("aria-label", `${words}. The history lists each.`);
  find("#chart-words").textContent = latest.length ? words : "Your games will be charted here.";
}

/** List the next few games. @param {Hand} hand @param {Result[]} unlisted */
function extendHistory(hand, unlisted) {
  const rows = unlisted.slice(0, PAGE).map((result) => historyRow(hand, result));
  const more = find("#older");
  find("#history").append(...rows);
  more.hidden = unlisted.length <= PAGE;
  more.onclick = () => find("button", extendHistory(hand, unlisted.slice(PAGE))[0]).focus();
  return rows;
}

/** @param {Hand} hand @param {Result} result */
function historyRow(hand, { play, outcome, at }) {
  const { session } = hand;
  const { record } = play;
  const name = play.daily ? `Daily, ${dayName(play.daily)}` : `Deal ${record.deal}`;
  const moves = play.won?.moves ?? record.moves.length;
  const details = [
    dayName(dayOf(new Date(at))),
    OPTIONS.length && levelOf(play),
    moves && plural(moves, "move"),
    secondsOf(play) && clockFace(secondsOf(play)),
  ];
  const open = async () => session.play.id === play.id || (await resume(session, play));

  async function replay() {
    const opening = await dealt({ ...record, moves: [] });
    opening.play.daily = play.daily;
    switchTo(session, opening);
  }

  async function look() {
    await open();
    if (session.play.id === play.id) session.input(() => review(hand));
  }

  /** @param {string} label @param {() => Promise<unknown>} work */
  function action(label, work) {
    const run = () => {
      dialog.close();
      work().catch((error) => {
        if (!(error instanceof Refusal)) throw error;
        notify(`That game cannot be dealt. ${error.message}`);
      });
    };
    const element = button({ label, run });
    element.setAttribute("aria-label", `${label} ${name}`);
    return element;
  }

  const kept = record.moves.length > 0;
  const unfinished = outcome === "open" || outcome === "left";
  return make(
    "li",
    {},
    make("i", { class: outcome }),
    make(
      "p",
      {},
      make("b", {}, OUTCOME_WORDS[outcome]),
      ` ${name} `,
      make("small", {}, details.filter(Boolean).join(" · ")),
    ),
    make(
      "div",
      {},
      kept && unfinished ? action("Continue", open) : "",
      kept ? action("Review", look) : "",
      action("Replay", replay),
    ),
  );
}
