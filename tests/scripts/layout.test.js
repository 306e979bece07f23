// Geometry. That each real game fits a real window is tested in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fan } from "../../src/demilune/site/static/js/board/fan.js";
import { arrange, CARD_HEIGHT } from "../../src/demilune/site/static/js/board/layout.js";
import { dice } from "../support/chance.js";

const row = (count, y, way) => Array.from({ length: count }, (_, at) => [at * 1.1, y, way, 0]);
const WIDE = {
  width: 8.7,
  height: 5,
  spots: [[0, 0, "none", 0], [1.1, 0, "right", 3], ...row(8, 1.6, "down")],
};
const TALL = {
  width: 4.3,
  height: 9,
  spots: [[0, 0, "none", 0], [1.1, 0, "right", 3], ...row(4, 1.6, "down"), ...row(4, 5.3, "down")],
};

/** Cards from faces, with ? for one that is face down. */
const pile = (faces) => faces.split(" ").map((face, id) => [id, face === "?" ? null : face]);
const UNRELATED = (count) => pile(Array.from({ length: count }, (_, at) => ["2C", "9H"][at % 2]).join(" "));

/** How many pixels show of each covered card. */
function strips(cards, room, { size = 100, way = "down", shown = 0 } = {}) {
  const offsets = fan(cards, { fan: way, shown, room }, size).map(({ x, y }) => (way === "down" ? y : x));
  return offsets.slice(1).map((offset, at) => offset - offsets[at]);
}

test("on any board, either way round, piles of any length stay inside it and clear of each other", () => {
  const roll = dice(1);
  for (let count = 0; count < 500; count++) {
    const [width, height, mirror] = [200 + roll(2400), 200 + roll(1400), roll(2) === 1];
    const { size, spots } = arrange([WIDE, TALL], width, height, mirror);
    const boxes = spots.map((spot) => {
      const last = fan(UNRELATED(1 + roll(40)), spot, size).at(-1);
      const [right, bottom] = [spot.x + last.x + size, spot.y + Math.max(0, last.y) + size * CARD_HEIGHT];
      return { left: spot.x, top: spot.y, right, bottom };
    });
    const where = `${width} by ${height}${mirror ? ", mirrored" : ""}`;
    for (const [at, a] of boxes.entries()) {
      assert.ok(a.left >= 0 && a.top >= 0 && a.right <= width + 1 && a.bottom <= height + 1, where);
      for (const b of boxes.slice(0, at)) {
        assert.ok(a.left >= b.right || b.left >= a.right || a.top >= b.bottom || b.top >= a.bottom, where);
      }
    }
  }
});

test("the first arrangement is worth slightly smaller cards, but not much smaller", () => {
  const size = (width, height) => arrange([WIDE, TALL], width, height).size;
  assert.equal(size(875, 990), 100); // The second would give 110.
  assert.equal(size(875, 1080), 120);
});

test("cards stop growing on a very large board", () => {
  assert.equal(arrange([WIDE], 5000, 3000).size, 190);
});

test("a mirrored table has its piles in the opposite order, at the same heights", () => {
  const [usual, mirrored] = [false, true].map((mirror) => arrange([WIDE], 1000, 600, mirror).spots);
  assert.ok(usual[0].x < usual[1].x && mirrored[0].x > mirrored[1].x);
  for (let at = 2; at < usual.length; at++) {
    assert.ok(Math.abs(mirrored[at].x - usual.at(1 - at).x) <= 1);
    assert.equal(mirrored[at].y, usual[at].y);
  }
});

test("with room, a face-up card shows more than a face-down one", () => {
  assert.deepEqual(strips(pile("? ? 9H 2C KS"), 500), [13, 13, 35, 35]);
});

test("a long pile gives up first what tells the player least", () => {
  const cards = pile("? 2C 7H 6H 5H KS");
  assert.deepEqual(strips(cards, 147), [7, 35, 35, 35, 35]);
  assert.deepEqual(strips(cards, 115), [7, 27, 27, 27, 27]);
  assert.deepEqual(strips(cards, 95), [7, 27, 27, 7, 27]);
});

test("small cards show a fingertip each, where there is room", () => {
  assert.deepEqual(strips(UNRELATED(3), 400, { size: 40 }), [26, 26]);
  assert.deepEqual(strips(UNRELATED(3), 200, { size: 40 }), [14, 14]);
});

test("a waste fans only as many cards as it is told to show", () => {
  assert.deepEqual(strips(UNRELATED(6), 500, { way: "right", shown: 3 }), [0, 0, 0, 45, 45]);
});
