// What a review has to say, a page at a time: the summary, each mistake, the moments, and hindsight.

import { make } from "../page.js";
import { costShows, percent } from "./chances.js";
import { line } from "./review-panel.js";

/**
 * @typedef {object} Page
 * @property {string} name On the button that leads to it.
 * @property {number} count The moves made in the position that it is about.
 * @property {HTMLElement[]} words
 * @property {{sign: string, kind: string}} [pin]
 * @property {Mistake} [mistake]
 * @property {string[]} [win] A line that uses hindsight.
 */

const NOTHING = "The coach has nothing to add. You can step through the moves.";

/** @param {Review} review @param {number} length @returns {Page[]} */
export function pagesOf({ summary = [], mistakes = [], moments = [], hindsight, chances, meaning }, length) {
  const measured = chances.some((value) => value !== null);
  const told = summary.join(" ") || (mistakes.length || moments.length || hindsight ? "" : NOTHING);
  const lesson = mistakes.length ? [line(`To work on: ${mistakes[0].title}.`, "advice")] : [];
  const key = measured ? [line(meaning, "aside")] : [];
  /** @type {Page[]} */
  const pages = [
    { name: "Summary", count: length, words: [line(told), ...lesson, ...key] },
    ...mistakes.map((mistake, at) => mistakePage(mistake, at, mistakes.length)),
    ...moments.map(({ count, says }, at) => ({
      name: at || mistakes.length ? "Next" : moments.length > 1 ? "Key moments" : "Show me",
      count,
      words: [line(says)],
      pin: { sign: "", kind: "moment" },
    })),
  ];
  if (hindsight) {
    const { count, says, line: win } = hindsight;
    const words = [line("With hindsight", "title"), line(says)];
    pages.push({ name: "Hindsight", count, words, win, pin: { sign: "", kind: "hindsight" } });
  }
  return pages;
}

/** It leads to the habit's lesson, if the game has one. @param {string} habit @param {string} title */
function habitName(habit, title) {
  const named = { class: "habit", "data-habit": habit };
  if (!document.querySelector(`[data-lesson=${habit}]`)) return make("span", named, title);
  return make("a", { ...named, href: `?lesson=${habit}` }, title);
}

/** @param {Mistake} mistake @param {number} at @param {number} total @returns {Page} */
function mistakePage(mistake, at, total) {
  const { number, last, habit, title, why, advice, after } = mistake;
  const moves = last > number ? `Moves ${number}–${last}` : `Move ${number}`;
  const heading = make(
    "span",
    { class: "title" },
    habitName(habit, title),
    " ",
    make("small", {}, costShows(mistake) ? `${moves} left you ${percent(after)}` : moves),
    " ",
  );
  return {
    name: at ? "Next mistake" : total > 1 ? `See ${total} mistakes` : "See the mistake",
    count: number - 1,
    words: [heading, line(why), line(advice, "advice")],
    pin: { sign: String(at + 1), kind: "mistake" },
    mistake,
  };
}
