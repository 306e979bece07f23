// Winning chances in words, and what they say of a second try at a mistake. Nothing here touches the page.

const CLEARLY = 0.15; // Figures that are closer than this may differ by luck alone.

/** To the nearest five, and halves to the even five, just as the coach's own sentences have it. @param {number} chances */
export function percent(chances) {
  const fives = 20 * chances;
  const rounded = 5 * (fives % 2 === 0.5 ? Math.floor(fives) : Math.round(fives));
  return rounded < 5 ? "under 5%" : rounded > 95 ? "over 95%" : `${rounded}%`;
}

/** For a small space. @param {number} chances */
export const shortPercent = (chances) => percent(chances).replace("under ", "<").replace("over ", ">");

/** @param {string[]} line @param {string[]} start */
export const beginsWith = (line, start) => start.every((move, at) => move === line[at]);

/** @param {string[]} moves */
const shufflesIn = (moves) => moves.filter((move) => move === "shuffle").length;

/** @typedef {{result: "found" | "open" | "missed", says: string}} Ruling */

/**
 * What can be said of a try from its moves alone.
 * @param {Mistake} mistake @param {string[]} played The mistake's own moves. @param {string[]} tried
 * @returns {Ruling | undefined}
 */
export function recognise({ better, after, instead_chances: instead }, played, tried) {
  if (beginsWith(better, tried)) {
    if (tried.length < better.length) return { result: "open", says: "A good start. What comes next?" };
    const says = `That is our play too. It leaves chances of ${percent(instead)}, where yours left ${percent(after)}.`;
    return { result: "found", says };
  }
  if (!beginsWith(played, tried)) return;
  if (tried.length < played.length) return { result: "open", says: "So far, that is just what you played." };
  return { result: "missed", says: `That is what you played before. It left chances of ${percent(after)}.` };
}

/**
 * What the chances say of a try. An idle move keeps them high, but only puts the choice off.
 * @param {Mistake} mistake @param {string[]} played @param {string[]} tried @param {number | null} now
 * @param {number | null} repeated The chances if the old move were made next. Null if it cannot be.
 * @returns {Ruling}
 */
export function weigh({ after, instead_chances: instead }, played, tried, now, repeated) {
  if (now === null) return { result: "open", says: "The coach can’t measure that. Compare it with ours." };
  const [mine, old] = [percent(now), percent(after)];
  const shuffles = shufflesIn(played);
  if (played.length > 1 && (shuffles ? shufflesIn(tried) < shuffles : tried.length < played.length)) {
    const says = `Your chances are now ${mine}. Keep going: by the end of this stretch you had ${old}.`;
    return { result: "open", says };
  }
  const margin = Math.min(CLEARLY, (instead - after) / 2);
  if (now < after + margin) {
    return { result: "missed", says: `That leaves chances of ${mine}, and your old play left ${old}.` };
  }
  if (repeated !== null && repeated < instead - margin) {
    const says = `Your chances are ${mine}, but the choice is still ahead: your old move would still cost you.`;
    return { result: "open", says };
  }
  if (now < instead - margin) {
    const says = `Better: chances of ${mine}, where you had ${old}. Ours leaves ${percent(instead)}.`;
    return { result: "open", says };
  }
  return { result: "found", says: `That leaves chances of ${mine}, where your old play left ${old}.` };
}
