// Puts another game on the table, in a way that can be taken back.

import { notify } from "../frame/messages.js";
import { Sitting } from "../play/sitting.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { isUnfinished, isUntouched, unfinished } from "../saves/standing.js";
import { forget, gameWith, listGames } from "../saves/store.js";
import { t } from "../words/language.js";
import { dailyDeal, resumed } from "./openings.js";

/** @import { Session } from "../play/session.js" */
/** @import { Game } from "../saves/schema.js" */
/** @import { Opening } from "./openings.js" */

/** @param {Session} session @param {Opening} opening */
export function switchTo(session, opening) {
  const left = session.own.game;
  history.replaceState(null, "", location.pathname);
  session.open(new Sitting(opening.game, opening.view), opening.cause);
  return inPlaceOf(session, opening, left);
}

/** @param {Session} session @param {{id: string}} game */
export async function resume(session, { id }) {
  if (id === session.own.game.id) return session.enter("playing").abort();
  const game = await gameWith(id);
  const opening = game && (await resumed(game));
  if (opening) switchTo(session, opening);
}

/** Throws a Refusal if the day has no deal. @param {Session} session @param {string} day */
export async function openDay(session, day) {
  const opening = await dailyDeal(day, session.own.game);
  if (opening.game.id !== session.own.game.id || !session.atOwnGame) switchTo(session, opening);
}

/** Say what has been opened, and lead back to an unfinished game that it displaced. @param {Session} session @param {Opening} opening @param {Game} [left] */
export async function inPlaceOf(session, { game, cause, note = "", other }, left) {
  const displaced = left?.id === game.id ? undefined : left;
  if (displaced && isUntouched(displaced)) dropUntouched(displaced.id);
  if (other) {
    const run = async () => switchTo(session, await other.open());
    return notify(note, { label: other.label, run }, session.line.position);
  }
  if (!displaced || !isUnfinished(displaced) || (cause !== "deal" && !note))
    return note && notify(note, [], session.line.position);
  const run = async () => {
    // A position that was sent is not what the player was playing.
    const others = displaced.shared ? unfinished(await listGames(SOLITAIRE)) : [];
    resume(session, others.find(({ id, shared }) => !shared && id !== game.id) ?? displaced);
  };
  notify(`${note} ${t("Your last game is kept.")}`.trim(), { label: t("My last game"), run });
}

/** Another tab may have moved in it. @param {string} id */
async function dropUntouched(id) {
  const stored = await gameWith(id);
  if (stored && isUntouched(stored)) await forget([id]).catch(() => {});
}
