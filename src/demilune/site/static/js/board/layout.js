// Geometry: from an arrangement in card widths to places in pixels.

export const CARD_HEIGHT = 1.4;
const LARGEST_CARD = 190;
const MOST_SPREAD = { x: 1.22, y: 1.3 };
const GAP = 0.1;

// How much of a fanned card shows, in card widths. Rank and suit need READABLE.
const STEP = { down: 0.35, right: 0.45, faceDown: 0.13 };
const READABLE = 0.27;
const SLIVER = 0.07;
// Where a fan has this much room, each card shows enough pixels for a finger to take a run by it.
const ROOMY = 5.5;
const FINGERTIP = 26;

/**
 * Fit the game to a board of this size.
 * @param {Arrangement[]} arrangements @param {number} width @param {number} height @param {boolean} mirror
 * @returns {{size: number, spots: Spot[]}} The card's width, and each pile's place.
 */
export function arrange(arrangements, width, height, mirror = false) {
  const sizes = arrangements.map((each) => Math.min(width / each.width, height / each.height, LARGEST_CARD));
  // The first is the handsomest, and worth slightly smaller cards.
  const choice = sizes.findIndex((size) => size >= 0.88 * Math.max(...sizes));
  const plan = mirror ? mirrored(arrangements[choice]) : arrangements[choice];
  const size = Math.max(1, Math.floor(sizes[choice]));
  const x = spread(plan.width, 1, width / size, MOST_SPREAD.x);
  const y = spread(plan.height, CARD_HEIGHT, height / size, MOST_SPREAD.y);
  // Fans that run down need the room more than the top margin does.
  if (plan.spots.some(([, , fan]) => fan === "down")) y.margin = Math.min(y.margin, 0.3);
  const places = plan.spots.map(([left, top]) => ({
    x: x.margin + left * x.scale,
    y: y.margin + top * y.scale,
  }));
  const spots = plan.spots.map(([, , fan, shown], index) => {
    const here = places[index];
    const room =
      fan === "right"
        ? roomAlong(here, places, "x", "y", CARD_HEIGHT, width / size) - 1
        : roomAlong(here, places, "y", "x", 1, height / size) - CARD_HEIGHT;
    return { x: Math.round(here.x * size), y: Math.round(here.y * size), fan, shown, room: room * size };
  });
  return { size, spots };
}

/**
 * The arrangement from right to left. A sideways fan moves as a block and still runs right, or it would hide its ranks.
 * @param {Arrangement} plan @returns {Arrangement}
 */
function mirrored(plan) {
  const places = plan.spots.map(([x, y]) => ({ x, y }));
  /** @type {Arrangement["spots"]} */
  const spots = plan.spots.map(([x, y, fan, shown]) => {
    const room = roomAlong({ x, y }, places, "x", "y", CARD_HEIGHT, plan.width);
    const breadth = fan === "right" ? Math.min(room, shown ? 1 + (shown - 1) * STEP.right : room) : 1;
    return [plan.width - x - breadth, y, fan, shown];
  });
  return { ...plan, spots };
}

/** @param {number} planned @param {number} card @param {number} available @param {number} most */
function spread(planned, card, available, most) {
  const scale = Math.min((available - card) / (planned - card), most);
  return { scale, margin: (available - card - (planned - card) * scale) / 2 };
}

/**
 * The distance from a place to the next pile in its way, or to the board's edge.
 * @param {Point} here @param {Point[]} places @param {"x" | "y"} along @param {"x" | "y"} across
 * @param {number} breadth @param {number} edge
 */
function roomAlong(here, places, along, across, breadth, edge) {
  const ahead = places.filter((p) => p[along] > here[along] && Math.abs(p[across] - here[across]) < breadth);
  return Math.min(edge, ...ahead.map((place) => place[along] - GAP)) - here[along];
}

/**
 * Where each card of a pile lies, from the pile's own corner.
 * @param {Card[]} cards @param {Spot} spot @param {number} size @returns {Point[]}
 */
export function fan(cards, spot, size) {
  if (spot.fan === "none") {
    // A thick pile stands a little proud of the table.
    return cards.map((_, index) => ({ x: 0, y: -Math.floor(index / 8) * Math.ceil(size / 100) }));
  }
  const steps = tighten(cards, spot, size);
  let run = 0;
  return cards.map((_, index) => {
    const offset = Math.round(run * size);
    run += steps[index];
    return spot.fan === "down" ? { x: 0, y: offset } : { x: offset, y: 0 };
  });
}

/**
 * How much shows of each covered card. A long pile gives up first what tells the player least.
 * @param {Card[]} cards @param {Spot} spot @param {number} size
 */
function tighten(cards, spot, size) {
  const room = Math.max(0, spot.room) / size;
  const down = room > ROOMY ? Math.max(STEP.down, FINGERTIP / size) : STEP.down;
  const full = spot.fan === "down" ? down : STEP.right;
  const first = spot.shown ? cards.length - spot.shown : 0;
  /** @type {number[]} */
  let steps = cards.slice(0, -1).map(([, face], i) => (i < first ? 0 : face ? full : STEP.faceDown));
  /** @type {((index: number) => number)[]} */
  const floors = [
    (i) => (cards[i][1] ? full : SLIVER),
    () => READABLE,
    (i) => (withinRun(cards, i) ? SLIVER : READABLE),
    () => 0,
  ];
  for (const floor of floors) {
    const excess = sum(steps) - room;
    const slack = steps.map((step, i) => Math.max(0, step - floor(i)));
    const share = excess > 0 ? Math.min(1, excess / sum(slack)) : 0;
    steps = steps.map((step, i) => step - slack[i] * share);
  }
  return steps;
}

/** Whether a card can be told from its neighbours, as a 6♥ between 7♥ and 5♥. @param {Card[]} cards @param {number} i */
function withinRun(cards, i) {
  const faces = [cards[i - 1]?.[1], cards[i][1], cards[i + 1][1]];
  if (!faces.every((face) => face && face[1] === faces[1]?.[1])) return false;
  const run = faces.map((face) => face?.[0]).join("");
  return "KA23456789TJQKA AKQJT98765432AK".includes(run);
}

/** @param {number[]} numbers */
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
