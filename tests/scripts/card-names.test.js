// Printed cards, as a screen reader is given them.

import assert from "node:assert/strict";
import { test } from "node:test";
import {
  inWords,
  printed,
  spoken,
  spokenBefore,
  withPlainSuits,
} from "../../page/scripts/words/card-names.js";

test("every printed card and bare suit is spelt out", () => {
  for (const face of [..."A23456789TJQK"].flatMap((rank) => [..."CDHS"].map((suit) => rank + suit))) {
    assert.equal(inWords(withPlainSuits(`the ${printed(face)}.`)), `the ${spoken(face)}.`);
  }
  assert.equal(
    inWords("10♥ on J♠, pile 2, then ♦"),
    "ten of hearts on jack of spades, pile 2, then diamonds",
  );
});

test("a move and its reason do not both name the cards", () => {
  const piles = ["7H", "7S"].map((face, id) => ({
    name: `p${id}`,
    forms: { "": `pile ${id}` },
    cards: [[id, face]],
  }));
  const grips = [0, 1].map((card) => ({ card, to: `p${1 - card}` }));
  const name = (named, move) => spokenBefore({ piles }, { label: "In full", landings: [0], ...move }, named);
  const carry = { grips: grips.slice(0, 1) };
  assert.equal(name([0], carry), "Move from pile 0 to pile 1");
  assert.equal(name([0], { ...carry, landings: [0, 1] }), "Move 2 cards from pile 0 to pile 1");
  assert.equal(name([0, 1], { grips }), "Pair pile 0 with pile 1");
  assert.equal(name([1], carry), "In full");
  assert.equal(name([0], { grips }), "In full");
  assert.equal(name([0], { grips: [] }), "In full");
});
