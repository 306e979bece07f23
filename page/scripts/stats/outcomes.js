// What a play remembers of how it went, whatever is undone afterwards.

import { movedAt, stands } from "./games.js";

/** @param {Score} [one] @param {Score} [other] */
const further = (one, other) => (!one || (other && other.made > one.made) ? other : one);

/** @param {number} [one] @param {number} [other] */
const later = (one = 0, other = 0) => Math.max(one, other) || undefined;

/** Note the score and the win or loss that a view shows, and say whether the play changed. @param {Play} play @param {View} view */
export function noteOutcome(play, { status, record, score, points }) {
  const { won, lost, unjudged, seconds, assisted } = play;
  const at = unjudged ?? movedAt(play);
  const moves = record.moves.length;
  // Scores change only after a move, so opening an old game leaves it as it was.
  if (unjudged && !won) {
    play.score = further(play.score, { made: score.made, of: score.of });
    if (Object.keys(points).length) play.points = points;
  }
  if (status === "won") play.won ??= { at, moves, seconds, assisted };
  if (status === "lost" && moves && !stands(play, "lost")) play.lost = at;
  if (moves === play.record.moves.length) play.unjudged = undefined;
  return Boolean(unjudged) || play.won !== won || play.lost !== lost;
}

/** All that two copies of a play know between them. @param {Play} one @param {Play} other */
export const pooled = (one, other) => ({
  started: one.started ?? other.started,
  seconds: later(one.seconds, other.seconds),
  assisted: one.assisted || other.assisted,
  won: !one.won || (other.won && other.won.at < one.won.at) ? other.won : one.won,
  moved: later(one.moved, other.moved),
  lost: later(one.lost, other.lost),
  left: later(one.left, other.left),
  dropped: later(one.dropped, other.dropped),
  score: further(one.score, other.score),
  shuffles: one.shuffles ?? other.shuffles,
  habit: other.habit ?? one.habit,
  wins: other.wins ?? one.wins,
});
