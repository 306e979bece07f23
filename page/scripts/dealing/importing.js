// What an import and a reset do to the games, and to the tables that they are on.

import { ask, Refusal } from "../engine/transport.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { readExport, takeIn } from "../saves/export-file.js";
import { recordOf, upTo } from "../saves/game.js";
import { hasEnded, isBegun, latestFirst, unfinished } from "../saves/standing.js";
import { forget, gameWith, listGames, makeCurrent } from "../saves/store.js";
import { CURRENT, read } from "../storage/local.js";
import { resume } from "./switching.js";

/** @import { Session } from "../play/session.js" */
/** @import { Game } from "../saves/schema.js" */

const REPLAYED = 200; // Each is a request, so older games have only their solitaire and options checked.

/** Merge an export, and count what came of its games. @param {Session} session @param {string} text */
export async function importText(session, text) {
  const file = readExport(text);
  const games = await playable(file.games);
  const { added, updated, same } = await takeIn({ ...file, games });
  const back = await putBack(session, added);
  await session.catchUp();
  const unplayable = file.games.length - games.length;
  return {
    added: added.length,
    updated: updated.length,
    same: same.length,
    back,
    unplayable,
    skipped: file.skipped,
  };
}

/** Put each solitaire's latest unfinished game on its table, if none is begun there. Says how many. @param {Session} session @param {Game[]} added */
async function putBack(session, added) {
  let count = 0;
  for (const [solitaire, game] of new Map(
    unfinished(added)
      .reverse()
      .map((game) => [game.record.game, game]),
  )) {
    const there =
      solitaire === SOLITAIRE ? session.own.game : await gameWith(read(CURRENT + solitaire) ?? "");
    if (there && isBegun(there)) continue;
    if (solitaire === SOLITAIRE) await resume(session, game);
    else makeCurrent(game);
    count++;
  }
  return count;
}

/** Erase this solitaire's games. @param {Session} session */
export async function reset(session) {
  const { own } = session;
  const ids = (await listGames(SOLITAIRE)).map(({ id }) => id);
  await forget(
    ids.filter((id) => id !== own.game.id || hasEnded(own.game)),
    SOLITAIRE,
  );
  own.outliveReset();
}

/** The games that the engine does not refuse. With no answer, a game has the benefit of the doubt. @param {Game[]} games */
async function playable(games) {
  /** @type {Map<string, boolean>} */
  const refusals = new Map();
  const refused = new Set();
  for (const [age, game] of latestFirst(games).entries()) {
    const record =
      age < REPLAYED
        ? upTo(recordOf(game), game.lines[0].cursor)
        : { ...game.record, layout: undefined, deal: 1, moves: [] };
    const key = JSON.stringify(record);
    try {
      if (!refusals.has(key)) await ask("view", record).then(() => refusals.set(key, false));
    } catch (error) {
      if (!(error instanceof Refusal)) break;
      refusals.set(key, true);
    }
    if (refusals.get(key)) refused.add(game);
  }
  return games.filter((game) => !refused.has(game));
}
