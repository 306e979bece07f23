// Which plays make a game, and where each stands. It all follows from what is stored, whatever tabs are open.

/** The same for all the branches of a game. @param {Play} play */
export const originOf = (play) => play.origin ?? play.id;

/** The same for every game with these cards and rules. @param {Play} play @param {Options} defaults For options newer than the play. */
export const dealOf = ({ record: { game, deal, layout, options } }, defaults) =>
  JSON.stringify([game, deal ?? layout, Object.entries({ ...defaults, ...options }).sort()]);

/** When its last move was made. The oldest saves do not say. @param {Play} play */
export const movedAt = (play) => play.won?.at ?? play.moved ?? play.lost ?? play.updated;

/** Whether this event happened after the play's last move. @param {Play} play @param {"lost" | "left" | "dropped"} event */
export const stands = (play, event) => (play[event] ?? -1) >= (play.moved ?? 0);

/** @param {Play} play */
export const isBegun = (play) => Boolean(play.started || play.record.moves.length);

/** @param {Play} play */
export const isCounted = (play) => isBegun(play) && !play.uncounted && !play.shared;

/** @param {Play} play */
export const hasEnded = (play) => Boolean(play.won) || stands(play, "lost");

/** @param {Play} play */
export const isUnfinished = (play) =>
  Boolean(play.record.moves.length || play.shared) && !hasEnded(play) && !play.uncounted;

/** The games that can be continued, the last played first. @param {Play[]} plays */
export const unfinished = (plays) =>
  plays
    .filter((play) => isUnfinished(play) && !stands(play, "dropped"))
    .sort((a, b) => movedAt(b) - movedAt(a));

/** @param {Play} a @param {Play} b */
const byMerit = (a, b) =>
  (a.won?.at ?? Number.MAX_VALUE) - (b.won?.at ?? Number.MAX_VALUE) ||
  movedAt(b) - movedAt(a) ||
  Number(hasEnded(b)) - Number(hasEnded(a));

/** The branch that is counted for each game: its first win, or else the latest played. @param {Play[]} plays */
export function leading(plays) {
  /** @type {Map<string, Play>} */
  const games = new Map();
  for (const play of [...plays].sort(byMerit)) {
    if (!games.has(originOf(play))) games.set(originOf(play), play);
  }
  return [...games.values()];
}
