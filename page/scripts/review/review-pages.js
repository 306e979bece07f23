// What a review has to say, a page at a time: the summary, a shuffle to save, each mistake, the moments, and the last win.

import { make } from "../frame/elements.js";
import { phrase } from "../frame/panel.js";
import { counted, t } from "../words/language.js";

/**
 * @typedef {object} Page
 * @property {string} name On the button that leads to it.
 * @property {number} count The moves made in the position that it is about.
 * @property {import("../frame/panel.js").Words} words
 * @property {Omit<import("./graph.js").Pin, "count">} [pin]
 * @property {boolean} [solved] A try at it has succeeded.
 * @property {NamedMistake} [mistake]
 * @property {string[]} [win] From there.
 * @property {Saving} [saving]
 */

export const SAVE_A_SHUFFLE = t("Save a shuffle");

/** @param {ReviewStep} review @param {View} view At the game's end. @returns {Page[]} */
export function pagesOf(review, { record, paired }) {
  const { summary, mistakes, moments, last_chance: lastChance, saving, meaning, exact } = review;
  const { length } = record.moves;
  // The loss's sheet may have said that always pairing wins, which is hindsight.
  const caveat = (/** @type {NamedMistake} */ { number }) =>
    paired && !exact.includes(number - 1)
      ? t("The chances do not know the cards to come, so they can be low in a deal that could be won.")
      : "";
  const lesson = mistakes.length
    ? phrase(t("To work on: {habit}.", { habit: mistakes[0].title }), "advice")
    : "";
  /** @type {Page[]} */
  const pages = [
    { name: t("Summary"), count: length, words: [phrase(summary), lesson, phrase(meaning, "aside")] },
    ...(saving ? [savingPage(saving)] : []),
    ...mistakes.map((mistake, at) => mistakePage(mistake, at, mistakes.length, caveat(mistake))),
    ...moments.map(({ moves_made: count, says }, at) => ({
      name:
        at || mistakes.length || saving
          ? t("Next")
          : moments.length > 1
            ? t("Key moments")
            : t("Where it turned"),
      count,
      words: [phrase(says)],
      pin: { sign: "", kind: "moment", name: t("Key moment") },
    })),
  ];
  if (lastChance) {
    const { moves_made: count, says, win } = lastChance;
    const name = count === length ? t("A way to win") : t("The last chance");
    const words = [phrase(name, "title"), phrase(says)];
    pages.push({ name, count, words, win, pin: { sign: "", kind: "last-chance", name } });
  }
  return pages;
}

/** @param {Saving} saving @returns {Page} */
const savingPage = (saving) => ({
  name: SAVE_A_SHUFFLE,
  count: saving.moves_made,
  words: [phrase(SAVE_A_SHUFFLE, "title"), phrase(saving.says)],
  pin: { sign: "", kind: "last-chance", name: SAVE_A_SHUFFLE },
  saving,
});

/** @param {string} habit */
export const hasLesson = (habit) => Boolean(document.querySelector(`[data-lesson=${habit}]`));

/** Tick a page's heading and its pin. @param {Page} page */
export function markSolved(page) {
  const [heading] = page.words;
  if (!page.pin || typeof heading === "string") return;
  heading.querySelector("small")?.remove();
  heading.append(make("small", { class: "found" }, `✓ ${t("Solved")}`));
  Object.assign(page, { solved: true, pin: { kind: "solved", sign: "✓", name: t("Solved") } });
}

/** It leads to the habit's lesson, if the game has one. @param {string} habit @param {string} title */
function habitName(habit, title) {
  const named = { class: "habit", "data-habit": habit };
  if (!hasLesson(habit)) return make("span", named, title);
  return make("a", { ...named, href: `?lesson=${habit}`, "data-leads-to": t("Lesson") }, title);
}

/** @param {NamedMistake} mistake @param {number} at @param {number} total @param {string} caveat @returns {Page} */
function mistakePage(mistake, at, total, caveat) {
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
    words: [heading, phrase(why), phrase(advice, "advice"), phrase(caveat, "aside")],
    pin: { sign: String(at + 1), kind: "mistake", name: t("Mistake") },
    mistake,
  };
}
