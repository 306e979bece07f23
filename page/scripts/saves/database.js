// The games in IndexedDB. Each call is one transaction, which fails whole or not at all.

import { openDB } from "idb";
import { merged } from "./merge.js";
import { checked, isNewer } from "./schema.js";
import { cardsOf } from "./standing.js";

/** @import { Game } from "./schema.js" */
/** @typedef {{by: "id" | "solitaire" | "cards", is: string}} Query */

const OPENING = 4000; // Safari sometimes never answers.

/** What a game is looked up by. @param {Game} game */
export const keysOf = ({ id, record }) => ({ id, solitaire: record.game, cards: cardsOf(record) });

/** @type {Promise<import("idb").IDBPDatabase> | undefined} */
let connection;

function connect() {
  const opening = openDB("demilune", 1, {
    upgrade(database) {
      const games = database.createObjectStore("games", { keyPath: "id" });
      for (const index of ["solitaire", "cards"]) games.createIndex(index, index);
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

/** Merge each with its stored copy. A later release's is left untouched. @param {Game[]} games */
export const mergeRows = (games) =>
  withDatabase(async (database) => {
    // Strict, since the other copy of a game is removed as soon as this is done.
    const { store, done } = database.transaction("games", "readwrite", { durability: "strict" });
    const puts = games.map(async (game) => {
      const stored = (await store.get(game.id))?.game;
      if (isNewer(stored)) return;
      const sound = checked(stored);
      await store.put({ ...keysOf(game), game: typeof sound === "string" ? game : merged(sound, game) });
    });
    await Promise.all([...puts, done]);
  });

/** @param {string[]} ids */
export const deleteRows = (ids) =>
  withDatabase(async (database) => {
    const { store, done } = database.transaction("games", "readwrite");
    await Promise.all([...ids.map((id) => store.delete(id)), done]);
  });
