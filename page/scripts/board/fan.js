// How a pile's cards lie in the room that it has. Lengths are in card widths unless they say otherwise.

import { CARD_HEIGHT, GAP, SIDESTEP, SMALL_CARD } from "./layout.js";

/**
 * Where a card lies, in pixels from its pile's corner. Its face is flattened by `squash` to fit a narrow strip.
 * It is `thin` if too little of it shows to be read.
 * @typedef {Point & {folded?: boolean, squash?: number, thin?: boolean}} Offset
 */

// How much shows of a covered card. A face has nothing but its rank and suit in the top STRIP.
const STRIP = 0.33;
const LARGE_STRIP = 0.46; // The same in large print.
const WIDEST_STRIP = 0.55; // Any more would show a part of a small face's picture.
const READABLE = { down: 0.28, right: 0.32 };
const READABLE_PIXELS = 20; // On a large card, a strip this wide is enough.
const SLIVER = 0.05; // The least that shows of a face-down card.
const FOLD = 0.17; // What the whole middle of a folded run takes.
const LONGEST_FOLD = 11; // Any longer, and a run's ends would not say what lies between them.
// Cards open out while a pile of this many would still fit. A full face gains less by it, and shows cut pips.
const USUAL_LENGTH = { small: 8, full: 14 };

/**
 * How much shows of a covered card where it has room. It is the same in every pile, so that their ranks lie in rows.
 * @param {Spot[]} spots @param {number} size
 */
export function openStrip(spots, size) {
  const rooms = spots.flatMap(({ fan, room }) => (fan === "down" ? room : []));
  return Math.min(
    WIDEST_STRIP,
    Math.min(...rooms) / size / USUAL_LENGTH[size < SMALL_CARD ? "small" : "full"],
  );
}

/**
 * Where each card of a pile lies.
 * @param {Card[]} cards @param {Spot} spot @param {number} size @param {boolean} [large] For large print.
 * @param {number} [open] From `openStrip`.
 * @returns {Offset[]}
 */
export function fan(cards, spot, size, large, open = 0) {
  // A thick pile's top is drawn a few pixels higher, but never past the felt's margin.
  if (spot.fan === "none")
    return cards.map((_, at) => ({ x: 0, y: -Math.min(Math.floor(at / 8) * Math.ceil(size / 100), 6) }));
  const down = spot.fan === "down";
  const offsets = down
    ? fanDown(cards, spot, size, large ? LARGE_STRIP : STRIP, open)
    : fanRight(cards, spot, size);
  const least = Math.min(Math.floor(READABLE[down ? "down" : "right"] * size), READABLE_PIXELS);
  return offsets.map((offset, at) => {
    const next = offsets[at + 1];
    if (!next || !cards[at][1] || spot.shown) return offset;
    return { ...offset, thin: Math.max(next.x - offset.x, next.y - offset.y) < least };
  });
}

/**
 * The spots once long piles have borrowed room. One that would be crowded rises, though never above the highest fan,
 * and pushes a short pile below it out of its way. A fan that trails left starts where its first card lies.
 * @param {Spot[]} planned @param {{cards: Card[]}[]} piles @param {number} size @returns {Spot[]}
 */
export function shareRoom(planned, piles, size) {
  const spots = planned.map((spot) => ({ ...spot }));
  const top = Math.min(...spots.flatMap(({ fan, y }) => (fan === "down" ? y : [])));
  const spare = (/** @type {Spot} */ spot) => {
    const covered = piles[spots.indexOf(spot)].cards.slice(0, -1);
    return spot.room - size * sum(covered.map(([, face]) => (face ? READABLE.down : SLIVER)));
  };
  /** Move a pile down, or up, and hand the difference to the one above. @param {Spot} spot @param {number} by @param {Spot} [above] */
  const slide = (spot, by, above) => {
    spot.y += by;
    spot.room -= by;
    if (above) above.room += by;
  };
  for (const spot of spots) {
    if (spot.fan === "left")
      spot.x -= fanRight(piles[spots.indexOf(spot)].cards, spot, spot.size).at(-1)?.x ?? 0;
    const lack = Math.ceil(-spare(spot));
    if (spot.fan !== "down" || lack <= 0) continue;
    const column = spots.filter(({ x }) => Math.abs(x - spot.x) < size).sort((a, b) => a.y - b.y);
    const [above, below] = [-1, 1].map((way) => column[column.indexOf(spot) + way]);
    const lent = (/** @type {Spot} */ other) =>
      other.fan === "down" ? Math.max(0, Math.floor(spare(other))) : 0;
    const rise = Math.min(lack, above ? lent(above) : spot.y - top);
    slide(spot, -rise, above);
    if (below) slide(below, Math.min(lack - rise, lent(below)), spot);
  }
  return spots;
}

/** A long pile closes up, then squeezes its face-down cards, then the middles of runs, then every card. @param {Card[]} cards @param {Spot} spot @param {number} size @param {number} strip @param {number} open */
function fanDown(cards, spot, size, strip, open) {
  const room = Math.max(0, spot.room) / size;
  const covered = cards.slice(0, -1);
  const least = covered.map(([, face]) => (face ? READABLE.down : SLIVER));
  const usual = covered.map(([, face]) => (face ? strip : strip / 2));
  const folded = new Set();
  for (const middle of runMiddles(cards)) {
    if (sum(least) <= room) break;
    for (const at of middle) {
      usual[at] = least[at] = FOLD / middle.length;
      folded.add(at);
    }
  }
  const backsFirst = covered.map(([, face], at) => (face ? usual[at] : least[at]));
  const opened = usual.map((step) => step * Math.max(1, open / strip));
  const floors = [usual, backsFirst, least, least.map(() => 0)];
  const steps = floors.reduce((steps, floor) => squeeze(steps, floor, room), opened);
  return cards.map((_, at) => ({
    x: 0,
    y: Math.round(sum(steps.slice(0, at)) * size),
    folded: folded.has(at),
    squash: covered[at]?.[1] ? Math.min(1, steps[at] / strip) : 1,
  }));
}

/** Shrink the steps evenly until they fit, but none past its floor. @param {number[]} steps @param {number[]} floor @param {number} room */
function squeeze(steps, floor, room) {
  const excess = sum(steps) - room;
  const slack = sum(steps) - sum(floor);
  if (excess <= 0 || slack <= 0) return steps;
  return steps.map((step, at) => step - (step - floor[at]) * Math.min(1, excess / slack));
}

/** The cards inside each run, which its two ends imply, longest run first. @param {Card[]} cards */
function runMiddles(cards) {
  /** @type {number[][]} */
  const middles = [];
  for (let at = 1; at < cards.length - 1; at++) {
    if (!withinRun(cards, at)) continue;
    const last = middles.at(-1);
    if (last?.at(-1) !== at - 1) middles.push([at]);
    else if (last.length < LONGEST_FOLD) last.push(at);
  }
  return middles.sort((a, b) => b.length - a.length);
}

/** Whether a card can be told from its neighbours, as a 6♥ between 7♥ and 5♥. @param {Card[]} cards @param {number} at */
function withinRun(cards, at) {
  const faces = cards.slice(at - 1, at + 2).map(([, face]) => face);
  if (!faces.every((face) => face && face[1] === faces[1]?.[1])) return false;
  const run = faces.map((face) => face?.[0]).join("");
  return "KA23456789TJQKA AKQJT98765432AK".includes(run);
}

/** The top few cards: as many as it is told to show, or else as many as can be read. @param {Card[]} cards @param {Spot} spot @param {number} size */
function fanRight(cards, spot, size) {
  const room = Math.max(0, spot.room) / size;
  const most = spot.shown || 1 + Math.floor(room / READABLE.right);
  const step = Math.min(SIDESTEP, room / Math.max(1, most - 1));
  const buried = Math.max(0, cards.length - most);
  return cards.map((_, at) => ({ x: Math.round(Math.max(0, at - buried) * step * size), y: 0 }));
}

/**
 * A pile laid out in as many columns as it takes to read it, over its own place and inside the board.
 * @param {number} count @param {Point} spot @param {number} size @param {number} width @param {number} height
 * @param {boolean} [large] For large print.
 * @returns {{size: number, box: Box, offsets: Point[]}} The cards' width, which is smaller if it has to be.
 */
export function spreadOut(count, spot, size, width, height, large) {
  const [gap, step] = [GAP, large ? LARGE_STRIP : STRIP].map((length) => Math.ceil(length * size));
  const ends = size * CARD_HEIGHT + 2 * gap;
  const columns = Math.ceil(count / Math.max(1, 1 + Math.floor((height - ends) / step)));
  const rows = Math.ceil(count / columns);
  const [wide, tall] = [gap + columns * (size + gap), ends + (rows - 1) * step];
  if (wide > width && size > 1) return spreadOut(count, spot, size - 1, width, height, large);
  const [x, y] = [Math.min(spot.x - gap, width - wide), Math.min(spot.y - gap, height - tall)];
  const offsets = Array.from({ length: count }, (_, at) => ({
    x: gap + Math.floor(at / rows) * (size + gap),
    y: gap + (at % rows) * step,
  }));
  return { size, box: { x: Math.max(0, x), y: Math.max(0, y), width: wide, height: tall }, offsets };
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
