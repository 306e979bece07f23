// Geometry: from an arrangement in card widths to places in pixels.

export const CARD_HEIGHT = 1.4;
export const SMALL_CARD = 70; // Narrower than this, one large pip reads better than ten.
export const GAP = 0.1;
export const SIDESTEP = 0.4; // How much shows of a card in a fan that runs sideways.
const CAPTION = 0.2;
const LARGEST_CARD = 190;
const MOST_SPREAD = { x: 1.3, y: 1.3 };

/**
 * Fit the game to a board of this size.
 * @param {Arrangement[]} arrangements @param {number} width @param {number} height @param {boolean} mirror
 * @returns {{size: number, spots: Spot[], note: Box}} The card's width, each pile's place, and the note's.
 */
export function arrange(arrangements, width, height, mirror = false) {
  const sizes = arrangements.map((each) => Math.min(width / each.width, height / each.height, LARGEST_CARD));
  // The first is the handsomest, and worth slightly smaller cards.
  const choice = sizes.findIndex((size) => size >= 0.88 * Math.max(...sizes));
  const plan = mirror ? mirrored(arrangements[choice]) : arrangements[choice];
  const size = Math.max(1, Math.floor(sizes[choice]));
  const across = stretch(plan.width, 1, width / size, MOST_SPREAD.x);
  const down = stretch(plan.height, CARD_HEIGHT, height / size, MOST_SPREAD.y);
  // Fans that run down need the room more than the top margin does.
  if (plan.spots.some(([, , fan]) => fan === "down")) down.margin = Math.min(down.margin, 0.15);
  const places = plan.spots.map(([x, y]) =>
    cardAt(across.margin + x * across.scale, down.margin + y * down.scale),
  );
  const [x, noteWidth] = stretched(plan.note[0], plan.note[2], 1, across);
  const [y, noteHeight] = stretched(plan.note[1], plan.note[3], CARD_HEIGHT, down);
  const note = { x, y, width: noteWidth, height: noteHeight };
  const spots = plan.spots.map(([, , fan, shown], index) => {
    const here = places[index];
    const right = roomRight(here, [...places, note], width / size);
    const swept = fan === "right" ? { ...here, width: right + 1 } : here;
    const below = roomBelow(swept, [...places, note], height / size);
    const [room, depth] = fan === "right" ? [right, below - CAPTION] : [below, 0];
    return { ...inPixels(here, size), fan, shown, room: room * size, depth: depth * size };
  });
  return { size, spots, note: inPixels(note, size) };
}

/** @param {number} x @param {number} y @returns {Box} */
const cardAt = (x, y) => ({ x, y, width: 1, height: CARD_HEIGHT });

/** @param {Box} box @param {number} size @returns {Box} */
function inPixels(box, size) {
  const edges = [box.x, box.y, box.x + box.width, box.y + box.height];
  const [x, y, right, bottom] = edges.map((edge) => Math.round(edge * size));
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * The arrangement from right to left. A sideways fan moves as a block and still runs right, or it would hide its ranks.
 * @param {Arrangement} plan @returns {Arrangement}
 */
function mirrored(plan) {
  const places = plan.spots.map(([x, y]) => cardAt(x, y));
  /** @type {Arrangement["spots"]} */
  const spots = plan.spots.map(([x, y, fan, shown]) => {
    const room = fan === "right" ? roomRight(cardAt(x, y), places, plan.width) : 0;
    const length = shown ? Math.min(room, (shown - 1) * SIDESTEP) : room;
    return [plan.width - x - 1 - length, y, fan, shown];
  });
  const [x, y, width, height] = plan.note;
  return { ...plan, spots, note: [plan.width - x - width, y, width, height] };
}

/** How far piles move apart to fill the board. @param {number} planned @param {number} card @param {number} available @param {number} most */
function stretch(planned, card, available, most) {
  const scale = Math.min((available - card) / (planned - card), most);
  return { scale, margin: (available - card - (planned - card) * scale) / 2 };
}

/**
 * The start and length of a box once the piles have moved apart. Its far edge moves as a card's would.
 * @param {number} start @param {number} length @param {number} card @param {{scale: number, margin: number}} by
 */
function stretched(start, length, card, { scale, margin }) {
  const end = (start + length - card) * scale + card;
  const near = Math.max(0, Math.min(start * scale, end - length));
  return [margin + near, Math.max(length, end - near)];
}

/** How far a box can slide right before it meets another, or the edge. @param {Box} box @param {Box[]} others @param {number} edge */
function roomRight({ x, y, width, height }, others, edge) {
  const ahead = others.filter((other) => other.x > x && other.y < y + height && y < other.y + other.height);
  return Math.min(edge, ...ahead.map((other) => other.x - GAP)) - x - width;
}

/** @param {Box} box @param {Box[]} others @param {number} edge */
const roomBelow = (box, others, edge) => roomRight(transposed(box), others.map(transposed), edge);

/** @param {Box} box @returns {Box} */
const transposed = ({ x, y, width, height }) => ({ x: y, y: x, width: height, height: width });
