// What a move does to a saved game, besides adding to its record.

import { withDefaults } from "../game/options.js";
import { allPlays, branch, isErased, storePlay } from "../storage/saves.js";
import { dealOf } from "./games.js";

const RESULT = /** @type {const} */ (["won", "lost", "score", "points", "shuffles", "habit", "seconds"]);

/** Help with a deal holds for every play of it. @param {Play} play */
export function inheritHelp(play) {
  const deal = dealOf(play, withDefaults());
  if (allPlays().some((other) => other.assisted && dealOf(other, withDefaults()) === deal)) {
    play.assisted = true;
  }
}

/** Call it before the record changes. @param {Play} play @param {boolean} parting Whether the move differs from the one that Redo would make. */
export function noteMove(play, parting) {
  const [erased, was] = [isErased(play), { ...play }];
  if (erased || (play.won && parting)) {
    branch(play);
    for (const field of RESULT) delete play[field];
    // After a reset this is a new game. Otherwise the winning moves keep a save of their own.
    if (erased) play.uncounted = play.started = play.origin = undefined;
    else storePlay({ ...was, cursor: was.record.moves.length });
  }
  if (!play.started) inheritHelp(play);
  play.started ??= Date.now();
  // Always later than all that has happened to it, even if the clock was set back.
  const earlier = [play.moved, play.lost, play.left, play.dropped].map((moment) => (moment ?? 0) + 1);
  play.moved = Math.max(Date.now(), ...earlier);
  // If the page closes before the view comes, this says that the move may have ended the game.
  play.unjudged = play.moved;
}
