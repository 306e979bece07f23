// The cards of a won game leap from where they went home, and bounce off the table.

import { CARD_HEIGHT } from "../board/layout.js";

/** @import { Table } from "../board/table.js" */

const LAUNCHING = 1500; // Milliseconds from the first card to the last.
const FRAME = 0.04; // Seconds between the points of a path.
const GRAVITY = 3.2; // In board heights a second, each second.
const BOUNCE = 0.72;

/** Resolves when the last card has gone, or at once if `skip` is aborted. @param {Table} table @param {AbortSignal} skip */
export async function cascade(table, skip) {
  const { board, size } = table;
  const flights = board.getAnimations({ subtree: true });
  const skipped = new Promise((resolve) => skip.addEventListener("abort", resolve));
  await Promise.race([Promise.allSettled(flights.map(({ finished }) => finished)), skipped]);
  if (skip.aborted) return;
  const bounds = { width: board.clientWidth, height: board.clientHeight };
  const cards = [...table.cards.values()].sort((a, b) => b.height - a.height);
  const leaps = cards.map(({ element, rest, pile }, order) => {
    const path = pathFrom(rest, size, bounds);
    const translate = path.map(({ x, y }) => `${x - rest.x}px ${y - rest.y}px`);
    const timing = { duration: 1000 * FRAME * path.length, delay: (LAUNCHING * order) / cards.length };
    // A paired card grows out of the bar, and any card in the air passes over those that still wait.
    const scale = path.map((_, at) => (pile ? 1 : Math.min(1, 0.1 + 0.2 * at)));
    const frames = {
      translate,
      scale,
      zIndex: [999, 999],
      opacity: [1, 1],
      visibility: ["visible", "visible"],
    };
    return element.animate(frames, { ...timing, fill: "forwards" });
  });
  await Promise.race([Promise.allSettled(leaps.map(({ finished }) => finished)), skipped]);
  for (const leap of leaps) leap.cancel();
}

/** The points that a card passes until it is off one side. @param {Point} start @param {number} size @param {{width: number, height: number}} bounds */
function pathFrom(start, size, { width, height }) {
  const floor = height - size * CARD_HEIGHT;
  // Most cards cross the table, so that the whole of it takes part.
  const way = Math.random() < 0.15 + (0.7 * start.x) / width ? -1 : 1;
  const across = way * width * (0.55 + 0.4 * Math.random());
  // Each is thrown about as high as the top of the table.
  let down = -Math.sqrt(2 * GRAVITY * height * Math.max(size / 2, start.y) * (0.6 + 0.4 * Math.random()));
  let { x, y } = start;
  const path = [start];
  while (x > -2 * size && x < width + size) {
    down += GRAVITY * height * FRAME;
    [x, y] = [x + across * FRAME, Math.min(floor, y + down * FRAME)];
    if (y === floor) down *= -BOUNCE;
    path.push({ x, y });
  }
  return path;
}
