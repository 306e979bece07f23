// What a tap, a drop or a right click does. Nothing here touches the page or reads a clock.

import { lift, movable, pileNamed, targets, waysHome } from "./grips.js";

/** Two presses that begin within this many milliseconds are one double press. */
export const DOUBLE_TAP = 400;

/** @typedef {"choose" | "one-tap"} Way The two ways of playing: choose and then place, or one tap. */
/** @typedef {{pile: string, cards: number[]}} Chosen */
/** @typedef {{pile?: string, time?: number, moved: boolean}} LastTap */
/** @typedef {{way: Way, chosen: Chosen | null, last?: LastTap}} HandState */

/**
 * @typedef {object} Tap
 * @property {string} [pile] None for the felt.
 * @property {number} [card] None for a press on the whole pile, as by a key or a screen reader.
 * @property {boolean} [thin] Whether too little of the card shows to read it.
 * @property {number} [time] The event's own timestamp. A key gives none, so two keys are never a double tap.
 */

/**
 * A `refuse` has the moves that were tried, for the engine to name the rule that they break.
 * A `covered` is a tap on a card that cannot be picked up or read.
 * @typedef {{kind: "move", move: string} | {kind: "choose", chosen: Chosen} | {kind: "refuse", tried: string[]}
 *   | {kind: "covered", pile: string} | {kind: "let go"} | {kind: "nothing"}} Action
 */

/** @param {View} view @param {HandState} hand @param {Tap} tap @returns {Action} */
export function actionFor(view, hand, tap) {
  if (!tap.pile) return { kind: "let go" };
  const pile = pileNamed(view, tap.pile);
  const action = meaning(view, hand, tap, pile);
  const { last } = hand;
  const double =
    last?.pile === pile.name && (tap.time ?? Number.NaN) - (last.time ?? Number.NaN) < DOUBLE_TAP;
  if (!double) return action;
  const deals = action.kind === "move" && action.move === pile.tap;
  return (deals ? mayDealQuickly(view, pile, last) : !last.moved) ? action : { kind: "nothing" };
}

/** What the next tap needs to know of this one. @param {Tap} tap @param {Action} action @returns {LastTap} */
export const remembered = ({ pile, time }, { kind }) => ({ pile, time, moved: kind === "move" });

/** Putting chosen or dragged cards on a pile. @param {View} view @param {Chosen} chosen @param {string} to @returns {Action} */
export function placing(view, { pile, cards }, to) {
  const offered = targets(view, cards[0]);
  /** Empty foundations look alike, so any one stands for the card's own. @param {string} name */
  const vacant = (name) => pileNamed(view, name).role === "foundation" && !pileNamed(view, name).cards.length;
  const move = offered.get(vacant(to) ? ([...offered.keys()].find(vacant) ?? to) : to);
  if (move) return { kind: "move", move };
  if (view.deal && pileNamed(view, pile).tap && pileNamed(view, to).role === "waste")
    return { kind: "move", move: view.deal };
  const tried = pile + view.joiner + to;
  return { kind: "refuse", tried: view.runs ? cards.map(() => tried) : [`${tried}:${cards.length}`] };
}

/** A right click. A card that two foundations take is only chosen. @param {View} view @param {Chosen} chosen @returns {Action} */
export function homing(view, chosen) {
  const [move, other] = waysHome(view, chosen.cards[0]);
  return move && !other ? { kind: "move", move } : { kind: "choose", chosen };
}

/** What the tap does if it stands alone. @param {View} view @param {HandState} hand @param {Tap} tap @param {Pile} pile @returns {Action} */
function meaning(view, hand, tap, pile) {
  const { chosen } = hand;
  const cards = tap.thin ? [] : lift(pile, tap.card ?? usualGrip(view, pile, chosen));
  const covered = tap.card !== undefined && !cards.length;
  // Any part of a pile serves as a destination, but only its top card as a partner.
  const aimed = chosen && chosen.pile !== pile.name && !(covered && view.paired);
  const placed = aimed ? placing(view, chosen, pile.name) : undefined;
  // A deal would bury the waste's card, so it waits until the tap can mean nothing else.
  if (placed?.kind === "move" && placed.move !== view.deal) return placed;
  if (pile.tap) return onStock(view, pile, pile.tap, chosen);
  if (chosen && chosen.cards[0] === cards[0]) return onChosen(view, cards[0]);
  // With a card in hand, a tap on a foundation is a try at it, and not a wish to take its card back.
  if (placed && pile.role === "foundation") return placed;
  if (targets(view, cards[0]).size) return onMovable(view, hand, { pile: pile.name, cards });
  if (placed && !tap.thin) return placed;
  if (covered) return { kind: "covered", pile: pile.name };
  return cards.length ? { kind: "choose", chosen: { pile: pile.name, cards } } : { kind: "let go" };
}

/** The card by which a whole pile is taken: the longest run that moves as one, or else its top. @param {View} view @param {Pile} pile @param {Chosen | null} chosen */
function usualGrip(view, pile, chosen) {
  if (chosen?.pile === pile.name) return chosen.cards[0];
  return view.runs ? undefined : movable(view, pile)[0];
}

/** A second tap may be a change of mind, so it never builds. @param {View} view @param {number} card @returns {Action} */
function onChosen(view, card) {
  const move = view.taps[card];
  return move && (view.paired || waysHome(view, card).includes(move))
    ? { kind: "move", move }
    : { kind: "let go" };
}

/** @param {View} view @param {HandState} hand @param {Chosen} tapped @returns {Action} */
function onMovable(view, { way, chosen }, tapped) {
  const [card] = tapped.cards;
  const move = view.taps[card];
  const carried = view.last?.grips.some((grip) => grip.card === card);
  // While targets are lit, a tap on another card may be a miss, so it never plays.
  const plays = way === "one-tap" && !targets(view, chosen?.cards[0]).size && !carried;
  return move && plays ? { kind: "move", move } : { kind: "choose", chosen: tapped };
}

/** A stock whose card has a partner deals only at a second tap. @param {View} view @param {Pile} stock @param {string} deal @param {Chosen | null} chosen @returns {Action} */
function onStock(view, stock, deal, chosen) {
  const cards = lift(stock);
  if (chosen?.pile !== stock.name) {
    // While a pair is lit, the tap may be a miss, and a deal could bury the partner.
    if (view.paired && targets(view, chosen?.cards[0]).size) return { kind: "let go" };
    if (targets(view, cards[0]).size) return { kind: "choose", chosen: { pile: stock.name, cards } };
  }
  return view.deal ? { kind: "move", move: deal } : { kind: "refuse", tried: [deal] };
}

/** Only to a waste, with no pair to pass over or bury and no pass to use up, and not straight after another kind of move. @param {View} view @param {Pile} stock @param {LastTap} last */
function mayDealQuickly(view, stock, last) {
  const waste = view.piles.find(({ role }) => role === "waste");
  const pairs = view.legal.some(({ grips }) =>
    grips.some(({ to }) => to === stock.name || to === waste?.name),
  );
  return waste && !pairs && !view.optionsLeft.passes && (!last.moved || view.last?.move === stock.tap);
}
