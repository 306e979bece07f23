// The games in IndexedDB. Each call is one transaction, which fails whole or not at all.

import { openDB } from "idb";
import { outlineOf } from "./game.js";
import { merged } from "./merge.js";
import { checked, isNewer } from "./schema.js";
import { cardsOf } from "./standing.js";

/** @import { Game, Outline } from "./schema.js" */
/** @typedef {{by: "id" | "cards", is: string}} Query */

const OPENING = 4000; // Safari sometimes never answers.
const STORES = ["games", "outlines"];

/** What a game is looked up by. @param {Game} game */
export const keysOf = ({ id, record }) => ({ id, cards: cardsOf(record) });

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;

function connect() {
  const opening = openDB("demilune", 1, {
    upgrade(database) {
      database.createObjectStore("games", { keyPath: "id" }).createIndex("cards", "cards");
      database.createObjectStore("outlines", { keyPath: "id" }).createIndex("solitaire", "solitaire");
    },
    blocking: () => opening.then((database) => database.close()), // A later release is waiting.
  });
  return Promise.race([opening, new Promise((_, reject) => setTimeout(reject, OPENING))]);
}

/**
 * A connection can be lost at any time, so work that fails is tried once more on a new one.
 * @template Result @param {(database: import("idb").IDBPDatabase) => Promise<Result>} work @returns {Promise<Result>}
 */
function withDatabase(work) {
  async function attempt() {
    try {
      connection ??= connect();
      return await work(await connection);
    } catch (error) {
      connection?.then(
        (database) => database.close(),
        () => {},
      );
      connection = undefined;
      throw error;
    }
  }
  return attempt().catch(attempt);
}

/** As they are stored, sound or not. @param {Query} [query] @returns {Promise<any[]>} */
export async function readRows(query) {
  const rows = await withDatabase((database) =>
    query && query.by !== "id"
      ? database.getAllFromIndex("games", query.by, query.is)
      : database.getAll("games", query?.is),
  );
  return rows.map(({ game }) => game);
}

/** @param {string} [solitaire] @returns {Promise<Outline[]>} */
export async function readOutlines(solitaire) {
  const rows = await withDatabase((database) => database.getAllFromIndex("outlines", "solitaire", solitaire));
  return rows.map(({ text }) => JSON.parse(text)); // Text is read back faster than an object.
}

/** Merge each with its stored copy. A later release's is left untouched. @param {Game[]} games */
export const mergeRows = (games) => mergeWhere(games, (stored) => !isNewer(stored));

/** The same, but a game that has been erased stays so. @param {Game} game */
export const amendRow = (game) => mergeWhere([game], (stored) => stored && !isNewer(stored));

/** @param {Game[]} games @param {(stored: any) => boolean} takes */
const mergeWhere = (games, takes) =>
  withDatabase(async (database) => {
    // Strict, since the other copy of a game is removed as soon as this is done.
    const writing = database.transaction(STORES, "readwrite", { durability: "strict" });
    const [whole, outlines] = STORES.map((name) => writing.objectStore(name));
    const puts = games.map(async (game) => {
      const stored = (await whole.get(game.id))?.game;
      if (!takes(stored)) return;
      const sound = checked(stored);
      const both = typeof sound === "string" ? game : merged(sound, game);
      await whole.put({ ...keysOf(game), game: both });
      await outlines.put({ id: game.id, solitaire: game.record.game, text: JSON.stringify(outlineOf(both)) });
    });
    await Promise.all([...puts, writing.done]);
  });

/** @param {string[]} ids */
export const deleteRows = (ids) =>
  withDatabase(async (database) => {
    const writing = database.transaction(STORES, "readwrite");
    const deletions = STORES.flatMap((name) => ids.map((id) => writing.objectStore(name).delete(id)));
    await Promise.all([...deletions, writing.done]);
  });
