// Where a lost game turned, in one sentence and the dots that go with it. Nothing here touches the page or storage.

import { t } from "../words/language.js";

/** The greatest, between neighbouring measured counts of moves. @param {ReviewStep["chances"]} chances */
function greatestFall(chances) {
  const points = chances.flatMap((value, count) => (value === null ? [] : { count, value }));
  const falls = points.slice(1).map(({ count, value }, at) => ({
    start: points[at].count,
    end: count,
    size: points[at].value - value,
  }));
  // Of equal falls the review tells the latest.
  return falls.reverse().sort((a, b) => b.size - a.size)[0];
}

/** Each dot stands on the slope of the moves that are named. @param {Pick<ReviewStep, "chances" | "mistakes" | "moments">} review */
export function turnOf({ chances, mistakes, moments }) {
  const number = mistakes[0]?.number;
  const fall = greatestFall(chances);
  // A fall of which the review says nothing is too small to be more than noise.
  const told = [...mistakes.map((each) => each.number), ...moments.map((each) => each.moves_made)];
  const words = [];
  const pins = number ? [{ count: number - 0.5, sign: "", kind: "mistake" }] : [];
  if (fall?.size > 0 && told.includes(fall.end)) {
    const { start, end } = fall;
    if (end === number) return { words: t("It turned at move {number}.", { number }), pins };
    words.push(
      end - start > 1
        ? t("Your chances fell most in moves {first} to {number}.", { first: start + 1, number: end })
        : t("Your chances fell most at move {number}.", { number: end }),
    );
    pins.push({ count: (start + end) / 2, sign: "", kind: "moment" });
  }
  if (number) words.push(t("Move {number} was a mistake.", { number }));
  return { words: words.join(" "), pins };
}
