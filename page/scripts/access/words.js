// The table in words. All of it comes from views, which have no face for a card that is face down.

import { marksOn } from "../aids/answers.js";
import { sentence } from "../aids/show-move.js";
import { surfacing } from "../aids/shuffle-preview.js";
import { showsCount } from "../board/table.js";
import { pileNamed, targets } from "../hand/grips.js";
import { RANK_WORDS, spoken } from "../words/card-names.js";
import { madeOf, moveCount, shufflesLeft } from "../words/counts.js";
import { counted, listed, t, term } from "../words/language.js";

const MARK_WORDS = { needed: term("card", "needed"), blocked: term("card", "blocked") };

/** @param {Card} card */
const cardName = ([, face]) => (face ? spoken(face)[""] : t("a face-down card"));

/** @param {number} count */
const cardCount = (count) => counted("{count} card", "{count} cards", count);

/** @param {string[]} parts */
const sentences = (parts) => parts.filter(Boolean).map(sentence).join(" ");

/** @param {View} view @param {Pile} pile @param {string} state In the name, since older VoiceOver reads no description. */
export function pileName({ note }, pile, state) {
  const top = pile.cards.at(-1);
  const showing = !top ? t("empty") : top[1] ? t("{card} on top", { card: spoken(top[1]) }) : t("face down");
  const count = cardCount(pile.cards.length);
  // Voice control needs the name to begin as the caption does.
  const cards = showsCount(pile) ? [count, top && showing] : [showing, top && count];
  const answers = [pile.remark, ...markedCards(pile), note?.about === pile.role && note.spoken];
  return [pile.label, ...cards, state, ...answers].filter(Boolean).join(", ");
}

/** Each needed card and how deep it lies, and how many cards are blocked. @param {Pile} pile */
function markedCards(pile) {
  const marks = marksOn(pile);
  const needed = [...pile.cards].reverse().flatMap(([id, face], depth) => {
    if (!face || marks[id] !== "needed") return [];
    if (!depth) return t("top card needed");
    return counted("{card} needed under {count} card", "{card} needed under {count} cards", depth, {
      card: spoken(face),
    });
  });
  const blocked = Object.values(marks).filter((mark) => mark === "blocked").length;
  return blocked ? [...needed, counted("{count} blocked", "{count} blocked", blocked)] : needed;
}

/** @param {Pile} pile */
export function pileContents(pile) {
  const { forms, cards, remark } = pile;
  const marks = marksOn(pile);
  const names = cards
    .filter(([, face]) => face)
    .map((card) => (marks[card[0]] ? `${cardName(card)} (${MARK_WORDS[marks[card[0]]]})` : cardName(card)))
    .reverse();
  const down = cards.length - names.length;
  if (down) names.push(counted("{count} card face down", "{count} cards face down", down));
  const slots = { pile: forms, cards: listed(names, "unit") };
  return sentences([
    cards.length ? t("{pile}, from the top: {cards}", slots) : t("{pile} is empty", slots),
    remark,
  ]);
}

/** The empty string if there is no shuffle to foresee. @param {View} view */
export function shuffleOutcome(view) {
  const ids = surfacing(view);
  const tops = view.piles.flatMap(({ forms, cards }) =>
    cards.flatMap(([id, face]) =>
      face && ids.includes(id) ? t("{card} in {pile}", { card: spoken(face), pile: forms }) : [],
    ),
  );
  return tops.length ? t("A shuffle would bring up {cards}.", { cards: listed(tops) }) : "";
}

/** Where a suit's face-up cards lie, pile by pile. A foundation's top card tells the rest. @param {View} view @param {string} suit */
export function suitPlaces({ piles }, suit) {
  const places = piles.map(({ label, role, cards }) => {
    const fromTop = cards.slice(role === "foundation" ? -1 : 0).reverse();
    const found = fromTop.flatMap(([, face], depth) => {
      if (!face || face[1] !== suit) return [];
      const slots = { card: spoken(face) };
      if (!depth) return t("{card} on top", slots);
      return counted("{card} under {count} card", "{card} under {count} cards", depth, slots);
    });
    return found.length ? t("{label}: {value}", { label, value: found.join(", ") }) : "";
  });
  return sentences(places);
}

/** The board's note, the pairs made, every pile, and what a shuffle would do. @param {View} view */
export function wholeTable(view) {
  const { note, paired, score, piles } = view;
  const pairs = paired ? madeOf(score.made, score) : "";
  return [sentences([note?.spoken ?? "", pairs]), ...piles.map(pileContents), shuffleOutcome(view)].filter(
    Boolean,
  );
}

/** @param {string} moved @param {number} count The cards that go together. */
const asRun = (moved, count) => (count > 1 ? t("{moved}, a run of {count}", { moved, count }) : moved);

/** @param {Move} move */
export const moveName = ({ label, grips, landings }) =>
  asRun(label, grips.length === 1 ? landings.length : 1);

/** @param {View} view */
export const movesOnOffer = ({ legal }) => sentences([moveCount(legal.length), ...legal.map(moveName)]);

/** @param {View} view @param {{pile: string, cards: number[]}} chosen */
export function inHand(view, { pile, cards }) {
  const [, face] = pileNamed(view, pile).cards[pileNamed(view, pile).cards.length - cards.length];
  const places = [...targets(view, cards[0]).keys()].map((name) => pileNamed(view, name).label);
  const slots = {
    piles: listed(places, "disjunction"),
  };
  const where = view.paired ? t("it pairs with {piles}", slots) : t("it goes to {piles}", slots);
  return sentences([
    asRun(t("picked up {card}", { card: spoken(face ?? "") }), cards.length),
    places.length ? where : t("it has nowhere to go"),
  ]);
}

/** All that has happened between two views. @param {View} before @param {View} view @param {Cause} cause */
export function news(before, view, cause) {
  const outcome = { playing: "", won: t("You won"), lost: t("no moves left: this game is lost") }[
    view.status
  ];
  const count = view.record.moves.length;
  const step = count - before.record.moves.length;
  const shuffles =
    view.shuffles?.left === before.shuffles?.left ? "" : shufflesLeft(view.shuffles?.left ?? 0);
  if (cause === "deal" || cause === "resume") {
    const opening = cause === "deal" ? t("new deal") : t("game resumed at move {number}", { number: count });
    return sentences([
      opening,
      outcome || counted("{count} move available", "{count} moves available", view.legal.length),
    ]);
  }
  if (cause === "finish")
    return sentences([
      counted("finished in {count} more move", "finished in {count} more moves", step),
      outcome,
    ]);
  if (cause === "undo" && step === -1 && before.last) {
    return sentences([
      t("undone: {move}", { move: moveName(before.last) }),
      shuffles,
      ...newTops(before, view, []),
    ]);
  }
  if (!view.last || !["move", "redo"].includes(cause) || step < 0)
    return sentences([count ? t("at move {number}", { number: count }) : t("At the start"), outcome]);
  const [played] = view.last.steps;
  const name = moveName(view.last);
  const move = step > 1 ? t("{move}, the last of {count}", { move: name, count: step }) : name;
  const finishedRun = view.piles.some(
    ({ role, cards }, at) =>
      role === "foundation" && cards.length - before.piles[at].cards.length >= RANK_WORDS.length,
  );
  return sentences([
    cause === "redo" ? t("redone: {move}", { move }) : move,
    shuffles,
    finishedRun ? t("a finished run leaves the table") : "",
    ...newTops(before, view, view.last.grips.length ? played : []),
    outcome,
  ]);
}

/** Each pile whose top has changed. @param {View} before @param {View} view @param {number[]} told Cards named already. */
function newTops(before, view, told) {
  return view.piles.map(({ forms: pile, cards }, index) => {
    const old = before.piles[index].cards;
    const top = cards.at(-1);
    if (!top) return old.length ? t("{pile} is empty", { pile }) : "";
    if (told.includes(top[0]) || String(top) === String(old.at(-1))) return "";
    const was = old.find(([id]) => id === top[0]);
    if (!top[1])
      return was
        ? ""
        : counted("{pile} has {count} card, face down", "{pile} has {count} cards, face down", cards.length, {
            pile,
          });
    const slots = { pile, card: spoken(top[1]) };
    if (!was) return t("{pile} gets {card}", slots);
    return was[1] ? t("{pile} shows {card}", slots) : t("{pile} turns up {card}", slots);
  });
}
