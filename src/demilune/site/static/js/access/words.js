// The table in words. All of it comes from views, which have no face for a card that is face down.

import { marksOn } from "../board/answers.js";
import { pileNamed, targets } from "../board/grips.js";
import { sentence } from "../board/show-move.js";
import { surfacing } from "../board/shuffle-preview.js";
import { showsCount } from "../board/table.js";
import { plural } from "../page.js";
import { RANK_WORDS, spoken } from "./card-names.js";

/** @param {Card} card */
const cardName = ([, face]) => (face ? spoken(face) : "a face-down card");

/** @param {string[]} parts */
const sentences = (parts) => parts.filter(Boolean).map(sentence).join(" ");

/** @param {View} view @param {Pile} pile @param {string} state In the name, since older VoiceOver reads no description. */
export function pileName({ note }, pile, state) {
  const top = pile.cards.at(-1);
  const showing = !top ? "empty" : top[1] ? `${cardName(top)} on top` : "face down";
  const count = plural(pile.cards.length, "card");
  // Voice control needs the name to begin as the caption does.
  const cards = showsCount(pile) ? [count, top && showing] : [showing, top && count];
  const answers = [pile.remark, ...markedCards(pile), note?.about === pile.role && note.spoken];
  return [pile.label, ...cards, state, ...answers].filter(Boolean).join(", ");
}

/** Each needed card and how deep it lies, and how many cards are blocked. @param {Pile} pile */
function markedCards(pile) {
  const marks = marksOn(pile);
  const needed = [...pile.cards].reverse().flatMap((card, depth) => {
    if (marks[card[0]] !== "needed") return [];
    return depth ? `${cardName(card)} needed under ${plural(depth, "card")}` : "top card needed";
  });
  const blocked = Object.values(marks).filter((mark) => mark === "blocked").length;
  return blocked ? [...needed, `${blocked} blocked`] : needed;
}

/** @param {Pile} pile */
export function pileContents(pile) {
  const { label, cards, remark } = pile;
  const marks = marksOn(pile);
  const names = cards
    .filter(([, face]) => face)
    .map((card) => (marks[card[0]] ? `${cardName(card)} (${marks[card[0]]})` : cardName(card)))
    .reverse();
  if (names.length < cards.length) names.push(`${plural(cards.length - names.length, "card")} face down`);
  return sentences([
    cards.length ? `${label}, from the top: ${names.join(", ")}` : `${label} is empty`,
    remark,
  ]);
}

/** The empty string if there is no shuffle to foresee. @param {View} view */
function shuffleOutcome(view) {
  const ids = surfacing(view);
  const tops = view.piles.flatMap(({ label, cards }) =>
    cards.filter(([id]) => ids.includes(id)).map((card) => `${cardName(card)} in ${label}`),
  );
  return tops.length ? `A shuffle would bring up ${tops.join(", ")}.` : "";
}

/** The board's note, the pairs made, every pile, and what a shuffle would do. @param {View} view */
export function wholeTable(view) {
  const { note, paired, score, piles } = view;
  const pairs = paired ? `${score.made} of ${score.of} ${score.unit}` : "";
  return [sentences([note?.spoken ?? "", pairs]), ...piles.map(pileContents), shuffleOutcome(view)].filter(
    Boolean,
  );
}

/** @param {Move} move */
export const moveName = ({ label, grips, landings }) =>
  grips.length === 1 && landings.length > 1 ? `${label}, a run of ${landings.length}` : label;

/** @param {View} view */
export const movesOnOffer = ({ legal }) => sentences([plural(legal.length, "move"), ...legal.map(moveName)]);

/** @param {View} view @param {{pile: string, cards: number[]}} chosen */
export function inHand(view, { pile, cards }) {
  const lowest = pileNamed(view, pile).cards[pileNamed(view, pile).cards.length - cards.length];
  const places = [...targets(view, cards[0]).keys()].map((name) => pileNamed(view, name).label);
  const verb = view.joiner === "+" ? "pairs with" : "goes to";
  return sentences([
    `picked up ${cardName(lowest)}${cards.length > 1 ? `, a run of ${cards.length}` : ""}`,
    places.length ? `it ${verb} ${places.join(" or ")}` : "it has nowhere to go",
  ]);
}

/** All that has happened between two views. @param {View} before @param {View} view @param {Cause} cause */
export function news(before, view, cause) {
  const outcome = { playing: "", won: "you won", lost: "no moves left: this game is lost" }[view.status];
  const count = view.record.moves.length;
  const step = count - before.record.moves.length;
  const shuffles = view.shuffles === before.shuffles ? "" : `${plural(view.shuffles ?? 0, "shuffle")} left`;
  if (cause === "deal" || cause === "resume") {
    const opening = cause === "deal" ? "new deal" : `game resumed at move ${count}`;
    return sentences([opening, outcome || `${plural(view.legal.length, "move")} available`]);
  }
  if (cause === "finish") return sentences([`finished in ${plural(step, "more move")}`, outcome]);
  if (cause === "undo" && step === -1 && before.last) {
    return sentences([`undone: ${moveName(before.last)}`, shuffles, ...newTops(before, view, [])]);
  }
  if (!view.last || !["move", "redo"].includes(cause) || step < 0)
    return sentences([count ? `at move ${count}` : "at the start", outcome]);
  const [played] = view.last.steps;
  const made =
    (cause === "redo" ? "redone: " : "") + moveName(view.last) + (step > 1 ? `, the last of ${step}` : "");
  const finishedRun = view.piles.some(
    ({ role, cards }, at) =>
      role === "foundation" && cards.length - before.piles[at].cards.length >= RANK_WORDS.length,
  );
  return sentences([
    made,
    shuffles,
    finishedRun ? "a finished run leaves the table" : "",
    ...newTops(before, view, view.last.grips.length ? played : []),
    outcome,
  ]);
}

/** Each pile whose top has changed. @param {View} before @param {View} view @param {number[]} told Cards named already. */
function newTops(before, view, told) {
  return view.piles.map(({ label, cards }, index) => {
    const old = before.piles[index].cards;
    const top = cards.at(-1);
    if (!top) return old.length ? `${label} is empty` : "";
    if (told.includes(top[0]) || String(top) === String(old.at(-1))) return "";
    const was = old.find(([id]) => id === top[0]);
    if (!top[1]) return was ? "" : `${label} has ${plural(cards.length, "card")}, face down`;
    return `${label} ${was ? (was[1] ? "shows" : "turns up") : "gets"} ${cardName(top)}`;
  });
}
