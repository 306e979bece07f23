// How a pile's cards lie. A card is 100 pixels wide unless a test says otherwise.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fan, openStrip, shareRoom, spreadOut } from "../../page/scripts/board/fan.js";
import { dice } from "../support/chance.js";
import { pile, unrelated } from "../support/piles.js";

const down = (room, x = 0, y = 0) => ({ x, y, fan: "down", shown: 0, room });
const right = (room, shown = 0) => ({ x: 0, y: 0, fan: "right", shown, room });

/** How many pixels show of each covered card. */
function strips(cards, spot, size = 100) {
  const offsets = fan(cards, spot, size).map(({ x, y }) => (spot.fan === "down" ? y : x));
  return offsets.slice(1).map((offset, at) => offset - offsets[at]);
}

const legible = (cards, spot, size) => !fan(cards, spot, size).some(({ thin }) => thin);

const folded = (cards, room) =>
  fan(cards, down(room), 100)
    .flatMap((offset, at) => (offset.folded ? cards[at][1] : []))
    .join(" ");

test("with room, a face-up card shows more than a face-down one", () => {
  assert.deepEqual(strips(pile("? ? 9H 2C KS"), down(500)), [17, 16, 33, 33]);
});

test("a long pile gives up first what tells the player least", () => {
  const cards = pile("? 2C 7H 6H 5H KS");
  assert.deepEqual(strips(cards, down(137)), [5, 33, 33, 33, 33]);
  assert.deepEqual(strips(cards, down(118)), [5, 28, 29, 28, 28]);
  assert.deepEqual(strips(cards, down(106)), [5, 28, 28, 17, 28]);
});

test("the longest run folds first, and whole", () => {
  const cards = pile("3C 4C 5C 2H AH KH QH JH 9S");
  assert.equal(folded(cards, 230), "");
  assert.equal(folded(cards, 220), "AH KH QH");
  assert.equal(folded(cards, 150), "4C AH KH QH");
});

test("a fold keeps the card at which a run turns back, and never hides a whole lap", () => {
  assert.equal(folded(pile("5H 6H 7H 6H 5H"), 10), "6H 6H");
  const lap = pile([..."A23456789TJQKA23"].map((rank) => `${rank}S`).join(" "));
  assert.equal(folded(lap, 10), "2S 3S 4S 5S 6S 7S 8S 9S TS JS QS AS 2S");
});

test("a rank is flattened to fit a thin strip", () => {
  const squashes = fan(unrelated(3), down(33), 100).map(({ squash }) => squash.toFixed(2));
  assert.deepEqual(squashes, ["0.50", "0.50", "1.00"]);
});

test("cards open out into the height that every column has, and close up before anything is squeezed", () => {
  assert.equal(openStrip([down(900), down(200), right(70)], 50), 0.5);
  assert.equal(openStrip([down(900)], 100), 0.55);
  const tops = (room) => fan(pile("? 9H 2C KS"), down(room), 100, false, 0.5).map(({ y }) => y);
  assert.deepEqual(tops(400), [0, 25, 75, 125]);
  assert.deepEqual(tops(83), [0, 17, 50, 83]);
});

test("a waste fans only as many cards as it is told to show", () => {
  assert.deepEqual(strips(unrelated(6), right(500, 3)), [0, 0, 0, 40, 40]);
});

test("any other waste fans as many cards as can be read, and can be spread for the rest", () => {
  assert.deepEqual(strips(unrelated(6), right(70)), [0, 0, 0, 35, 35]);
  assert.ok(legible(unrelated(3), right(70), 100));
  assert.ok(!legible(unrelated(4), right(70), 100));
});

test("a pile is legible until a face-up card is folded or squeezed", () => {
  assert.ok(legible(pile("? ? ? 9H 2C KS"), down(72), 100));
  assert.ok(!legible(pile("? ? ? 9H 2C KS"), down(50), 100));
  assert.ok(!legible(pile("7H 6H 5H"), down(50), 100));
});

test("large print shows more of each card, and gives that up before it folds anything", () => {
  const steps = (room) => fan(pile("7H 6H 5H"), down(room), 100, true).map(({ y }) => y);
  assert.deepEqual(steps(200), [0, 46, 92]);
  assert.deepEqual(steps(60), [0, 30, 60]);
});

test("a fan that trails left keeps its top card in one place", () => {
  const planned = { ...right(108), x: 200, fan: "left", size: 100 };
  for (const count of [1, 2, 4, 20]) {
    const cards = unrelated(count);
    const [spot] = shareRoom([planned], [{ cards }], 100);
    assert.equal(spot.x + fan(cards, spot, 100).at(-1).x, 200);
  }
});

test("a long pile borrows room from a short one above or below it, and no other pile moves", () => {
  const planned = [down(250), down(250, 0, 400), down(250, 110, 400)];
  const tops = (...counts) => {
    const piles = counts.map((count) => ({ cards: unrelated(count) }));
    const spots = shareRoom(planned, piles, 100);
    assert.ok(piles.every(({ cards }, at) => legible(cards, spots[at], 100)));
    return spots.map(({ y }) => Math.round(y / 10) * 10);
  };
  assert.deepEqual(tops(6, 6, 6), [0, 400, 400]);
  assert.deepEqual(tops(2, 16, 6), [0, 230, 400]);
  assert.deepEqual(tops(16, 2, 6), [0, 570, 400]);
});

test("a spread pile stays on a phone's board, with a whole strip of every card in sight", () => {
  const roll = dice(2);
  for (const [usual, width, height] of [
    [37, 382, 520],
    [88, 382, 520],
    [46, 774, 290],
    [79, 774, 290],
  ]) {
    for (let count = 2; count <= 48; count++) {
      const { size, box, offsets } = spreadOut(
        count,
        { x: roll(width), y: roll(height) },
        usual,
        width,
        height,
      );
      assert.ok(box.x >= 0 && box.y >= 0 && box.x + box.width <= width && box.y + box.height <= height);
      assert.ok(size >= 0.9 * usual);
      for (const [at, { x, y }] of offsets.slice(1).entries()) {
        assert.ok(y - offsets[at].y >= 0.32 * size || x - offsets[at].x >= size);
      }
    }
  }
});
