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

/** Whether the chances show what a mistake cost. In a nearly hopeless game they do not. @param {Mistake} mistake */
export const costShows = ({ after, instead_chances: instead }) => percent(after) !== percent(instead);

/** Our play's chances beside the player's, if they differ. @param {Mistake} mistake */
export const compared = (mistake) =>
  costShows(mistake)
    ? `It leaves chances of ${percent(mistake.instead_chances)}, where yours left ${percent(mistake.after)}.`
    : "";

/** @typedef {{result: "found" | "open" | "missed", says: string}} Ruling */

/**
 * What can be said of a try from its moves alone.
 * @param {Mistake} mistake @param {string[]} played The mistake's own moves. @param {string[]} tried
 * @returns {Ruling | undefined}
 */
export function recognise(mistake, played, tried) {
  const { better, after } = mistake;
  if (beginsWith(better, tried)) {
    if (tried.length < better.length) return { result: "open", says: "A good start. What comes next?" };
    return { result: "found", says: `That is our play too. ${compared(mistake)}` };
  }
  if (!beginsWith(played, tried)) return;
  if (tried.length < played.length) return { result: "open", says: "So far, that is just what you played." };
  const left = costShows(mistake) ? `It left chances of ${percent(after)}.` : "";
  return { result: "missed", says: `That is what you played before. ${left}` };
}

/**
 * What the chances say of a try. An idle move keeps them high, but only puts the choice off.
 * @param {Mistake} mistake @param {string[]} played @param {string[]} tried @param {number | null} now
 * @param {number | null} repeated The chances if the old move were made next. Null if it cannot be.
 * @returns {Ruling}
 */
export function weigh(mistake, played, tried, now, repeated) {
  const { better, after, instead_chances: instead } = mistake;
  if (now === null || !costShows(mistake)) {
    return beginsWith(tried.slice(-better.length), better) && !tried.includes(played[0])
      ? { result: "found", says: "That ends with our play." }
      : { result: "open", says: "The chances can’t tell that from your old play. Compare it with ours." };
  }
  const [mine, old] = [percent(now), percent(after)];
  const shuffles = shufflesIn(played);
  if (played.length > 1 && (shuffles ? shufflesIn(tried) < shuffles : tried.length < played.length)) {
    const says = shuffles
      ? `Your chances are ${mine} so far. Carry on to the end of this stretch, which is a shuffle.`
      : `Your chances are ${mine} so far. Carry on: this stretch is ${played.length} moves long.`;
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
