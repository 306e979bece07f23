// Geometry: from an arrangement in card widths to places in pixels.

export const CARD_HEIGHT = 1.4;
export const SMALL_CARD = 70; // Narrower than this, one large pip reads better than ten.
export const GAP = 0.1;
export const SIDESTEP = 0.4; // How much shows of a card in a fan that runs sideways.
const LARGEST_CARD = 190;
const FINGER = 44; // Rows close up, where they can, before cards get narrower than this.
const HEADROOM = 0.2; // The most felt that is left above a table whose columns run to its foot.
const MOST_SPREAD = { squared: 1.1, fanned: 1.3 }; // Rows move further apart if fans can use the room.

/** @typedef {{scale: number, margin: number}} Stretch */

/** @type {Spot} Where a pile goes that the arrangement leaves out. */
const OFF_TABLE = { x: -9999, y: 0, fan: "none", shown: 0, size: 1, room: 0, absent: true };

/**
 * Fit the game to a board of this size.
 * @param {Arrangement[]} arrangements @param {number} width @param {number} height
 * @param {number} usualWidth The width for which to choose the arrangement.
 * @returns {{size: number, spots: Spot[], note: Box | null, bar: Box | null}} The card's width, and each thing's place.
 */
export function arrange(arrangements, width, height, usualWidth = width) {
  /** @param {Arrangement} plan @param {number} room */
  function sizeIn(plan, room) {
    const closedUp = Math.min(height / plan.shortest, FINGER);
    const largest = LARGEST_CARD / greatestScale(plan);
    return Math.min(room / plan.width, Math.max(height / plan.height, closedUp), largest);
  }
  const sizes = arrangements.map((plan) => sizeIn(plan, usualWidth) * greatestScale(plan));
  // The first arrangement looks best, so it wins even with slightly smaller cards.
  const choice = sizes.findIndex((size) => size >= 0.88 * Math.max(...sizes));
  const plan = arrangements[choice];
  const size = Math.max(1, Math.floor(sizeIn(plan, width)));
  const across = stretch(plan.width, 1, width / size, MOST_SPREAD.squared);
  const down = stretchDown(plan, height / size);
  const places = plan.spots.map(
    (spot) =>
      spot && cardAt(across.margin + spot[0] * across.scale, down.margin + spot[1] * down.scale, spot[4]),
  );
  const [note, bar] = [plan.note, plan.bar].map((box) => box && stretchedBox(box, across, down, plan.height));
  const others = [...places, note, bar].flatMap((box) => box ?? []);
  const spots = plan.spots.map((spot, index) => {
    const here = places[index];
    if (!spot || !here) return OFF_TABLE;
    const [, , fan, shown] = spot;
    const rooms = {
      none: 0,
      down: roomBelow(here, others, height / size),
      right: roomRight(here, others, width / size - across.margin),
      left: roomRight(flipped(here), others.map(flipped), -across.margin),
    };
    const { x, y } = inPixels(here, size);
    return { x, y, fan, shown, size: Math.round(here.width * size), room: rooms[fan] * size };
  });
  return { size, spots, note: note && inPixels(note, size), bar: bar && inPixels(bar, size) };
}

/** Its edges move as a card's would, to stay in line with the piles. @param {number[]} planned @param {Stretch} across @param {Stretch} down @param {number} foot @returns {Box} */
function stretchedBox([left, top, width, height], across, down, foot) {
  const y = down.margin + top + Math.min(top, foot - CARD_HEIGHT) * (down.scale - 1);
  return { x: across.margin + left * across.scale, y, width: (width - 1) * across.scale + 1, height };
}

/** @param {number} x @param {number} y @param {number} scale @returns {Box} */
const cardAt = (x, y, scale) => ({ x, y, width: scale, height: scale * CARD_HEIGHT });

/** @param {Arrangement} plan */
const greatestScale = ({ spots }) => Math.max(...spots.map((spot) => spot?.[4] ?? 1));

/** @param {Box} box @param {number} size @returns {Box} */
function inPixels(box, size) {
  const edges = [box.x, box.y, box.x + box.width, box.y + box.height];
  const [x, y, right, bottom] = edges.map((edge) => Math.round(edge * size));
  return { x, y, width: right - x, height: bottom - y };
}

/**
 * The arrangement from right to left, except that piles of one role in one row keep their order.
 * A sideways fan grows the other way, so a waste stays beside its stock.
 * @param {Arrangement} plan @param {string[]} roles One for each spot. @returns {Arrangement}
 */
export function mirrored(plan, roles) {
  const spots = plan.spots.map((spot, index) => {
    if (!spot) return spot;
    const [, y, fan, shown, scale] = spot;
    const row = plan.spots.filter((other, at) => other?.[1] === y && roles[at] === roles[index]);
    const [x] = row.at(-1 - row.indexOf(spot)) ?? spot;
    const way = fan === "left" ? "right" : fan === "right" ? "left" : fan;
    return /** @type {typeof spot} */ ([plan.width - x - scale, y, way, shown, scale]);
  });
  /** @param {Arrangement["note"]} box @returns {typeof box} */
  const across = (box) => box && [plan.width - box[0] - box[2], box[1], box[2], box[3]];
  return { ...plan, spots, note: across(plan.note), bar: across(plan.bar) };
}

/** How far piles move apart to fill the board. @param {number} planned @param {number} card @param {number} available @param {number} most */
function stretch(planned, card, available, most) {
  const scale = Math.min((available - card) / (planned - card), most);
  return { scale, margin: (available - card - (planned - card) * scale) / 2 };
}

/** Columns with nothing under them take all the spare height. @param {Arrangement} plan @param {number} available @returns {Stretch} */
function stretchDown({ spots, height }, available) {
  const placed = spots.filter((spot) => spot !== null);
  const hanging = placed.filter(([, , fan]) => fan === "down");
  const blocked = hanging.some(([x, y]) =>
    placed.some((other) => other[1] > y && Math.abs(other[0] - x) < 1),
  );
  if (hanging.length && !blocked) return { scale: 1, margin: Math.min(HEADROOM, (available - height) / 2) };
  return stretch(height, CARD_HEIGHT, available, hanging.length ? MOST_SPREAD.fanned : MOST_SPREAD.squared);
}

/** How far a box can slide right before it meets another, or the edge. @param {Box} box @param {Box[]} others @param {number} edge */
function roomRight({ x, y, width, height }, others, edge) {
  const ahead = others.filter((other) => other.x > x && other.y < y + height && y < other.y + other.height);
  return Math.min(edge, ...ahead.map((other) => other.x - GAP)) - x - width;
}

/** @param {Box} box @returns {Box} */
const flipped = (box) => ({ ...box, x: -box.x - box.width });

/** @param {Box} box @param {Box[]} others @param {number} edge */
const roomBelow = (box, others, edge) => roomRight(transposed(box), others.map(transposed), edge);

/** @param {Box} box @returns {Box} */
const transposed = ({ x, y, width, height }) => ({ x: y, y: x, width: height, height: width });
