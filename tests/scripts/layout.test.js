// Geometry. That each real game fits a real window is tested in the browser.

import assert from "node:assert/strict";
import { test } from "node:test";
import { fan, shareRoom } from "../../page/scripts/board/fan.js";
import { arrange, CARD_HEIGHT, mirrored } from "../../page/scripts/board/layout.js";
import { dice } from "../support/chance.js";
import { unrelated } from "../support/piles.js";

const row = (count, y, way) => Array.from({ length: count }, (_, at) => [at * 1.1, y, way, 0, 1]);
const WIDE = {
  width: 8.7,
  height: 5,
  shortest: 5,
  spots: [[0, 0, "none", 0, 1], [1.1, 0, "right", 3, 1], ...row(8, 1.6, "down")],
  note: [4, 0.2, 4.7, 0.4],
};
const TALL = {
  width: 4.3,
  height: 9,
  shortest: 9,
  spots: [[3.3, 0, "none", 0, 1], [2.2, 0, "left", 0, 1], ...row(4, 1.6, "down"), ...row(4, 4.9, "down")],
  note: [0, 8.6, 4.3, 0.4],
};

const ROLES = ["stock", "waste", ...Array(8).fill("tableau")];

test("on any board, either way round, piles of any length stay inside it and clear of each other and the note", () => {
  const roll = dice(1);
  for (let count = 0; count < 500; count++) {
    const [width, height, mirror] = [200 + roll(2400), 200 + roll(1400), roll(2) === 1];
    const { size, spots, note } = arrange(
      [WIDE, TALL].map((plan) => (mirror ? mirrored(plan, ROLES) : plan)),
      width,
      height,
    );
    const piles = spots.map(() => ({ cards: unrelated(1 + roll(roll(2) ? 6 : 40)) }));
    const boxes = shareRoom(spots, piles, size).map((spot, at) => {
      const offsets = fan(piles[at].cards, spot, size);
      const reach = (axis) => spot[axis] + Math.max(0, ...offsets.map((offset) => offset[axis]));
      return { left: spot.x, top: spot.y, right: reach("x") + size, bottom: reach("y") + size * CARD_HEIGHT };
    });
    boxes.push({ left: note.x, top: note.y, right: note.x + note.width, bottom: note.y + note.height });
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

test("columns that run to the foot of the table take its spare height", () => {
  const [stock, , column] = arrange([WIDE], 870, 1500).spots;
  assert.deepEqual([stock.y, column.y, column.room], [20, 180, 1180]);
});

test("rows close up before cards get narrower than a finger, but only so far", () => {
  const rows = { width: 8.7, height: 10, shortest: 8, spots: [...row(8, 0, "down"), ...row(8, 5, "down")] };
  const sizes = [600, 400, 320].map((height) => arrange([rows], 870, height).size);
  assert.deepEqual(sizes, [60, 44, 40]);
});

test("a table with larger cards in some piles is taken where they fit, either way round", () => {
  const plain = { width: 4, height: 2, shortest: 2, spots: row(2, 0, "none") };
  const bold = {
    ...plain,
    height: 3,
    shortest: 3,
    spots: [
      [0, 0, "none", 0, 1],
      [2.5, 0, "none", 0, 1.5],
    ],
  };
  const sizes = (height) => arrange([plain, bold], 400, height).spots.map(({ size }) => size);
  assert.deepEqual(
    [sizes(200), sizes(300)],
    [
      [100, 100],
      [100, 150],
    ],
  );
  assert.deepEqual(
    mirrored(bold, ROLES).spots.map(([x]) => x),
    [3, 0],
  );
});

test("cards stop growing on a very large board", () => {
  assert.equal(arrange([WIDE], 5000, 3000).size, 190);
});

test("a mirrored table has its stock on the other side, and its columns in the same order", () => {
  const [usual, other] = [WIDE, mirrored(WIDE, ROLES)].map((plan) => arrange([plan], 1000, 600).spots);
  assert.ok(usual[0].x < usual[1].x && other[0].x > other[1].x);
  assert.ok(Math.abs(other[0].x - other[1].x - (usual[1].x - usual[0].x)) <= 1, "The waste stays beside it.");
  for (let at = 2; at < usual.length; at++) {
    assert.ok(Math.abs(other[at].x - usual[at].x) <= 1);
    assert.equal(other[at].y, usual[at].y);
  }
});
