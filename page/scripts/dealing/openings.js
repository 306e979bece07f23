// The ways to a game that can be put on the table: a new deal, a day's, a position, or one that is saved.

import { keepAsking, Refusal } from "../engine/transport.js";
import { notify } from "../frame/messages.js";
import { beginsWith } from "../play/moves.js";
import { DEFAULTS, SOLITAIRE } from "../play/solitaire.js";
import { after, newGame, recordOf, upTo } from "../saves/game.js";
import { merged } from "../saves/merge.js";
import { cardsOf, dealOf, isUntouched, latestFirst } from "../saves/standing.js";
import { findGames, forget, gameWith, listGames } from "../saves/store.js";
import { DAMAGED, write } from "../storage/local.js";
import { dayName, latestDay, today } from "../words/days.js";
import { t } from "../words/language.js";
import { lastChoices, rememberChoices } from "./choices.js";

/** @import { Game, Outline } from "../saves/schema.js" */
/** @import { Choices } from "./choices.js" */

/** @typedef {{game: Game, view: View, cause: Cause, note?: string, other?: {label: string, open: () => Promise<Opening>}}} Opening `other` is the game that a link may have meant instead. */

const LAST_LISTED = 999_999;
const MOST_HAD = 20_000; // More than any list has, and few enough for one request.

/** @param {View} view @returns {Opening} */
const unplayed = (view) => ({ game: newGame(view.record, Date.now()), view, cause: "deal" });

/** @param {Opening} opening @param {Partial<Game>} facts @returns {Opening} */
export const withFacts = (opening, facts) => ({ ...opening, game: merged(opening.game, facts) });

/** @param {GameRecord} record */
const dealt = async (record) => unplayed(await keepAsking("view", record));

/** The deal with this number, or else a random one of the chosen kind. @param {Choices} choices @param {string} [deal] */
export async function chosenDeal({ options = {}, kind }, deal) {
  if (deal !== undefined) return dealt({ format: 1, game: SOLITAIRE, options, deal, moves: [] });
  // A newcomer's deal is on its way already, and a plain shuffle has too many to repeat.
  const had = window.earlyDeal || kind === "any" ? undefined : await dealsHad();
  return withFacts(unplayed(await keepAsking("deal", { game: SOLITAIRE, options, kind, had })), { kind });
}

/** The numbers that a list could deal again, the latest first. */
async function dealsHad() {
  const numbers = latestFirst(await listGames(SOLITAIRE)).flatMap(({ record }) => record.deal ?? []);
  return [...new Set(numbers.filter((number) => number <= LAST_LISTED))].slice(0, MOST_HAD);
}

/** A deal that the site has suggested. Later ones are like it, until the player chooses others. @param {Choices} choices */
export async function suggestedDeal(choices) {
  const opening = await nearestDeal(choices);
  rememberChoices({ options: opening.game.record.options, kind: choices.kind, given: true });
  return opening;
}

/** Options with no deal of the chosen kind get a winnable one. @param {Choices} choices @param {string} [deal] */
export const nearestDeal = (choices, deal) =>
  chosenDeal(choices, deal).catch(() => chosenDeal(Object.assign(choices, { kind: "winnable" }), deal));

/** A new deal of the kind that the player last chose. */
export const usualDeal = () => chosenDeal(lastChoices()).catch(() => chosenDeal({}));

/** Another game of the same deal. @param {Outline} game */
export const afresh = async ({ record, daily, kind, challenges }) =>
  withFacts(await dealt({ ...record, moves: [] }), { daily, kind, challenges });

/** A saved game where it was left, unless the engine refuses it. @param {Game} game @returns {Promise<Opening | undefined>} */
export async function resumed(game) {
  try {
    return {
      game,
      view: await keepAsking("view", upTo(recordOf(game), game.lines[0].cursor)),
      cause: "resume",
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (write(DAMAGED + game.id, JSON.stringify(game))) forget([game.id]).catch(() => {});
    sayDamaged(error.message);
  }
}

export const sayDamaged = (cause = "") =>
  notify(
    t("Your saved game was damaged, so it has been set aside and this is a new deal. {cause}", { cause }),
  );

/** The player's own games of a deal that can be opened: the one in hand, unless it is untouched, and the latest first. @param {Opening} fresh @param {Game} [inHand] */
export async function ownGames({ game: { record } }, inHand) {
  const found = await findGames({ by: "cards", is: cardsOf(record) });
  const deal = dealOf(record, DEFAULTS);
  const begun = found.filter((game) => game.lines[0].moves || game.challenges);
  const games = [inHand ?? [], ...latestFirst(begun)].flat();
  return [...games.filter((game) => !isUntouched(game)), ...games.filter(isUntouched)].filter(
    (game) => !game.shared && dealOf(game.record, DEFAULTS) === deal,
  );
}

/** @param {string} day */
export const meansToday = (day) => ["", "today"].includes(day.trim().toLowerCase());

/** Throws a Refusal if the day has no deal, or has begun nowhere. @param {string} day YYYY-MM-DD, or "today". @returns {Promise<Opening>} */
export async function freshDaily(day) {
  const { daily = day, ...view } = await keepAsking("deal", {
    game: SOLITAIRE,
    daily: meansToday(day) ? today() : day,
  });
  if (daily > latestDay())
    throw new Refusal({ error: t("The daily deal for {day} is not out yet.", { day: dayName(daily) }) });
  // Every device gives a day's first game the same id, so that an import makes one of them.
  return {
    game: { ...newGame(view.record, Date.now(), `${daily}-${SOLITAIRE}`), daily },
    view,
    cause: "deal",
  };
}

/** A day's deal, where it was left if it is begun. @param {string} day @param {Game} [inHand] */
export async function dailyDeal(day, inHand) {
  const fresh = await freshDaily(day);
  const begun = (await ownGames(fresh, inHand)).find(({ daily }) => daily === fresh.game.daily);
  return (begun && (await resumed(begun))) ?? fresh;
}

/** A position names its own game, so that it makes only one. @param {GameRecord} record */
export function positionId(record) {
  let hash = 0n;
  for (const letter of `${dealOf(record, DEFAULTS)} ${record.moves}`)
    hash = BigInt.asUintN(64, (hash + BigInt(letter.charCodeAt(0))) * 0x9e3779b97f4a7c15n);
  return `at-${hash.toString(36)}`;
}

/** A position that the player did not reach by playing. @param {View} view @returns {Promise<Opening>} */
export async function positionGame(view) {
  const { record } = view;
  const id = positionId(record);
  const known = await gameWith(id);
  if (!known) return { game: { ...newGame(record, Date.now(), id), shared: true }, view, cause: "deal" };
  // The moves that the player has made from there are kept, to redo or as another line.
  const [own, cursor] = [recordOf(known).moves, record.moves.length];
  const moves = beginsWith(own, record.moves) ? own : record.moves;
  return { game: after(known, { type: "moved", moves, cursor }, Date.now()), view, cause: "deal" };
}
