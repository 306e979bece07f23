// How recent games have gone, in figures and in words. Nothing here touches the page or storage.

export const RECENT = 20;
const FEWEST_COMPARED = 3; // In each half. Fewer would call luck a trend.
const SMOOTHED = 5;

/** @param {number[]} values */
const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/** @param {number} value */
const tenths = (value) => Math.round(value * 10) / 10;

/** Each value's average with the few before it. @param {number[]} values */
export const smoothed = (values) => values.map((_, at) => mean(values.slice(0, at + 1).slice(-SMOOTHED)));

/** The later half's average, and how it compares with the earlier. @param {number[]} values The oldest first. */
function latest(values, round = Math.round) {
  const count = Math.floor(values.length / 2);
  if (count < FEWEST_COMPARED) return { count: values.length, now: round(mean(values)), change: "" };
  const [now, before] = [values.slice(-count), values.slice(-2 * count, -count)].map(mean).map(round);
  const way = now === before ? "as" : `${now > before ? "up" : "down"} from ${before}`;
  return { count, now, change: `, ${way} in the ${count} before` };
}

/** @param {number[]} made In each game, the oldest first. @param {string} unit Such as "cards home". */
export function scoreTrend(made, unit) {
  if (!made.length) return undefined;
  const { count, now, change } = latest(made);
  const span = count > 1 ? `on average in your last ${count} games${change}` : "in your last game";
  return { figure: now, words: `${unit} ${span}.` };
}

/** @param {number[]} overPar In each win, the oldest first. */
export function parTrend(overPar) {
  if (!overPar.length) return undefined;
  const { count, now, change } = latest(overPar, tenths);
  const span = count > 1 ? `on average in your last ${count} wins${change}` : "in your last win";
  return { figure: now, words: `${now === 1 ? "shuffle" : "shuffles"} more than needed ${span}.` };
}

/** The name with the greatest total. Of equals, the first. @param {[name: string, weight: number][]} weights */
function heaviest(weights) {
  /** @type {Map<string, number>} */
  const totals = new Map();
  for (const [name, weight] of weights) totals.set(name, (totals.get(name) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1]).at(0);
}

/** The habit that most often cost most, of late. @param {Play[]} plays The oldest first. */
export function worstHabit(plays) {
  const named = plays.flatMap(({ habit }) => habit ?? []).slice(-RECENT);
  const worst = heaviest(named.reverse().map((habit) => [habit, 1]));
  if (!worst) return undefined;
  const [name, games] = worst;
  const among = `${games} of the last ${named.length} games`;
  return {
    name,
    words: `It cost most in ${named.length > 1 ? among : "the one game"} where a review found a mistake.`,
  };
}
