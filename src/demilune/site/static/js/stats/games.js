// Which plays make a game, and where each stands. Nothing here touches the page or storage.

/** The same for all the branches of a game. @param {Play} play */
export const originOf = (play) => play.origin ?? play.id;

/** The same for every game with these cards and rules. @param {Play} play @param {Options} defaults For options newer than the play. */
export const dealOf = ({ record: { game, deal, layout, options } }, defaults) =>
  JSON.stringify([game, deal ?? layout, Object.entries({ ...defaults, ...options }).sort()]);

/** @param {Play} play */
export const movedAt = (play) => play.moved ?? play.updated;

/** @param {Play} play */
export const startOf = (play) => play.started ?? movedAt(play);

/** @param {Play} play */
export const isBegun = (play) => Boolean(play.started || play.record.moves.length);

/** @param {Play} play */
export const isCounted = (play) => isBegun(play) && !play.uncounted && !play.shared;

/** @param {Play} play */
export const hasEnded = (play) => Boolean(play.won || play.lost || play.left);

/** @param {Play} play */
export const inProgress = (play) =>
  Boolean(isBegun(play) || play.shared) && !hasEnded(play) && !play.uncounted;

/** @param {Play} a @param {Play} b */
const byMerit = (a, b) =>
  (a.won?.at ?? Number.MAX_VALUE) - (b.won?.at ?? Number.MAX_VALUE) ||
  movedAt(b) - movedAt(a) ||
  Number(hasEnded(b)) - Number(hasEnded(a));

/** The branch that speaks for each game: its first win, or else the latest played. @param {Play[]} plays */
export function leading(plays) {
  /** @type {Map<string, Play>} */
  const games = new Map();
  for (const play of [...plays].sort(byMerit)) {
    if (!games.has(originOf(play))) games.set(originOf(play), play);
  }
  return [...games.values()];
}

/**
 * The plays, with `moved` and `left` filled in for unfinished ones that were saved without them.
 * Such a game was left if another was begun after it was last on the table.
 * @param {Play[]} plays @returns {Play[]}
 */
export function upgraded(plays) {
  const old = new Set(plays.filter((play) => isCounted(play) && play.moved === undefined));
  /** @type {Map<string, number>} */
  const lastStarts = new Map();
  const won = new Set();
  for (const play of leading([...old])) {
    const { game } = play.record;
    lastStarts.set(game, Math.max(lastStarts.get(game) ?? 0, startOf(play)));
    if (play.won) won.add(originOf(play));
  }
  return plays.map((play) => {
    if (!old.has(play) || play.lost || won.has(originOf(play))) return play;
    const left = play.updated < (lastStarts.get(play.record.game) ?? 0) ? startOf(play) : undefined;
    return { ...play, moved: play.updated, left };
  });
}
