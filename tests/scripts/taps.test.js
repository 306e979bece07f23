// What taps do, in both ways of playing, on the real engine's views.

import assert from "node:assert/strict";
import { test } from "node:test";
import { movable, pileNamed, targets, waysHome } from "../../page/scripts/hand/grips.js";
import { actionFor, DOUBLE_TAP, homing, remembered } from "../../page/scripts/hand/taps.js";
import { gestures } from "../../page/scripts/play/moves.js";
import { dice } from "../support/chance.js";
import { viewAfter, viewOf } from "../support/engine.js";

const GAMES = [
  ["crescent"],
  ["crescent", { hidden: true, transfers: true }],
  ["criss-cross"],
  ["klondike"],
  ["spider", { suits: 2 }],
  ["canfield"],
  ["nestor"],
  ["simple-pairs"],
];
const PACES = [40, 120, 250, 399, 400, 700, 1400, 1700, 5000];
const SLOW = 2000;

/** Somebody who taps, and the table that answers. */
class Tapper {
  time = 0;
  moves = [];

  constructor(view, way) {
    this.view = view;
    this.hand = { way, chosen: null };
  }

  /** What a tap does, as far as the hand. */
  touch(where, wait) {
    this.time += wait;
    const tap = { ...where, time: this.time };
    const action = actionFor(this.view, this.hand, tap);
    const chosen = action.kind === "nothing" ? this.hand.chosen : (action.chosen ?? null);
    this.hand = { ...this.hand, chosen, last: remembered(tap, action) };
    return action;
  }

  async tap(where, wait = SLOW) {
    const action = this.touch(typeof where === "string" ? this.topOf(where) : where, wait);
    if (action.kind !== "move") return action;
    this.moves.push(action.move);
    this.view = await viewAfter(this.view, action.move);
    return action;
  }

  topOf(pile) {
    return { pile, card: pileNamed(this.view, pile).cards.at(-1)?.[0] };
  }

  /** The pile that has this card on top. */
  under(face) {
    return this.view.piles.find(({ cards }) => cards.at(-1)?.[1] === face).name;
  }

  get lit() {
    return [...targets(this.view, this.hand.chosen?.cards[0]).keys()];
  }
}

const sit = async (way, game, deal, moves = "") =>
  new Tapper(await viewOf({ game, deal, moves: moves.split(" ").filter(Boolean) }), way);
const pick = (roll, things) => things[roll(things.length)];
const holder = (view, card) => view.piles.find(({ cards }) => cards.some(([id]) => id === card));

for (const [game, options] of GAMES) {
  const name = `${game}${options ? ` ${JSON.stringify(options)}` : ""}`;

  test(`choose, then place: a card and its destination make exactly that move, in ${name}`, async () => {
    const roll = dice(7);
    let [view, tried] = [undefined, 0];
    for (let step = 0; step < 120; step++) {
      if (step % 20 === 0 || !view.legal.length) view = await viewOf({ game, options, deal: 1 + roll(9999) });
      for (const { move, grips } of gestures(view)) {
        for (const { card, to } of grips) {
          const player = new Tapper(view, "choose");
          assert.equal(player.touch({ pile: holder(view, card).name, card }, SLOW).kind, "choose", move);
          assert.ok(player.lit.includes(to), move);
          // Any part of a pile is a destination, but only its top card is a partner.
          const cards = pileNamed(view, to).cards.slice(view.joiner === "+" ? -1 : 0);
          const aim = { pile: to, card: cards.length ? pick(roll, cards)[0] : undefined };
          assert.deepEqual(player.touch(aim, pick(roll, PACES)), { kind: "move", move });
          tried++;
        }
      }
      view = await viewAfter(view, pick(roll, gestures(view)).move);
    }
    assert.ok(tried > 30, `only ${tried} moves were tried`);
  });

  for (const way of ["choose", "one-tap"]) {
    test(`${way}: random taps at random paces do only what shows, in ${name}`, async () => {
      const roll = dice(11);
      let [player, where, earlier, made] = [undefined, undefined, undefined, 0];
      for (let count = 0; count < 900; count++) {
        if (count % 100 === 0 || !player.view.legal.length) {
          player = new Tapper(await viewOf({ game, options, deal: 1 + roll(9999) }), way);
          where = earlier = undefined;
        }
        const { view, hand, lit } = player;
        const again = where?.pile && roll(3) === 0;
        const live = view.piles.filter((pile) => movable(view, pile).length);
        const likely = [...lit, ...lit, ...[...live, ...live, ...view.piles].map(({ name }) => name)];
        const name = again ? where.pile : pick(roll, likely);
        const pile = pileNamed(view, name);
        const covered = !pile.tap && pile.cards.length > 1 && roll(4) === 0;
        const card = (covered ? pick(roll, pile.cards.slice(0, -1)) : pile.cards.at(-1))?.[0];
        const samePile = where?.pile === name;
        where = roll(20) ? { pile: name, card, thin: covered && roll(2) === 0 } : {};
        const wait = pick(roll, PACES);
        const alone = actionFor(view, { ...hand, last: undefined }, where);
        const action = await player.tap(where, wait);
        const double = samePile && wait < DOUBLE_TAP;

        // A clock can cancel the second half of a double tap, and changes nothing else.
        if (!double || action.kind !== "nothing") assert.deepEqual(action, alone);
        if (action.kind === "move") {
          made++;
          const gesture = gestures(view).find(({ move }) => move === action.move);
          const moved = (id) => gesture.grips.some((grip) => grip.card === id);
          const deals = action.move === pile.tap;
          const placed = moved(hand.chosen?.cards[0]) && (pile.role === "foundation" || lit.includes(name));
          const tapped = moved(card) && !where.thin;
          const leaves = view.paired || waysHome(view, card).includes(action.move);
          const second = tapped && hand.chosen?.cards[0] === card && leaves;
          const discarded = action.move === view.deal && hand.chosen?.pile === "stock" && name === "waste";
          assert.ok(
            deals || discarded || placed || second || (way === "one-tap" && tapped && !lit.length),
            action.move,
          );
          if (deals && targets(view, card).size) assert.ok(hand.chosen?.pile === name && !double);
          if (double && earlier?.kind === "move") {
            assert.deepEqual([earlier.move, action.move], ["deal", "deal"]);
            assert.ok(game !== "spider" && !view.legal.some(({ move }) => /\+(stock|waste)/.test(move)));
          }
        }
        earlier = action;
      }
      assert.ok(made > 25, `only ${made} moves were made`);
    });
  }
}

test("a card that could go home is built on its neighbour", async () => {
  for (const pace of PACES) {
    const player = await sit("choose", "crescent", 1);
    await player.tap(player.under("2D"));
    await player.tap(player.under("3D"), pace);
    assert.deepEqual(player.moves, ["p13-p8"]);
  }
});

test("a second tap sends a card home, and its neighbour is then only chosen", async () => {
  const player = await sit("choose", "crescent", 1);
  await player.tap("p13");
  await player.tap("p13", 150);
  await player.tap("p8", 300);
  assert.deepEqual([player.moves, player.hand.chosen.pile], [["p13-uD"], "p8"]);
});

test("a second tap puts down a card that could only build, or that cannot move", async () => {
  for (const pace of PACES) {
    const player = await sit("choose", "crescent", 1);
    const stuck = player.view.piles.find(
      (pile) => pile.role === "tableau" && !movable(player.view, pile).length,
    );
    for (const pile of [player.under("6S"), stuck.name]) {
      assert.equal((await player.tap(pile)).kind, "choose");
      assert.equal((await player.tap(pile, pace)).kind, "let go");
    }
  }
});

test("a second tap pairs a card that has one partner", async () => {
  const player = await sit("choose", "nestor", 1);
  const [card, move] = Object.entries(player.view.taps)[0];
  const { name } = holder(player.view, Number(card));
  await player.tap(name);
  await player.tap(name, 150);
  assert.deepEqual(player.moves, [move]);
});

test("a card with two foundations goes to neither by one tap, a second or a right click", async () => {
  const homes = { uH: "AH 2H 3H 4H 5H 6H", dH: "KH QH JH TH 9H 8H" };
  const others = [..."CDS"].flatMap((suit) => [..."23456789TJQKA23456789TJQ"].map((rank) => rank + suit));
  const layout = { ...homes, p1: "7H 8H 9H TH JH QH KH AH 2H 3H 4H 5H 6H 7H", p2: others };
  const player = new Tapper(await viewOf({ game: "crescent", layout }), "one-tap");
  await player.tap("p1");
  assert.deepEqual([player.moves, player.lit], [[], ["uH", "dH"]]);
  assert.equal(homing(player.view, player.hand.chosen).kind, "choose");
  assert.equal((await player.tap("p1")).kind, "let go");
});

test("a wrong foundation names the rule, and does not pick its card up", async () => {
  const player = await sit("choose", "crescent", 1, "p13-uD");
  await player.tap("p1");
  assert.deepEqual(await player.tap("uD"), { kind: "refuse", tried: ["p1-uD"] });
});

test("the stock chooses a card that has a partner, and deals it only at a slow second tap", async () => {
  const player = await sit("choose", "criss-cross", 4, "deal deal");
  for (let taps = 0; taps < 5; taps++) await player.tap("stock", 150);
  assert.deepEqual([player.moves, player.lit], [[], ["waste"]]);
  await player.tap("stock");
  assert.deepEqual([player.moves, player.hand.chosen], [["deal"], null]);
});

test("after a pair with the stock's card, steady tapping loses one tap and then deals", async () => {
  const player = await sit("choose", "criss-cross", 49, "deal");
  for (const pile of ["waste", "stock"]) await player.tap(pile);
  assert.equal((await player.tap("stock", 300)).kind, "nothing");
  assert.equal((await player.tap("stock", 300)).move, "deal");
});

test("the stock's card, put on a waste that it does not match, is dealt", async () => {
  const player = await sit("choose", "criss-cross", 85188, "deal");
  await player.tap("stock");
  assert.deepEqual([player.moves, player.hand.chosen.pile], [[], "stock"]);
  await player.tap("waste");
  assert.deepEqual(player.moves, ["deal"]);
});

test("fast taps deal to a waste, but one row to Spider's columns", async () => {
  for (const [game, deals] of Object.entries({ klondike: 6, canfield: 6, spider: 1 })) {
    const player = await sit("one-tap", game, 1);
    for (let taps = 0; taps < 6; taps++) await player.tap("stock", 100);
    assert.equal(player.moves.length, deals, game);
  }
});

test("with limited passes, a double tap on the stock deals once", async () => {
  for (const passes of [1, 3]) {
    const player = new Tapper(await viewOf({ game: "klondike", options: { passes }, deal: 1 }), "one-tap");
    for (const wait of [SLOW, 150, SLOW, 150]) await player.tap("stock", wait);
    assert.deepEqual(player.moves, ["deal", "deal"]);
  }
});

test("while a pair of other cards is lit, a tap on the stock only lets go", async () => {
  const player = await sit("choose", "criss-cross", 4);
  const apart = ({ grips }) => grips.length && grips.every(({ to }) => to !== "stock");
  while (!player.view.legal.some(apart)) await player.tap("stock");
  await player.tap(player.view.legal.find(apart).grips[0].to);
  assert.ok(player.lit.length && !player.lit.includes("stock"));
  assert.equal((await player.tap("stock")).kind, "let go");
});

test("more taps on a card that one tap has carried choose it and put it down, and never carry it on", async () => {
  const player = await sit("one-tap", "spider", 1);
  const card = Number(Object.keys(player.view.taps).find((id) => targets(player.view, Number(id)).size > 1));
  const kinds = [];
  while (kinds.length < 4)
    kinds.push((await player.tap({ pile: holder(player.view, card).name, card })).kind);
  assert.deepEqual(kinds, ["move", "choose", "let go", "choose"]);
});

test("a strip too thin to read spreads its pile, whatever could move from it", async () => {
  const player = await sit("one-tap", "spider", 1);
  const card = Number(Object.keys(player.view.taps)[0]);
  const pile = holder(player.view, card).name;
  assert.deepEqual(await player.tap({ pile, card, thin: true }), { kind: "covered", pile });
});
