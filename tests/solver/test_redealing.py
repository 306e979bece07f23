"""The pruned search of Klondike and Canfield, against a plain search of every legal move."""

import random
from collections import Counter
from heapq import heappop, heappush
from itertools import product

import pytest

from demilune.games.canfield import Canfield
from demilune.games.klondike import Klondike
from demilune.rules.cards import RANKS, SUITS, pack
from demilune.rules.position import CARRY, DEAL, Move
from demilune.solver.plain.trimming import trimmed
from demilune.solver.redealing.blind import plan
from demilune.solver.registry import SEARCHERS, search
from demilune.solver.search import Budget


class Narrow(Klondike):
    """With four columns, a lost ending has few enough positions to visit them all."""

    columns, stock, waste, foundations = range(4), 4, 5, range(6, 10)
    buried, piles = range(4), Klondike.piles[3:]


VARIANTS = {
    "draw 3": Narrow({"draw": 3}),
    "draw 1": Narrow({"draw": 1}),
    **{
        f"draw {d}, {n} passes": Narrow({"draw": d, "passes": n}) for d, n in ((3, 3), (3, 2), (1, 2), (1, 1))
    },
    "canfield": Canfield({"strict": False}),
    "strict": Canfield({"strict": True}),
}
MOST_POSITIONS = 600


def ending(rules, chance):
    """A late position whose cards are heaped at random, so that many are lost."""
    klondike = rules.name == "klondike"
    base = 0 if klondike else chance.randrange(13)
    piles, cards = [[] for _ in rules.piles], []
    # In the usual Canfield a base card can be built on, so one suit has hardly begun.
    behind = chance.choice(SUITS) if rules.options.get("strict") is False else None
    for foundation, suit in zip(rules.foundations, SUITS, strict=True):
        rising = [RANKS[(base + step) % 13] + suit for step in range(13)]
        height = chance.randint(*((0, 1) if suit == behind else (10, 12) if behind else (7, 10)))
        piles[foundation] = rising[:height]
        cards += rising[height:]
    chance.shuffle(cards)
    for column in rules.columns:
        piles[column].append(cards.pop())
    heaps = [0, 1, rules.stock, rules.waste, 2 if klondike else -1]
    for card in cards:
        piles[chance.choice(heaps)].append(card)
    down = tuple(len(piles[column]) - 1 for column in rules.columns) if klondike else ()
    return rules.start(piles)._replace(down=down)


def winnable(rules, start):
    """By every legal move, with nothing merged. None if there are too many positions to tell."""
    waiting, seen = [(0, start)], {start}
    while waiting:
        _, position = heappop(waiting)
        if rules.won(position):
            return True
        if len(seen) > MOST_POSITIONS:
            return None
        for after in {rules.apply(position, move) for move in rules.legal(position)} - seen:
            seen.add(after)
            heappush(waiting, (-sum(len(after.piles[pile]) for pile in rules.foundations), after))
    return False


def endings(variant):
    """Some of them are played on at random."""
    rules, chance = VARIANTS[variant], random.Random(1)
    for _ in range(500 if variant == "canfield" else 150):
        position = ending(rules, chance)
        for _ in range(chance.randrange(6)):
            if legal := rules.legal(position):
                position = rules.apply(position, chance.choice(legal))
        yield position


@pytest.fixture(autouse=True)
def narrow_is_searched_as_klondike(monkeypatch):
    monkeypatch.setitem(SEARCHERS, Narrow, SEARCHERS[Klondike])


def played(rules, position, line):
    for move in line:
        assert move in rules.legal(position)
        position = rules.apply(position, move)
    return position


def is_won(rules, position):
    """By the pruned search. A line that the rules accept needs no other proof."""
    verdict, line = search(rules, position, Budget())
    assert verdict == ("winnable" if rules.won(played(rules, position, line)) else "unwinnable")
    return verdict == "winnable"


@pytest.mark.parametrize("variant", VARIANTS)
def test_neither_the_pruning_nor_a_safe_move_loses_a_win(variant):
    rules, wins, losses, safe_moves = VARIANTS[variant], 0, 0, 0
    for position in endings(variant):
        if is_won(rules, position):
            safe = [move for move in rules.legal(position) if rules.safe(position, move)]
            assert all(is_won(rules, rules.apply(position, move)) for move in safe), position
            wins, safe_moves = wins + 1, safe_moves + len(safe)
        else:
            plain = winnable(rules, position)
            assert not plain, position
            losses += plain is False
    assert wins >= 5 and losses >= 5 and safe_moves >= 20


def test_a_safe_move_in_canfield_waits_for_the_base_cards_that_could_bear_others():
    """With several suits hardly begun there are too many positions to search, so this checks the logic."""
    rules, counted = VARIANTS["canfield"], Counter()
    for heights in product(range(5), repeat=4):
        if not any(heights):
            continue
        homes = [pack(suit)[:height] for suit, height in zip(SUITS, heights, strict=True)]
        position = rules.start([[RANKS[heights[0]] + "C"], [], [], [], [], [], *homes, []])

        def needless(rank, suit, heights=heights):
            """Whether each card that could lie on this one is home, or can go home and is needless too."""
            others = [at for at, other in enumerate(SUITS) if (other in "DH") != (suit in "DH")]
            return rank > 0 and all(
                heights[at] >= rank or (heights[at] == rank - 1 and needless(rank - 1, SUITS[at]))
                for at in others
            )

        safe = rules.safe(position, Move(CARRY, 0, rules.foundations[0]))
        assert needless(heights[0], "C") or not safe, heights
        counted[safe] += 1
    assert min(counted.values()) > 100


def test_trimming_strikes_out_a_card_taken_back_for_nothing():
    rules = Klondike({})
    homes = {f"f{suit}": [rank + suit for rank in RANKS] for suit in SUITS}
    start = rules.set_up(homes | {"p1": [homes["fS"].pop()], "p2": [homes["fH"].pop()]})
    hearts, spades = rules.foundations[2:]
    needed = (Move(CARRY, 0, spades), Move(CARRY, 1, hearts))
    idle = (Move(CARRY, hearts, 0), Move(CARRY, 1, 2), Move(CARRY, 0, hearts))
    line = (*idle, needed[0], Move(CARRY, 2, hearts))
    assert rules.won(played(rules, start, line))
    assert trimmed(rules, start, line, Budget()) == needed


def test_plans_before_the_stock_is_seen_never_come_back_to_a_position():
    """With no reserve, a run can be split into a gap and joined again."""
    rules, chance = VARIANTS["canfield"], random.Random(3)
    for _ in range(150):
        piles = [[str(card) for card in cards] for cards in ending(rules, chance).piles]
        piles[rules.stock], piles[-1] = piles[rules.stock] + piles[-1], []
        position, passed = rules.start(piles), set()
        unseen = frozenset(card.id for card in position.piles[rules.stock])
        while unseen and DEAL not in (line := plan(rules, position, unseen)):
            assert position not in passed
            passed.add(position)
            position = played(rules, position, line)
