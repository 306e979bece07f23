// What there is to play: puzzles, and lessons of a position and three puzzles each. An address names every one.

import { keepAsking, Refusal } from "../engine/transport.js";
import { findAll } from "../frame/elements.js";
import { SOLITAIRE } from "../play/solitaire.js";
import { placeNow, wayOn } from "../road/next-on-road.js";
import { ROAD } from "../road/signs.js";
import { spelt } from "../saves/merge.js";
import { puzzleProgress } from "../storage/puzzle-progress.js";
import { dayName, latestDay, today } from "../words/days.js";
import { t } from "../words/language.js";
import { SIZED_ROAD, sizeName, wayOf, wayTo } from "./onward.js";
import { stageOf } from "./stages.js";

/** @import { Progress } from "../storage/puzzle-progress.js" */
/** @typedef {{puzzle?: string, lesson?: string, step?: string}} Address As it stands after the `?`. */
/** @typedef {{name: string, title: string, words?: string, won?: string, guide?: string[][], position?: object}} Lesson */

/**
 * @typedef {object} Exercise
 * @property {Address} address
 * @property {View} view
 * @property {string} name Such as "Puzzle 12".
 * @property {string} title
 * @property {string} words What is said while it is being tried.
 * @property {string} won
 * @property {Step[]} line A win.
 * @property {string} [trick] A title that is kept back until the puzzle is solved or given up.
 * @property {string[]} [natural] Its last move tempts, and loses.
 * @property {Sentence} [why]
 * @property {{move: string, words: string}[]} [guide] The words for each move of the line.
 * @property {Partial<Progress>} earns
 * @property {Offer} [next]
 */

/** @typedef {Exercise & {following?: number}} Puzzle With the number of the next of its kind. */

const PUZZLES_IN_A_LESSON = 3;

/** @type {Lesson[]} */
export const lessons = findAll("[data-lesson]").map(({ dataset }) => ({
  name: dataset.lesson,
  ...JSON.parse(dataset.text ?? ""),
}));

/** @type {Promise<Answers["puzzles"]> | undefined} */
let listed;

/** The puzzles of a habit or a size, the easiest first. @param {string} name */
export async function puzzlesOf(name) {
  const size = SIZED_ROAD?.sizes.find(({ cards }) => sizeName(cards) === name);
  if (size) return size.numbers;
  listed ??= keepAsking("puzzles", { game: SOLITAIRE });
  return (await listed).habits.find(({ habit }) => habit === name)?.numbers ?? [];
}

/** Whether each step of a lesson is done: its own position, and then its puzzles. @param {string} name */
export async function stepsDone(name) {
  const numbers = (await puzzlesOf(name)).slice(0, PUZZLES_IN_A_LESSON);
  const progress = puzzleProgress(SOLITAIRE);
  return [progress.lessons.includes(name), ...numbers.map((number) => progress.solved.includes(number))];
}

/** @param {string} lesson @param {number} step Counted from 1. @returns {Address} */
export const stepAddress = (lesson, step) => (step > 1 ? { lesson, step: String(step) } : { lesson });

/** Throws a Refusal if the address names nothing. @param {Address} address @returns {Promise<Exercise>} */
export async function exerciseAt({ puzzle, lesson = "", step }) {
  if (puzzle === undefined) return lessonStep(lesson, Number(step ?? 1));
  if (puzzle === "today") return dailyPuzzle(today());
  if (/^\d{4}-\d\d-\d\d$/.test(puzzle)) return dailyPuzzle(puzzle);
  const exercise = await numbered(firstUnsolved(await puzzlesOf(puzzle)) ?? puzzle);
  return step === undefined ? exercise : oneOfThree(exercise, Number(step));
}

/** A short round of one habit's puzzles, which then leads back to play. @param {Puzzle} puzzle @param {number} step @returns {Promise<Exercise>} */
async function oneOfThree(puzzle, step) {
  if (![1, 2, 3].includes(step)) throw new Refusal({ error: t("That lesson has no such step.") });
  const following = { puzzle: String(puzzle.following), step: String(step + 1) };
  return {
    ...puzzle,
    address: { ...puzzle.address, step: String(step) },
    name: t("Puzzle {number} of {all}", { number: step, all: PUZZLES_IN_A_LESSON }),
    next: step < PUZZLES_IN_A_LESSON ? wayTo(t("Next puzzle"), following) : await afterStudy(puzzle),
  };
}

/** The road's next step, once this exercise is done. @param {Pick<Exercise, "earns" | "next">} exercise */
const afterStudy = async ({ earns, next }) =>
  ROAD ? wayOn(ROAD, await placeNow(ROAD, { ...earns, at: Date.now() })) : next;

/** @param {number[]} numbers @returns {number | undefined} */
function firstUnsolved(numbers) {
  const { solved } = puzzleProgress(SOLITAIRE);
  return numbers.find((number) => !solved.includes(number)) ?? numbers[0];
}

/** @param {View} view */
const goalOf = ({ paired }) => (paired ? t("Pair off every card.") : t("Get every card home."));

/** The way to the road's next stage, if solving this puzzle leads there. @param {number} number */
function stageEarned(number) {
  if (!SIZED_ROAD) return undefined;
  const before = stageOf(SIZED_ROAD, puzzleProgress(SOLITAIRE));
  const after = stageOf(SIZED_ROAD, puzzleProgress(SOLITAIRE, { solved: [number] }));
  return spelt(before) === spelt(after) ? undefined : wayOf(after);
}

/** @param {object} question @returns {Promise<Puzzle>} */
async function fetchPuzzle(question) {
  const { puzzle, ...view } = await keepAsking("puzzle", { game: SOLITAIRE, ...question });
  const { habit, advice } = puzzle;
  const number = puzzle.number ?? 0; // A lesson's own position has none.
  const numbers =
    SIZED_ROAD?.sizes.find((size) => size.numbers.includes(number))?.numbers ?? (await puzzlesOf(habit));
  const at = numbers.indexOf(number);
  const following = firstUnsolved([...numbers.slice(at + 1), ...numbers.slice(0, at)]);
  return {
    ...puzzle,
    address: { puzzle: String(number) },
    view,
    name: t("Puzzle {number}", { number }),
    words: `${goalOf(view)} ${advice}`,
    won: advice,
    earns: { solved: [number] },
    following,
    next:
      stageEarned(number) ?? (following ? wayTo(t("Next puzzle"), { puzzle: String(following) }) : undefined),
  };
}

/** @param {number | string} number */
const numbered = (number) => fetchPuzzle({ number });

/** @param {string} day @returns {Promise<Exercise>} */
async function dailyPuzzle(day) {
  const puzzle = await fetchPuzzle({ day });
  if (day > latestDay())
    throw new Refusal({ error: t("The puzzle for {day} is not out yet.", { day: dayName(day) }) });
  return {
    ...puzzle,
    // The address names the day, so that neither midnight nor a friend's time zone changes the puzzle.
    address: { puzzle: day },
    name: t("Puzzle of {day}", { day: dayName(day) }),
    title: t("Find the win"),
    words: `${goalOf(puzzle.view)} ${t("A natural move loses, so look before you play.")}`,
    trick: puzzle.title,
    earns: { ...puzzle.earns, days: [day] },
  };
}

/** @param {string} name @param {number} step @returns {Promise<Exercise>} */
async function lessonStep(name, step) {
  const at = lessons.findIndex((lesson) => lesson.name === name);
  if (at < 0) throw new Refusal({ error: t("No lesson has that name.") });
  const lesson = lessons[at];
  const numbers = (await puzzlesOf(name)).slice(0, PUZZLES_IN_A_LESSON);
  if (step !== 1 && !numbers[step - 2]) throw new Refusal({ error: t("That lesson has no such step.") });
  const next = numbers[step - 1]
    ? wayTo(step > 1 ? t("Next puzzle") : t("Try a puzzle"), stepAddress(name, step + 1))
    : undefined;
  const address = stepAddress(name, step);
  if (step > 1) {
    const label = t("Lesson {lesson} · puzzle {number} of {all}", {
      lesson: at + 1,
      number: step - 1,
      all: numbers.length,
    });
    const puzzle = await numbered(numbers[step - 2]);
    return { ...puzzle, address, name: label, next: next ?? (await afterStudy(puzzle)) };
  }
  const own = lesson.guide ? await guided(lesson, lesson.guide) : await fetchPuzzle({ lesson: name });
  const label =
    lessons.length > 1 ? t("Lesson {number} of {all}", { number: at + 1, all: lessons.length }) : t("Lesson");
  const earns = { lessons: [name] };
  return {
    ...own,
    words: "",
    ...lesson,
    address,
    guide: own.guide,
    name: label,
    earns,
    next: next ?? (await afterStudy({ earns })),
  };
}

/** @param {Lesson} lesson @param {string[][]} steps */
async function guided({ position, won = "" }, steps) {
  const guide = steps.flatMap(([moves, words]) => moves.split(" ").map((move) => ({ move, words })));
  const view = await keepAsking("view", { game: SOLITAIRE, ...position });
  return { view, won, guide, line: guide };
}
