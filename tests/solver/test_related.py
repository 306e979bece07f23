"""The shared search, with the pruning of Spider, Nestor and Simple Pairs, agrees with plain search."""

import random
from collections import Counter
from itertools import pairwise

import pytest

from demilune import deal, replay, solve
from demilune.games import find_game
from demilune.games.spider import Spider
from demilune.rules.cards import RANKS, SUITS, pack
from demilune.rules.position import DEAL
from demilune.solver.plain.spider import SpiderSearch
from demilune.solver.registry import search
from demilune.solver.search import Budget


def plainly_winnable(rules, start):
    reached, seen = [start], {start}
    while reached:
        position = reached.pop()
        if rules.won(position):
            return True
        fresh = {rules.apply(position, move) for move in rules.legal(position)} - seen
        seen |= fresh
        reached += fresh
    return False


def assert_agreement(rules, positions):
    verdicts = Counter()
    for position in positions:
        verdict = search(rules, position, Budget()).verdict
        assert verdict == ("winnable" if plainly_winnable(rules, position) else "unwinnable"), position
        verdicts[verdict] += 1
    assert min(verdicts["winnable"], verdicts["unwinnable"]) >= 5, verdicts


def test_nestor_agrees_with_plain_search():
    rules, chance = find_game("nestor", {}), random.Random(1)

    def ending():
        cards = [rank + suit for rank in RANKS[:7] for suit in SUITS[: chance.choice((2, 4, 4))]]
        chance.shuffle(cards)
        columns = [cards[2 + column :: 5] for column in range(5)]
        return rules.start([*columns, [], [], [], cards[:1], cards[1:2], [], []])

    assert_agreement(rules, (ending() for _ in range(150)))


def test_simple_pairs_agrees_with_plain_search():
    rules, chance = find_game("simple-pairs", {}), random.Random(1)

    def ending():
        cards = [rank + suit for rank in RANKS[:10] for suit in SUITS[: 4 if rank == "A" else 2]]
        cards += [rank + suit for rank in "JQ" for suit in "CD"]
        chance.shuffle(cards)
        return rules.start(rules.lay_out(cards))

    assert_agreement(rules, (ending() for _ in range(80)))


@pytest.mark.parametrize("game", ["nestor", "simple-pairs"])
@pytest.mark.parametrize("limit", [{"states": 1}, {"seconds": 1e-9}])
def test_no_limit_leaves_a_pairing_game_unknown(game, limit):
    verdicts = {solve(deal(game, number), **limit).verdict for number in range(1, 21)}
    assert verdicts == {"winnable", "unwinnable"}


def test_an_exact_search_can_still_be_abandoned():
    rules = find_game("nestor", {})
    assert search(rules, rules.deal(1), Budget(abandoned=lambda: True)).verdict == "unknown"


class NarrowSpider(Spider):
    """With three columns, an ending has few enough positions to visit them all."""

    columns = range(3)


@pytest.mark.parametrize(("suits", "stocked"), [("S", 0), ("S", 6), ("SH", 0), ("SH", 3)])
def test_spider_agrees_with_plain_search(suits, stocked):
    rules, chance = NarrowSpider({"suits": 2}), random.Random(1)

    def ending():
        runs = [pack(suit)[::-1] for suit in suits]
        cuts = [[0, *sorted(chance.sample(range(1, 13), 7 // len(suits))), 13] for _ in runs]
        pieces = [run[a:b] for run, cut in zip(runs, cuts, strict=True) for a, b in pairwise(cut)]
        chance.shuffle(pieces)
        cards = [card for piece in pieces for card in piece]
        stock, cards = cards[:stocked], cards[stocked:]
        first, second = sorted(chance.sample(range(1, len(cards)), 2))
        columns = [cards[:first], cards[first:second], cards[second:]]
        down = tuple(chance.randrange(min(len(column), 3)) for column in columns)
        return rules.start([*columns, *[[]] * 7, stock, []])._replace(down=down)

    assert_agreement(rules, (ending() for _ in range(50 if stocked else 150)))


def emptied(position, column):
    down = (*position.down[:column], 0, *position.down[column + 1 :])
    return position._replace(piles=(*position.piles[:column], (), *position.piles[column + 1 :]), down=down)


@pytest.mark.parametrize("suits", [1, 2, 4])
def test_spider_steps_are_legal_and_leave_out_no_move(suits):
    rules = find_game("spider", {"suits": suits})
    position, met = rules.deal(1), set()
    for turn in range(120):
        if turn % 12 == 11:  # Make two gaps, which greedy play seldom does.
            position = emptied(emptied(position, turn % 7), turn % 7 + 1)
        steps = list(SpiderSearch(rules).steps(position))
        for moves, after in steps:
            replayed = position
            for move in moves:
                assert not rules.objection(replayed, move)
                replayed = rules.apply(replayed, move)
            assert replayed == after
        stepped = {SpiderSearch(rules).essence(after) for moves, after in steps if len(moves) == 1}
        assert stepped == {
            SpiderSearch(rules).essence(rules.apply(position, move)) for move in rules.legal(position)
        }
        met.add((bool(position.piles[rules.stock]), all(position.piles[: rules.stock])))
        dealt = [after for moves, after in steps if DEAL in moves and turn % 12 == 11]
        position = min(dealt or [after for _, after in steps] or [position], key=SpiderSearch(rules).distance)
    assert len(met) == 4  # With and without a stock, and with and without gaps.


def test_spider_columns_are_alike_only_once_the_stock_is_spent():
    rules = find_game("spider", {})
    columns = [[card] for card in pack("S")[:10]]
    for stock in [], pack("S")[:10]:
        one, other = (rules.start([*order, stock, []]) for order in (columns, columns[::-1]))
        assert (SpiderSearch(rules).essence(one) == SpiderSearch(rules).essence(other)) == (not stock)


def test_spider_tells_a_face_down_card_from_a_face_up_one():
    rules = find_game("spider", {})
    position = rules.start([["3S", "2S"], *[[]] * 11])
    assert SpiderSearch(rules).essence(position) != SpiderSearch(rules).essence(
        position._replace(down=(1, *[0] * 9))
    )


def test_spider_is_lost_with_too_few_cards_to_deal_on():
    rules, run = find_game("spider", {}), pack("S")[::-1]
    position = rules.start([run[:3], *[[]] * 9, run[3:], run * 7])
    assert search(rules, position, Budget()).verdict == "unwinnable"


def test_spider_wins_most_deals_in_one_suit_on_a_small_budget():
    records = [deal("spider", number) for number in range(1, 7)]
    ends = [replay(record.play(*solve(record, states=300_000).moves)).status for record in records]
    assert ends.count("won") >= 5
