// What a review has to say, a page at a time: the summary, a shuffle to save, each mistake, the moments, and the last win.

import { make } from "../frame/elements.js";
import { phrase } from "../frame/panel.js";
import { counted, t } from "../words/language.js";

/**
 * @typedef {object} Page
 * @property {string} name On the button that leads to it.
 * @property {number} count The moves made in the position that it is about.
 * @property {import("../frame/panel.js").Words} words
 * @property {{sign: string, kind: string}} [pin]
 * @property {NamedMistake} [mistake]
 * @property {string[]} [win] From there.
 * @property {Saving} [saving]
 */

export const SAVE_A_SHUFFLE = t("Save a shuffle");

/** @param {ReviewStep} review @param {number} length @returns {Page[]} */
export function pagesOf({ summary, mistakes, moments, last_chance: lastChance, saving, meaning }, length) {
  const lesson = mistakes.length
    ? phrase(t("To work on: {habit}.", { habit: mistakes[0].title }), "advice")
    : "";
  /** @type {Page[]} */
  const pages = [
    { name: t("Summary"), count: length, words: [phrase(summary), lesson, phrase(meaning, "aside")] },
    ...(saving ? [savingPage(saving)] : []),
    ...mistakes.map((mistake, at) => mistakePage(mistake, at, mistakes.length)),
    ...moments.map(({ moves_made: count, says }, at) => ({
      name:
        at || mistakes.length || saving
          ? t("Next")
          : moments.length > 1
            ? t("Key moments")
            : t("Where it turned"),
      count,
      words: [phrase(says)],
      pin: { sign: "", kind: "moment" },
    })),
  ];
  if (lastChance) {
    const { moves_made: count, says, win } = lastChance;
    const name = count === length ? t("A way to win") : t("The last chance");
    const words = [phrase(name, "title"), phrase(says)];
    pages.push({ name, count, words, win, pin: { sign: "", kind: "last-chance" } });
  }
  return pages;
}

/** @param {Saving} saving @returns {Page} */
const savingPage = (saving) => ({
  name: SAVE_A_SHUFFLE,
  count: saving.moves_made,
  words: [phrase(SAVE_A_SHUFFLE, "title"), phrase(saving.says)],
  pin: { sign: "", kind: "last-chance" },
  saving,
});

/** It leads to the habit's lesson, if the game has one. @param {string} habit @param {string} title */
function habitName(habit, title) {
  const named = { class: "habit", "data-habit": habit };
  if (!document.querySelector(`[data-lesson=${habit}]`)) return make("span", named, title);
  return make("a", { ...named, href: `?lesson=${habit}`, "data-leads-to": t("Lesson") }, title);
}

/** @param {NamedMistake} mistake @param {number} at @param {number} total @returns {Page} */
function mistakePage(mistake, at, total) {
  const { number, habit, title, why, advice } = mistake;
  const heading = make(
    "span",
    { class: "title" },
    habitName(habit, title),
    " ",
    make("small", {}, t("Move {number}", { number })),
    " ",
  );
  return {
    name: at ? t("Next mistake") : counted("See the mistake", "See {count} mistakes", total),
    count: number - 1,
    words: [heading, phrase(why), phrase(advice, "advice")],
    pin: { sign: String(at + 1), kind: "mistake" },
    mistake,
  };
}
