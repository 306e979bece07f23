// The player's games, in this browser. A game waits in memory and in localStorage until the database has it,
// because a tab that is closing cannot wait for the database. Games of format 1 come in by the same door.

import { noteSaving } from "../storage/failures.js";
import { CURRENT, DAMAGED, keep, keepTheRest, keysUnder, parse, read, write } from "../storage/local.js";
import { amendRow, deleteRows, keysOf, mergeRows, readOutlines, readRows } from "./database.js";
import { newId, outlineOf } from "./game.js";
import { merged } from "./merge.js";
import { fromOldPlay, OLD_PLAY } from "./old-plays.js";
import { checked, GAME_FORMAT, isNewer } from "./schema.js";

/** @import { Query } from "./database.js" */
/** @import { Game, Outline } from "./schema.js" */

const UNSAVED = "demilune.unsaved.";
const TAB = newId();
const RETRY = 3000;

/** @type {Map<string, Game>} By id: what the database does not have yet. */
const waiting = new Map();
/** @type {Map<string, string>} The values in localStorage that those came from, by key. */
const copies = new Map();
/** Tells the other tabs that games have changed, and names a solitaire that was reset. */
const tabs = new BroadcastChannel("demilune");
let turn = Promise.resolve(true);
let retry = 0;

/** @param {Map<string, Game>} games @param {Game} game */
export const mergeInto = (games, game) => games.set(game.id, merged(games.get(game.id) ?? game, game));

/** @param {Game} game */
export function save(game) {
  mergeInto(waiting, game);
  const [key, text] = [`${UNSAVED}${TAB}.${game.id}`, JSON.stringify(waiting.get(game.id))];
  if (write(key, text)) copies.set(key, text);
  commit();
}

/** Put what is waiting into the database, and say whether that worked. */
function commit() {
  turn = turn.then(async () => {
    if (!waiting.size) return true;
    const [games, sources] = [[...waiting.values()], [...copies]];
    const works = await mergeRows(games).then(
      () => true,
      () => false,
    );
    noteSaving("games", works);
    clearTimeout(retry);
    if (!works) retry = setTimeout(commit, RETRY);
    else {
      for (const game of games) if (waiting.get(game.id) === game) waiting.delete(game.id);
      for (const [key, text] of sources) {
        if (read(key) === text) write(key, null);
        if (copies.get(key) === text) copies.delete(key);
      }
      keepTheRest(); // There may be room now.
      tabs.postMessage("");
    }
    return works;
  });
  return turn;
}

/** Take in the games that a closed tab or an earlier release has left in localStorage. */
function gather() {
  let found = false;
  for (const key of [...keysUnder(UNSAVED), ...keysUnder(OLD_PLAY)]) {
    const text = read(key);
    if (text === null || copies.get(key) === text) continue;
    const [value, old] = [parse(text), key.startsWith(OLD_PLAY)];
    if (isNewer(value, old ? 1 : GAME_FORMAT)) continue;
    const game = old ? fromOldPlay(value) : checked(value);
    if (typeof game === "string") {
      if (write(DAMAGED + key.split(".").at(-1), text)) write(key, null);
      continue;
    }
    mergeInto(waiting, game);
    copies.set(key, text);
    found = true;
    // A table may have had a branch on it.
    for (const area of /** @type {const} */ (["localStorage", "sessionStorage"]))
      if (read(CURRENT + game.record.game, area) === value.id)
        write(CURRENT + game.record.game, game.id, area);
  }
  if (found) setTimeout(commit); // After the page's first reads, which would have to wait for it.
}

/** Every sound game, or those that a query finds. With no database, those that are waiting. @param {Query} [query] @returns {Promise<Game[]>} */
export async function findGames(query) {
  gather();
  const rows = await readRows(query).catch(() => []);
  const games = new Map(
    rows.map((row) => checked(row)).flatMap((game) => (game.id ? [[game.id, game]] : [])),
  );
  for (const game of waiting.values())
    if (!query || keysOf(game)[query.by] === query.is) mergeInto(games, game);
  return [...games.values()];
}

/** The outline of every game, or of a solitaire's. @param {string} [solitaire] @returns {Promise<Outline[]>} */
export async function listGames(solitaire) {
  gather();
  await commit();
  const outlines = await readOutlines(solitaire).catch(() => []);
  const unsaved = [...waiting.values()].filter(({ record }) => record.game === (solitaire ?? record.game));
  return [...outlines.filter((game) => !isNewer(game) && !waiting.has(game.id)), ...unsaved.map(outlineOf)];
}

/** @param {string} id @returns {Promise<Game | undefined>} */
export const gameWith = async (id) => (await findGames({ by: "id", is: id }))[0];

/** Change a game that a list has only the outline of. @param {string} id @param {(game: Game) => Game | Promise<Game>} how */
export async function change(id, how) {
  const game = await gameWith(id);
  if (!game) return;
  const changed = await how(game);
  await commit();
  // Not simply saved, since a reset may have come meanwhile.
  await amendRow(changed).then(
    () => tabs.postMessage(""),
    () => save(changed),
  );
  return changed;
}

/** Merge in many games, all or none. @param {Game[]} games */
export async function saveAll(games) {
  await mergeRows(games);
  tabs.postMessage("");
}

/** @param {string[]} ids @param {string} reset The solitaire, if this is a reset. */
export async function forget(ids, reset = "") {
  if (!(await commit())) throw new Error("The games cannot be changed.");
  await deleteRows(ids);
  if (reset) tabs.postMessage(reset);
}

/** Another tab has changed the games. @param {(reset: string) => void} listener It is told of a solitaire that was reset. */
export const onOtherTab = (listener) => tabs.addEventListener("message", ({ data }) => listener(data));

/** Make a game the one that its solitaire's page opens. @param {Game} game */
export function makeCurrent({ id, record }) {
  keep(CURRENT + record.game, id);
  write(CURRENT + record.game, id, "sessionStorage");
}

/** Whether another game has taken its table, or the coach has called it lost. @param {Outline} game */
export const isGivenUp = ({ id, record, toldLost = false }) =>
  toldLost || (read(CURRENT + record.game) ?? id) !== id;

// A tab of an earlier release may still be open.
addEventListener("storage", ({ key, newValue }) => newValue && key?.startsWith(OLD_PLAY) && gather());
gather();
