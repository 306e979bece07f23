// Decides which game is on the table: the saved one, a link's, a day's, or a new deal.

import { insist, Refusal } from "../engine/transport.js";
import { t } from "../language.js";
import { find, home, notify, tablePath } from "../page.js";
import { takeChallenge } from "../share/challenge.js";
import { isUnfinished, unfinished } from "../stats/games.js";
import { allPlays, current, dropUntouched, load, newPlay, setAside } from "../storage/saves.js";
import { CHOICES, CURRENT, FORMAT, parse, read, write } from "../storage/store.js";
import { cardsName } from "./counts.js";
import { dayName, latestDay, today } from "./days.js";
import { OFFERED, withDefaults } from "./options.js";
import { upTo } from "./session.js";

/** @import { Session } from "./session.js" */
/** @typedef {{label: string, open: () => Promise<Opening>}} Alternative The game that a link may have meant instead. */
/** @typedef {{play: Play, view: View, cause: Cause, note?: string, other?: Alternative, displaces?: boolean}} Opening */
/** @typedef {{options?: Options, kind?: string, given?: boolean}} Choices `given` if the player did not make them. */

export const game = find(".table").dataset.game ?? "";
const LONGEST_LINK = 200_000; // The engine refuses more, so more is never sent.

const arrival = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]);
/** Whether this is a reload or Back, so that the link in the address was already followed. */
export const returning = ["reload", "back_forward"].includes(arrival?.type);

/** @type {Required<Pick<Choices, "options" | "kind">>} */
const FIRST_DEAL = JSON.parse(find("script[data-first]").dataset.first ?? "");
const newcomer =
  !read(CURRENT + game) && !read(CHOICES + game) && !allPlays().some(({ record }) => record.game === game);
/** A newcomer's level and kind of deal last until they choose others. */
const firstChoices = newcomer ? { ...FIRST_DEAL, given: true } : undefined;

/** The game to show when the page loads. @returns {Promise<Opening>} */
export async function firstGame() {
  if (firstChoices) rememberChoices(firstChoices);
  const saved = current(game);
  const sent = await sentPosition(saved);
  if (sent) return inPlaceOf(saved, sent);
  const linked = await linkedGame(saved).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    notify(t("That link names no deal. {cause}", { cause: error.message }));
  });
  return linked ?? (saved && (await resumed(saved))) ?? (await usualDeal());
}

/** Put the first game on the table, and say what a link has done. @param {Session} session @param {Opening} opening */
export function begin(session, { play, view, cause, note, other, displaces }) {
  session.open(play, view, cause);
  if (note && other) {
    const run = async () => switchTo(session, await other.open());
    notify(note, { label: other.label, run }, session.position);
  } else offerWayBack(session, note, displaces);
}

/** Such as "Hard · Deal 617". @param {Play} play */
export function dealName(play) {
  // A layout's options tell what is left, such as shuffles, and not how hard the game was.
  const numbered = play.record.deal && !play.daily && !play.sent;
  return [numbered && levelName(play), cardsName(play)].filter(Boolean).join(" · ");
}

/** Such as "Hard", if the game has levels. @param {Play} play */
export function levelName({ record }) {
  const options = withDefaults(record.options);
  return OFFERED.map(({ name, presets }) => presets[String(options[name])]).find(Boolean);
}

/** Leave the game on the table for another, in a way that can be taken back. @param {Session} session @param {Opening} opening */
export function switchTo(session, { play, view, cause, note }) {
  const left = session.played;
  if (left.id !== play.id) dropUntouched(left);
  history.replaceState(null, "", location.pathname);
  session.open(play, view, cause);
  offerWayBack(session, note, cause === "deal" && isUnfinished(left));
}

/** Say the note, and lead back to the player's own last game if this one has displaced it. @param {Session} session */
function offerWayBack(session, note = "", displaced = false) {
  const others = unfinished(allPlays()).filter(
    ({ id, record }) => record.game === game && id !== session.play.id,
  );
  const last = displaced && (others.find(({ shared }) => !shared) ?? others[0]);
  if (!last) return note ? notify(note) : undefined;
  notify(`${note} ${t("Your last game is kept.")}`.trim(), {
    label: t("Go back to it"),
    run: () => resume(session, last),
  });
}

/** @param {Session} session @param {Play} play */
export async function resume(session, play) {
  const opening = await resumed(load(play.id) ?? play);
  if (opening) switchTo(session, opening);
}

/**
 * Put a day's daily deal on the table, where it was left if it is begun.
 * Throws a Refusal if the day has no deal, or has begun nowhere.
 * @param {Session} session @param {string} day YYYY-MM-DD, or "today".
 */
export async function openDay(session, day) {
  const opening = await dailyDeal(day, session.play);
  if (opening.play.id !== session.play.id) switchTo(session, opening);
}

/** @param {View} view @returns {Opening} */
const unplayed = (view) => ({ play: newPlay(view.record), view, cause: "deal" });

/** A position that the player did not reach by playing. @param {View} view @returns {Opening} */
export const sharedOpening = (view) => ({
  ...unplayed(view),
  play: { ...newPlay(view.record), shared: true },
});

/** Open the saved game, position link or challenge in the address, if there is one. @param {Session} session */
export async function followLink(session) {
  const sent = await sentPosition(session.played);
  if (!sent) return;
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  switchTo(session, sent);
}

/** A record as text to compare. @param {GameRecord} record */
const spelt = (record) => JSON.stringify({ ...record, options: withDefaults(record.options) });

/** @param {Play | null} saved @returns {Promise<Opening | undefined>} */
async function sentPosition(saved) {
  const { hash } = location;
  if (/^#challenge/i.test(hash)) return takeChallenge({ linkedStart, resumed });
  if (hash.startsWith("#game=")) {
    history.replaceState(null, "", location.pathname);
    const play = allPlays().find(({ id, record }) => `#game=${id}` === hash && record.game === game);
    if (!play) notify(t("That game is not stored in this browser."));
    return (play && (await resumed(play))) ?? undefined;
  }
  if (!/^#record/i.test(hash)) return;
  const view = await insist("link", hash.slice(0, LONGEST_LINK + 1)).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    notify(t("That link can’t be opened. {cause}", { cause: error.message }));
  });
  if (view && view.record.game !== game) {
    location.replace(`${home}${tablePath(view.record.game)}${hash}`);
    return new Promise(() => {}); // This page is leaving, and must deal nothing.
  }
  // Without the link in the address, a reload resumes the game as it then stands.
  history.replaceState(null, "", location.pathname);
  if (!view) return;
  const there = saved && spelt(upTo(saved.record, saved.cursor)) === spelt(view.record);
  if (there) return { play: saved, view, cause: "resume" };
  const opening = sharedOpening(view);
  opening.play.sent = true;
  return { ...opening, note: t("A shared position.") };
}

/** @param {GameRecord} record */
export const dealt = async (record) => unplayed(await insist("view", record));

/** The deal with this number, or else a random one of the chosen kind. @param {Choices} choices @param {string} [deal] */
export async function chosenDeal({ options = {}, kind }, deal) {
  if (deal !== undefined) return dealt({ format: 1, game, options, deal, moves: [] });
  return unplayed(await insist("deal", { game, options, kind }));
}

/** What the player last chose under New game. @returns {Choices} */
export const lastChoices = () => parse(read(CHOICES + game)) ?? firstChoices ?? {};

/** @param {Choices} choices */
export function rememberChoices(choices) {
  write(CHOICES + game, JSON.stringify({ format: FORMAT, ...choices }));
}

/** A new deal of the kind that the player last chose. */
export async function usualDeal(choices = lastChoices()) {
  return chosenDeal(choices).catch(() => chosenDeal({}));
}

/** @param {string} day */
const meansToday = (day) => ["", "today"].includes(day.trim().toLowerCase());

/** @param {string} day @param {Play | null} saved The game in hand, which goes before any other of that day. */
async function dailyDeal(day, saved) {
  const { daily = day, ...view } = await insist("deal", { game, daily: meansToday(day) ? today() : day });
  if (daily > latestDay())
    throw new Refusal({ error: t("The daily deal for {day} is not out yet.", { day: dayName(daily) }) });
  const begun = [saved, ...allPlays()].find((play) => play?.record.game === game && play.daily === daily);
  const opening = (begun && (await resumed(begun))) || unplayed(view);
  opening.play.daily = daily;
  return opening;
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

/** Links pick up parameters on their travels, so take only the game's own. @returns {Record<string, string>} */
function linkQuery() {
  const known = ["daily", "deal", ...OFFERED.map(({ name }) => name)];
  const query = [...new URLSearchParams(location.search)].map(([key, value]) => [key.toLowerCase(), value]);
  return Object.fromEntries(query.filter(([key]) => known.includes(key)));
}

/** @param {Play | null} saved @returns {Promise<Opening | undefined>} */
async function linkedGame(saved) {
  const given = linkQuery();
  if (!Object.keys(given).length) return;
  const { daily, deal, ...options } = given;
  const chosen = await (daily === undefined ? linkedDeal(options, deal, saved) : linkedDay(daily, saved));
  const fromTheStart = !returning && (deal ?? daily) !== undefined;
  return inPlaceOf(saved, fromTheStart ? withFreshStart(chosen) : chosen);
}

/** The link's deal from its start, even if the player has played it. */
async function linkedStart() {
  const { daily, deal, ...options } = linkQuery();
  if (daily) return afresh((await dailyDeal(daily, null)).play);
  if (!deal) throw new Refusal({ error: t("It names no deal.") });
  return chosenDeal({ options }, deal);
}

/** Another game of the same deal. @param {Play} play */
export async function afresh({ record, daily, challenge }) {
  const fresh = await dealt(upTo(record, 0));
  Object.assign(fresh.play, { daily, challenge });
  return fresh;
}

/** If a link finds the player's own game of its deal, say so, and offer a new start. @param {Opening} opening @returns {Opening} */
function withFreshStart(opening) {
  const { record, won } = opening.play;
  if (!record.moves.length) return opening;
  const open = () => afresh(opening.play);
  const note = won ? t("You have won this deal before.") : t("You have played this deal before.");
  return {
    ...opening,
    note: `${note} ${t("This is that game.")}`,
    other: { label: t("Start afresh"), open },
  };
}

/** A reload after midnight keeps the daily game that was begun the day before. @param {string} day @param {Play | null} saved @returns {Promise<Opening>} */
async function linkedDay(day, saved) {
  const begun = returning && meansToday(day) && saved?.record.moves.length && !saved.won && saved.daily;
  if (!begun || begun === today()) return dailyDeal(day, saved);
  return {
    ...(await dailyDeal(begun, saved)),
    note: t("This is still your game of {day}.", { day: dayName(begun) }),
    other: { label: t("Play today’s"), open: () => dailyDeal(day, null) },
  };
}

/** Note whether a link's game displaces an unfinished one, so that a way back is offered. @param {Play | null} saved @param {Opening} chosen */
function inPlaceOf(saved, chosen) {
  if (!saved || saved.id === chosen.play.id) return chosen;
  dropUntouched(saved);
  return { ...chosen, displaces: isUnfinished(saved) };
}

/** @param {Options} options @param {string | undefined} deal @param {Play | null} saved */
async function linkedDeal(options, deal, saved) {
  const { kind } = lastChoices();
  const opening = await chosenDeal({ options, kind }, deal).catch(() =>
    chosenDeal({ options, kind: "winnable" }, deal),
  );
  const wanted = opening.play.record;
  /** @param {Play | null} play */
  const matches = (play) =>
    play?.record.game === game &&
    (deal === undefined || (play.record.deal === wanted.deal && !play.shared)) &&
    JSON.stringify(withDefaults(play.record.options)) === JSON.stringify(wanted.options);
  const begun = matches(saved) ? saved : deal && allPlays().find(matches);
  return (begun && (await resumed(begun))) || opening;
}
