// Which game an address opens: the saved one, a link's, a day's, or a new deal.

import { keepAsking, Refusal } from "../engine/transport.js";
import { closeDialogs } from "../frame/dialogs.js";
import { notify } from "../frame/messages.js";
import { home, tablePath } from "../frame/site.js";
import { DEFAULTS, OFFERED, SOLITAIRE, withDefaults } from "../play/solitaire.js";
import { after, recordOf, upTo } from "../saves/game.js";
import { spelt } from "../saves/merge.js";
import { movesOf } from "../saves/schema.js";
import { dealOf, isBegun } from "../saves/standing.js";
import { gameWith } from "../saves/store.js";
import { CURRENT, DAMAGED, read } from "../storage/local.js";
import { dayName, today } from "../words/days.js";
import { t } from "../words/language.js";
import { BadChallenge, readChallenge, resultWords } from "../words/shared-result.js";
import { lastChoices, welcome } from "./choices.js";
import {
  afresh,
  chosenDeal,
  dailyDeal,
  freshDaily,
  meansToday,
  nearestDeal,
  ownGames,
  positionGame,
  positionId,
  resumed,
  sayDamaged,
  suggestedDeal,
  usualDeal,
  withFacts,
} from "./openings.js";
import { switchTo } from "./switching.js";

/** @import { Session } from "../play/session.js" */
/** @import { Game } from "../saves/schema.js" */
/** @import { Opening } from "./openings.js" */

const LONGEST_LINK = 200_000; // The engine refuses more, so more is never sent.

const arrival = /** @type {PerformanceNavigationTiming} */ (performance.getEntriesByType("navigation")[0]);
/** Whether this is a reload or Back, so that the link in the address was already followed. */
const returning = ["reload", "back_forward"].includes(arrival?.type);

/** The game to show when the page loads, and the saved one if a link has come before it. */
export async function firstGame() {
  welcome();
  const saved = await savedGame();
  const linked =
    (await afterHash(saved)) ??
    (await afterQuery(saved).catch(refused((cause) => t("That link names no deal. {cause}", { cause }))));
  if (linked) return { opening: linked, saved };
  return { opening: (saved && (await resumed(saved))) ?? (await usualDeal()) };
}

/** Open the saved game, position or challenge in the address, if there is one. @param {Session} session */
export async function followLink(session) {
  const opening = await afterHash(session.own.game);
  if (!opening) return;
  closeDialogs();
  switchTo(session, opening);
}

/** Tell the player why a link was refused. @param {(cause: string) => string} words */
const refused = (words) => (/** @type {unknown} */ error) => {
  if (!(error instanceof Refusal || error instanceof BadChallenge)) throw error;
  return void notify(words(error.message));
};

/** This tab's game, or else the one last played in any tab. */
async function savedGame() {
  for (const id of new Set([read(CURRENT + SOLITAIRE, "sessionStorage"), read(CURRENT + SOLITAIRE)])) {
    if (!id) continue;
    const game = await gameWith(id);
    if (game?.record.game === SOLITAIRE) return game;
    if (read(DAMAGED + id) !== null) return void sayDamaged();
  }
}

/** @param {Game} [saved] @returns {Promise<Opening | undefined>} */
async function afterHash(saved) {
  const { hash } = location;
  if (!/^#(challenge|game=|record)/i.test(hash)) return;
  const opening = await (/^#game/i.test(hash)
    ? stored(hash.slice("#game=".length))
    : /^#record/i.test(hash)
      ? sent(hash, saved).catch(refused((cause) => t("That link can’t be opened. {cause}", { cause })))
      : challenged(hash, saved).catch(
          refused((cause) => t("That challenge can’t be opened. {cause}", { cause })),
        ));
  // Without the link in the address, a reload resumes the game as it then stands, and a bad link deals nothing.
  history.replaceState(null, "", location.pathname);
  return opening;
}

/** @param {string} id */
async function stored(id) {
  const game = await gameWith(id);
  return game?.record.game === SOLITAIRE
    ? resumed(game)
    : void notify(t("That game is not stored in this browser."));
}

/** @param {string} hash @param {Game} [saved] @returns {Promise<Opening>} */
async function sent(hash, saved) {
  const view = await keepAsking("link", hash.slice(0, LONGEST_LINK + 1));
  const { record } = view;
  if (record.game !== SOLITAIRE) {
    location.replace(`${home}${tablePath(record.game)}${hash}`);
    return new Promise(() => {}); // This page is leaving, and must deal nothing.
  }
  const position = (/** @type {GameRecord} */ each) => `${dealOf(each, DEFAULTS)} ${each.moves}`;
  if (saved && position(upTo(recordOf(saved), saved.lines[0].cursor)) === position(record))
    return { game: saved, view, cause: "resume" };
  const open = async () => ({
    ...withFacts(await positionGame(view), { sent: true }),
    note: t("A shared position."),
  });
  const known = await gameWith(positionId(record));
  const own =
    known &&
    position(upTo(recordOf(known), known.lines[0].cursor)) !== position(record) &&
    (await resumed(known));
  if (!own) return open();
  const note = `${t("You have played this position before.")} ${t("This is that game.")}`;
  return { ...own, note, other: { label: t("Start afresh"), open } };
}

/** The player's own game of these cards takes the challenge, so that there is never a second to hide it. @param {string} hash @param {Game} [saved] @returns {Promise<Opening>} */
async function challenged(hash, saved) {
  const [challenge, { daily, deal, kind: _, ...options }] = [readChallenge(hash), linkQuery()];
  if (!daily && !deal) throw new Refusal({ error: t("It names no deal.") });
  const fresh = await (daily ? freshDaily(daily) : chosenDeal({ options }, deal));
  const { score } = fresh.view;
  if (challenge.made > score.of) throw new BadChallenge(t("Its result is not one that this game can have."));
  const tries = (await ownGames(fresh, saved)).filter(isBegun);
  const own = tries.find(({ won }) => won) ?? tries[0];
  const opening = (own && (await resumed(atItsWin(own)))) ?? fresh;
  const intro = opening.game.started
    ? t("A challenge on a deal that you have played.")
    : t("A challenge on these cards.");
  return {
    ...withFacts(opening, { challenges: [challenge], daily: fresh.game.daily }),
    note: `${intro} ${t("Your friend: {result}.", { result: resultWords(challenge, score) })}`,
  };
}

/** @param {Game} game */
function atItsWin(game) {
  const moves = movesOf(game.won?.moves ?? "");
  if (!moves.length) return game;
  const sought = game.lines[0].moves === game.won?.moves;
  return after(game, { type: sought ? "sought" : "moved", moves, cursor: moves.length }, Date.now());
}

/** Links pick up parameters on their travels, so take only the solitaire's own. @returns {Record<string, string>} */
function linkQuery() {
  const known = ["daily", "deal", "kind", ...OFFERED.map(({ name }) => name)];
  const query = [...new URLSearchParams(location.search)].map(([key, value]) => [key.toLowerCase(), value]);
  return Object.fromEntries(query.filter(([key]) => known.includes(key)));
}

/** @param {Game} [saved] @returns {Promise<Opening | undefined>} */
async function afterQuery(saved) {
  const { daily, deal, kind, ...options } = linkQuery();
  if (kind && (daily ?? deal) === undefined) {
    history.replaceState(null, "", location.pathname); // A reload must not deal again.
    return suggestedDeal({
      options: { ...lastChoices().options, ...options },
      kind: kind.trim().toLowerCase(),
    });
  }
  if ((daily ?? deal) === undefined && !Object.keys(options).length) return;
  const opening = await (daily === undefined ? linkedDeal(options, deal, saved) : linkedDay(daily, saved));
  const { game } = opening;
  if (returning || (deal ?? daily) === undefined || !game.lines[0].moves) return opening;
  const note = game.won ? t("You have won this deal before.") : t("You have played this deal before.");
  const other = { label: t("Start afresh"), open: () => afresh(game) };
  return { ...opening, note: `${note} ${t("This is that game.")}`, other };
}

/** A reload after midnight keeps the daily game that was begun the day before. @param {string} day @param {Game} [saved] @returns {Promise<Opening>} */
async function linkedDay(day, saved) {
  const begun = returning && meansToday(day) && saved?.started && !saved.won && saved.daily;
  if (!begun || begun === today()) return dailyDeal(day, saved);
  return {
    ...(await dailyDeal(begun, saved)),
    note: t("This is still your game of {day}.", { day: dayName(begun) }),
    other: { label: t("Play today’s"), open: () => dailyDeal(day) },
  };
}

/** With no number, any game of the player's with those options will do. @param {Options} options @param {string | undefined} deal @param {Game} [saved] */
async function linkedDeal(options, deal, saved) {
  const fresh = await nearestDeal({ options, kind: lastChoices().kind }, deal);
  const suits = saved && spelt(withDefaults(saved.record.options)) === spelt(fresh.game.record.options);
  const [begun] = deal === undefined ? (suits ? [saved] : []) : await ownGames(fresh, saved);
  return (begun && (await resumed(begun))) || fresh;
}
