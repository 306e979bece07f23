"""Spider's kernel agrees with the rules and with plain search, and its blind player never peeks."""

import random
from itertools import pairwise

import pytest

from demilune.games import find_game
from demilune.games.spider import Spider
from demilune.rules.cards import pack
from demilune.rules.line import along, end_of
from demilune.rules.position import DEAL
from demilune.solver.kernel import Kernel, rows, run_job
from demilune.solver.kernel_layout import LOST, UNSETTLED, WON
from demilune.solver.registry import SEARCHERS, search
from demilune.solver.search import Budget
from demilune.solver.spider.encoding import COLUMNS, KERNEL, SIZE, encode
from demilune.solver.spider.lines import line_of, moves_of
from demilune.solver.spider.search import plan, wins
from demilune.solver.spider.weights import SEEING, learned, style_of
from tests.support.exhaustive import plainly_winnable

ONE, TWO, FOUR = (find_game("spider", {"suits": suits}) for suits in (1, 2, 4))
KING_TO_ACE = pack("S")[::-1]


def laid(*columns, stock=(), down=()):
    piles = [*(column.split() for column in columns), *[[]] * (10 - len(columns)), stock, []]
    return TWO.start(piles)._replace(down=(*down, *[0] * (10 - len(down))))


def along_a_win(rules):
    start = rules.deal(1)
    return list(along(rules, start, search(rules, start, Budget(states=1_000_000)).line))[:-1]


def successors(rules, position):
    """Rows of a step, the hash of the state that it leads to, and that state."""
    return rows(run_job(KERNEL, "successors", encode(rules, position)), 2 + SIZE)


def exhaust(rules, position, states):
    with Kernel(KERNEL) as kernel:
        return kernel.search("prove", encode(rules, position), budget=Budget(states=states))


@pytest.mark.parametrize("rules", [ONE, TWO, FOUR])
def test_the_proof_makes_every_legal_move_as_the_rules_do(rules):
    for position in along_a_win(rules)[::-3]:
        listed = {moves_of(rules, position, step): state for step, _, *state in successors(rules, position)}
        assert set(listed) == {(move,) for move in rules.legal(position)}
        for (move,), state in listed.items():
            assert state[:COLUMNS] == encode(rules, rules.apply(position, move))[:COLUMNS]


@pytest.mark.parametrize("rules", [TWO, FOUR])
def test_each_step_of_the_beam_is_legal_and_scored_as_if_it_were_played(rules):
    weights = {name: weight + 9 for name, weight in learned(SEEING).items()}
    style, lengths = style_of(weights | {"toll": 0}), set()
    for position in along_a_win(rules)[::-3]:
        offers = run_job(KERNEL, "scored_steps", encode(rules, position), style)
        for step, scored_alike, *state in rows(offers, 2 + SIZE):
            moves = moves_of(rules, position, step)
            assert state[:COLUMNS] == encode(rules, end_of(rules, position, moves))[:COLUMNS]
            assert scored_alike
            lengths.add(len(moves))
    assert lengths >= {1, 3}


@pytest.mark.parametrize(("gaps", "runs", "moves"), [(1, 2, 3), (2, 3, 5), (2, 4, 9), (3, 4, 7), (3, 8, 27)])
def test_several_runs_are_carried_by_way_of_the_gaps(gaps, runs, moves):
    heap = [rank + "SH"[at % 2] for at, rank in enumerate("98765432"[:runs])]
    position = laid(" ".join(heap), "TS", *["KS"] * (8 - gaps))
    line = moves_of(TWO, position, 256 * runs + 1)
    assert end_of(TWO, position, line) == position.carry(0, 1, runs)
    assert len(line) == moves


class NarrowSpider(Spider):
    """With three columns, an ending has few enough positions to visit them all."""

    columns = range(3)


@pytest.mark.parametrize(("suits", "stocked"), [("S", 0), ("S", 6), ("SH", 0), ("SH", 3)])
def test_the_search_and_the_proof_agree_with_plain_search(suits, stocked, monkeypatch):
    monkeypatch.setitem(SEARCHERS, NarrowSpider, SEARCHERS[Spider])
    rules, chance, verdicts = NarrowSpider({"suits": 2}), random.Random(1), []
    for _ in range(50 if stocked else 40):
        runs = [pack(suit)[::-1] for suit in suits]
        cuts = [[0, *sorted(chance.sample(range(1, 13), 7 // len(suits))), 13] for _ in runs]
        pieces = [run[a:b] for run, cut in zip(runs, cuts, strict=True) for a, b in pairwise(cut)]
        chance.shuffle(pieces)
        cards = [card for piece in pieces for card in piece]
        stock, cards = cards[:stocked], cards[stocked:]
        first, second = sorted(chance.sample(range(1, len(cards)), 2))
        columns = [cards[:first], cards[first:second], cards[second:]]
        down = tuple(chance.randrange(min(len(column), 3)) for column in columns)
        position = rules.start([*columns, *[[]] * 7, stock, []])._replace(down=down)
        verdicts.append("winnable" if plainly_winnable(rules, position) else "unwinnable")
        assert search(rules, position, Budget()).verdict == verdicts[-1], position
        outcome, steps = exhaust(rules, position, 200_000)
        assert outcome == (WON if verdicts[-1] == "winnable" else LOST), position
        assert rules.won(end_of(rules, position, line_of(rules, position, steps))) == (outcome == WON)
    assert min(map(verdicts.count, ("winnable", "unwinnable"))) >= 3


def hashes(position):
    return {key for _, key, *_ in successors(TWO, position)}


def test_columns_are_alike_only_once_the_stock_is_spent():
    for stock in [], KING_TO_ACE[:10]:
        one, other = (laid(*order, "7S", "8S", stock=stock) for order in (["3S", "5H"], ["5H", "3S"]))
        assert (hashes(one) == hashes(other)) == (not stock)


def test_a_face_down_card_is_told_from_a_face_up_one():
    full = ["3S 2S", "9H", "TH", *["KS"] * 7]  # The one move is the Nine's.
    [one], [other] = hashes(laid(*full)), hashes(laid(*full, down=[1]))
    assert one != other


def test_too_few_cards_to_deal_on_is_a_loss():
    position = ONE.start([KING_TO_ACE[:3], *[[]] * 9, KING_TO_ACE[3:], KING_TO_ACE * 7])
    assert search(ONE, position, Budget()).verdict == "unwinnable"
    assert not wins(ONE, position, 0)


@pytest.mark.parametrize("states", [1, 300, 1000])
def test_a_search_cut_short_proves_nothing(states):
    assert search(FOUR, FOUR.deal(1), Budget(states=states)).verdict == "unknown"
    assert exhaust(FOUR, FOUR.deal(1), states) == (UNSETTLED, [])


def test_four_suits_are_won_on_a_small_budget_and_always_in_the_same_way():
    found = [search(FOUR, FOUR.deal(number), Budget(states=200_000)) for number in (1, 2, 3, 4, 5, 1)]
    assert sum(finding.verdict == "winnable" for finding in found[:5]) >= 4
    assert found[0] == found[-1]


def hidden(rules, position):
    return [card for at, pile in enumerate(position.piles) for card in pile[: rules.face_down(position, at)]]


def stirred(rules, position):
    swaps = {a.id: b for a, b in zip(hidden(rules, position), hidden(rules, position)[::-1], strict=True)}
    return position._replace(piles=tuple(tuple(swaps.get(c.id, c) for c in pile) for pile in position.piles))


def hint(rules, position):
    return plan(rules, position, frozenset(card.id for card in hidden(rules, position)))


def test_plans_never_peek_stop_at_the_first_new_card_and_win():
    ends = []
    for number in range(1, 5):
        position = TWO.deal(number)
        while line := hint(TWO, position):
            assert line == hint(TWO, stirred(TWO, position))
            *before, position = along(TWO, position, line)
            assert len({len(hidden(TWO, passed)) for passed in before}) == 1
        assert not position.piles[TWO.stock]
        ends.append(TWO.won(position))
    assert any(ends)


@pytest.mark.parametrize("rules", [TWO, FOUR])
@pytest.mark.parametrize("length", [10, 12])
def test_a_plan_fills_every_gap_for_a_deal_even_by_splitting_a_run(rules, length):
    position = laid(" ".join(KING_TO_ACE[:length]), stock=KING_TO_ACE[3:])
    assert not end_of(rules, position, hint(rules, position)).piles[rules.stock]


def test_a_plan_never_finishes_a_run_that_would_leave_too_few_cards_to_deal_on():
    position = laid(" ".join(KING_TO_ACE[:-1]), "AS", "5H", stock=KING_TO_ACE[3:])
    assert hint(TWO, position)[-1] == DEAL


def test_the_blind_player_wins_more_with_fewer_suits():
    one, four = (sum(wins(rules, rules.deal(n), n % 4) for n in range(1, 21)) for rules in (ONE, FOUR))
    assert one >= 15 > four
