// What a play remembers of how it went, whatever is undone afterwards.

import { movedAt } from "./games.js";

/** Note the first win or loss that a view shows, and say whether the play changed. @param {Play} play @param {View} view */
export function noteOutcome(play, { status, record }) {
  const { won, lost, unjudged, seconds, assisted } = play;
  const at = unjudged ?? play.left ?? movedAt(play);
  const moves = record.moves.length;
  if (status === "won") play.won ??= { at, moves, seconds, assisted };
  if (status === "lost" && moves) play.lost ??= at;
  if (moves === play.record.moves.length) play.unjudged = undefined;
  return play.won !== won || play.lost !== lost || play.unjudged !== unjudged;
}

/** The copy with the later move knows whether the game has been left since. @param {Play} one @param {Play} other */
function lastHeard(one, other) {
  if (one.moved === other.moved) return { moved: one.moved, left: one.left ?? other.left };
  const { moved, left } = (one.moved ?? 0) > (other.moved ?? 0) ? one : other;
  return { moved, left };
}

/** All that two copies of a play know between them. @param {Play} one @param {Play} other */
export const pooled = (one, other) => ({
  started: one.started ?? other.started,
  seconds: Math.max(one.seconds ?? 0, other.seconds ?? 0) || undefined,
  assisted: one.assisted || other.assisted,
  won: !one.won || (other.won && other.won.at < one.won.at) ? other.won : one.won,
  lost: one.lost ?? other.lost,
  ...lastHeard(one, other),
});
