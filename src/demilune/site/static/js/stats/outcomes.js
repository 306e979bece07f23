// What a play remembers of how it went, whatever is undone afterwards.

/** Note the first win or loss that a view shows, and say whether the play changed. @param {Play} play @param {View} view */
export function noteOutcome(play, { status, record }) {
  const { won, lost, unjudged, seconds, assisted } = play;
  const at = unjudged ?? Date.now();
  const moves = record.moves.length;
  if (status === "won") play.won ??= { at, moves, seconds, assisted };
  if (status === "lost" && moves) play.lost ??= at;
  if (moves === play.record.moves.length) play.unjudged = undefined;
  return play.won !== won || play.lost !== lost || play.unjudged !== unjudged;
}

/** All that two copies of a play know between them. @param {Play} one @param {Play} other */
export const pooled = (one, other) => ({
  started: one.started ?? other.started,
  seconds: Math.max(one.seconds ?? 0, other.seconds ?? 0) || undefined,
  assisted: one.assisted || other.assisted,
  won: !one.won || (other.won && other.won.at < one.won.at) ? other.won : one.won,
  lost: one.lost ?? other.lost,
});
