// What a play remembers of how it went, whatever is undone afterwards.

import { movedAt } from "./games.js";

/** @param {Score} [one] @param {Score} [other] */
const further = (one, other) => (!one || (other && other.made > one.made) ? other : one);

/** Note the score and the first win or loss that a view shows, and say whether the play changed. @param {Play} play @param {View} view */
export function noteOutcome(play, { status, record, score }) {
  const { won, lost, unjudged, seconds, assisted } = play;
  const at = unjudged ?? play.left ?? movedAt(play);
  const moves = record.moves.length;
  if (status === "won") play.won ??= { at, moves, seconds, assisted };
  if (status === "lost" && moves) play.lost ??= at;
  // Only a move earns a score, so looking at an old game leaves it as it was.
  const best = play.score;
  if (unjudged) play.score = further(best, { made: score.made, of: score.of });
  if (moves === play.record.moves.length) play.unjudged = undefined;
  return play.won !== won || play.lost !== lost || play.unjudged !== unjudged || play.score !== best;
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
  score: further(one.score, other.score),
  shuffles: one.shuffles ?? other.shuffles,
  habit: other.habit ?? one.habit,
  wins: other.wins ?? one.wins,
  ...lastHeard(one, other),
});
