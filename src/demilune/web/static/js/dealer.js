// Decides which game is on the table: the saved one, a link's, or a new deal.

import { find, findAll, notify } from "./page.js";
import { allPlays, current, dropUntouched, load, newPlay, parse, read, setAside, write } from "./saves.js";
import { upTo } from "./session.js";
import { insist, Refusal } from "./transport.js";

/** @import { Session } from "./session.js" */
/** @typedef {{play: Play, view: View, cause: Cause}} Opening */

export const game = find(".table").dataset.game ?? "";
const CHOICES = `demilune.choices.${game}`;
const LAST_DEAL = 2 ** 32 - 1;

/** @param {GameRecord["options"]} options @param {number | string} deal @returns {GameRecord} */
export const dealRecord = (options, deal = 1 + Math.floor(Math.random() * LAST_DEAL)) => ({
  format: 1,
  game,
  options,
  deal,
  moves: [],
});

/** The game to show when the page loads. @returns {Promise<Opening>} */
export async function firstGame() {
  const saved = current(game);
  const linked = await linkedGame(saved).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    notify(`That link names no deal. ${error.message}`);
  });
  return linked ?? (saved && (await resumed(saved))) ?? (await usualDeal());
}

/** Name the deal in the bar. @param {Play} play */
export function showDealLabel(play) {
  const { deal, options } = play.record;
  const level = findAll("[data-preset]").find(
    (preset) => preset.getAttribute("value") === String(options[preset.dataset.preset ?? ""]),
  );
  find("#deal").textContent = [level?.dataset.name, deal ? `Deal ${deal}` : "Your layout"]
    .filter(Boolean)
    .join(" · ");
}

/** Leave the game on the table for another, in a way that can be taken back. @param {Session} session @param {Opening} opening */
export function switchTo(session, { play, view, cause }) {
  const left = session.play;
  const unfinished = left.record.moves.length > 0 && session.view.status !== "won";
  play.previous = unfinished ? left.id : left.previous;
  dropUntouched(left);
  history.replaceState(null, "", location.pathname);
  if (unfinished && cause === "deal") offerWayBack(session, left);
  session.open(play, view, cause);
}

/** @param {Session} session @param {Play} left */
export function offerWayBack(session, left) {
  notify("Your last game is kept.", { label: "Go back to it", run: () => resume(session, left) });
}

/** @param {Session} session @param {Play} play */
export async function resume(session, play) {
  const opening = await resumed(load(play.id) ?? play);
  if (opening) switchTo(session, opening);
}

/** @param {GameRecord} record @returns {Promise<Opening>} */
export async function dealt(record) {
  const view = await insist("view", record);
  return { play: newPlay(view.record), view, cause: "deal" };
}

/** @param {GameRecord["options"]} options */
export function rememberChoices(options) {
  write(CHOICES, JSON.stringify({ format: 1, options }));
}

/** A new deal of the kind that the player last chose. */
export async function usualDeal() {
  return dealt(dealRecord(parse(read(CHOICES))?.options ?? {})).catch(() => dealt(dealRecord({})));
}

/** @param {Play} play @returns {Promise<Opening | null>} */
async function resumed(play) {
  try {
    const view = await insist("view", upTo(play.record, play.cursor));
    return { play, view, cause: "resume" };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    setAside(play.id, error.message);
    return null;
  }
}

/** @param {Play | null} saved @returns {Promise<Opening | undefined>} */
async function linkedGame(saved) {
  // Links pick up parameters on their travels, so take only the game's own.
  const known = ["deal", ...findAll("#new-game [data-option]").map((field) => field.dataset.option)];
  const query = [...new URLSearchParams(location.search)].map(([key, value]) => [key.toLowerCase(), value]);
  const given = query.filter(([key]) => known.includes(key));
  if (!given.length) return;
  const { deal, ...options } = Object.fromEntries(given);
  const opening = await dealt(dealRecord(options, deal));
  const wanted = opening.play.record;
  /** @param {Play | null} play */
  const matches = (play) =>
    play?.record.game === game &&
    (deal === undefined || play.record.deal === wanted.deal) &&
    JSON.stringify(play.record.options) === JSON.stringify(wanted.options);
  const begun = matches(saved) ? saved : deal && allPlays().find(matches);
  const chosen = (begun && (await resumed(begun))) || opening;
  if (saved && saved.id !== chosen.play.id) {
    chosen.play.previous = saved.record.moves.length ? saved.id : saved.previous;
    dropUntouched(saved);
  }
  return chosen;
}
