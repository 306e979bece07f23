"""Each goal, plan and reason is a claim, which is checked against the line as the rules play it."""

import pytest

from demilune import deal
from demilune.coach import plans, reasons
from demilune.coach.allowance import ONE_ANSWER
from demilune.coach.hints import Plan, advice_for, find_plan, simple_plan
from demilune.coach.history import History
from demilune.coach.pairs import reasons as pairing
from demilune.rules.cards import Card
from demilune.rules.position import DEAL, PAIR, SHUFFLE, Pile, Role
from tests.support.asking import RELATED, cut, won
from tests.support.claims import Moment, among, check_claim, templates_in


def can_go_home(m, card):
    position = m.positions[1]
    homing = (move for move in m.rules.legal(position) if m.rules.piles[move.target].role == Role.FOUNDATION)
    return among(card, [position.piles[move.source][-1] for move in homing if move.source >= 0])


def frees(m, card, pile):
    return m.next_with(m.move.source, card) and pile in m.destinations(card)


def readies(action):
    return lambda m, pile: pile == m.target and action in [move for move, _ in m.later]


REASONS = {
    "wins the game": lambda m: m.rules.won(m.positions[1]),
    "completes a run": lambda m: len(m.after[-1]) >= len(m.before[-1]) + 13,
    "completes {pile}": lambda m, pile: pile == m.target and len(m.after[m.move.target]) == 13,
    "fills {pile}, so that the stock can be dealt": lambda m, pile: not m.under and readies(DEAL)(m, pile),
    "readies {pile} for the shuffle": readies(SHUFFLE),
    "readies {pile} for the deal": readies(DEAL),
    "sends home a card that no column needs": lambda m: m.rules.safe(m.positions[0], m.move),
    "is a step towards turning over a card in {pile}": lambda m, pile: m.turns(pile, (m.positions[1], m.end)),
    "lets the {card} fill {pile} from the reserve": lambda m, card, pile: (
        pile == m.source and m.before[-1][-1] == m.left[0] == card
    ),
    "frees the {card} for its foundation": lambda m, card: m.raised(card) and can_go_home(m, card),
    "uncovers the {card}, which will soon go home": lambda m, card: m.raised(card) and m.goes_home(card),
    "digs towards the {card} for its foundation": lambda m, card: (
        among(card, m.left[:-1]) and m.goes_home(card)
    ),
    "turns over the {card}": lambda m, card: m.turns(m.source) and m.left[-1] == card,
    "turns over a card in {pile}": Moment.turns,
    "uncovers the {host} as a landing place for the {card}": lambda m, host, card: (
        m.raised(host) and m.meets(host, card)
    ),
    "lets the {card} follow it home": lambda m, card: m.homing() and m.meets(m.card, card),
    "empties {pile} for the {card}": lambda m, pile, card: (
        pile == m.source and not m.left and m.next_with(m.move.source, card)
    ),
    "makes a landing place for the {card}": lambda m, card: (
        not m.homing() and m.meets(m.after[m.move.target][-1], card)
    ),
    "frees the run from the {card} to move to {pile}": frees,
    "frees the {card} to move to {pile}": frees,
    "makes room for the {card} on {pile}": lambda m, card, pile: (
        pile == m.source and m.meets(m.left[-1], card)
    ),
    "makes a run of {count} cards": lambda m, count: (
        m.rules.liftable(m.positions[1], m.move.target) == count > m.move.size
    ),
    "takes the {card} on its way to {pile}": lambda m, card, pile: (
        card == m.card and pile == next(m.destinations(card))
    ),
    "uncovers the {card}": lambda m, card: m.left[-1] == card,
    "opens the way home for the {card}": lambda m, card: (
        m.rules.needs(m.positions[1], m.move.target)[0] == card
    ),
    "empties {pile}": lambda m, pile: pile == m.source and not m.left,
    "moves the {card} out of the way": lambda m, card: card == m.card,
    "works towards the {card}, {count:words} deals away": lambda m, card, count: m.deals_to(card) == count,
    "goes on through the stock, which takes {count:words} deals": lambda m, count: (
        [m.move, *(move for move, _ in m.later)][:count] == [DEAL] * count
    ),
    "shows more of the stock": lambda m: m.move == DEAL,
    "brings a new row": lambda m: len(m.after[m.rules.stock]) == len(m.before[m.rules.stock]) - 10,
    "brings up the bottom card of each pile": lambda m: m.move == SHUFFLE,
    "brings up the {card} for its foundation": lambda m, card: m.raised(card) and m.goes_home(card),
    "brings up the {card} to move to {pile}": lambda m, card, pile: (
        m.raised(card) and pile in m.destinations(card)
    ),
    "brings up the {host} as a landing place for the {card}": lambda m, host, card: (
        m.raised(host) and m.meets(host, card)
    ),
    "brings up the {card} to pair with the {partner}": lambda m, card, partner: (
        m.raised(card) and m.meets(card, partner)
    ),
    "keeps the {card} to pair with the {partner}": lambda m, card, partner: (
        m.after[-1][-1] == card and m.meets(card, partner)
    ),
    "looks for a partner in the stock": lambda m: m.move == DEAL,
    "uncovers the {card} in {pile}": lambda m, card, pile: (
        m.before[m.index(pile)][-2] == m.after[m.index(pile)][-1] == card
    ),
    "brings a new card to {pile}": lambda m, pile: (
        m.after[m.index(pile)][-1] is not m.before[m.index(pile)][-1]
    ),
}


class Told:
    """The moves that one hint's aim tells of."""

    def __init__(self, history, at, count):
        self.moments = [Moment(history, each) for each in range(at, at + count)]
        self.first, self.last = self.moments[0], self.moments[-1]

    def depth(self, pile):
        cards = self.first.before[self.first.index(pile)]
        return [card.id for card in reversed(cards)].index(self.last.card.id)


def dealt_for(p, card, pile, count=1):
    return among(card, p.first.before[p.first.index(pile)]) and p.first.deals_to(card) == count


GOALS = {
    "You need the {card}. It is in {pile}, one deal away.": dealt_for,
    "You need the {card}. It is in {pile}, {count:words} deals away.": dealt_for,
    "You need a card from the bottom of a pile.": lambda p: p.first.move == SHUFFLE,
    "You need a pair of {card:ranks}.": lambda p, card: p.last.move.kind == PAIR and p.last.card == card,
    "You need to get the columns ready for a deal.": lambda p: p.last.move == DEAL != p.first.move,
    "You need a card from the stock.": lambda p: p.first.move == DEAL,
    "You need the {card}.": lambda p, card: p.last.card.id == card.id and p.last.homing(),
    "It is free.": lambda p: p.first is p.last,
    "Look in {pile}.": lambda p, pile: p.depth(pile) >= 0,
    "Look on top of {pile}, but it must wait.": lambda p, pile: p.depth(pile) == 0 and p.first is not p.last,
    "Look at the bottom of {pile}.": lambda p, pile: (
        p.first.before[p.first.index(pile)][0].id == p.last.card.id
    ),
    "Look one card down in {pile}.": lambda p, pile: p.depth(pile) == 1,
    "Look {count:words} cards down in {pile}.": lambda p, count, pile: p.depth(pile) == count,
    "You can complete a run of {card:suit}.": lambda p, card: (
        len(p.last.after[-1]) > len(p.last.before[-1]) and p.last.after[-1][-1].suit == card.suit
    ),
    "You need to turn over a card in {pile}.": lambda p, pile: p.last.turns(pile),
    "You need a place for the top card of {pile}.": lambda p, pile: pile == p.first.source,
    "You need to get at the {card} in {pile}.": lambda p, card, pile: (
        (pile, card) == (p.first.source, p.first.left[-1])
    ),
    "You need to clear {pile}.": lambda p, pile: pile == p.first.source and not p.first.left,
}


def check_advice(history, plan):
    """Its words are true of its own plan, and name no card that the player may not know."""
    advice, at, played = advice_for(history, plan), len(history.moves), history.then(plan.line)
    reason = advice.reason.slots.get("reason", advice.reason)
    check_claim(REASONS, reason, Moment(played, at))
    if deals := advice.deals:
        assert set(plan.line[: deals.times]) == {DEAL} != set(plan.line[deals.times :][:1])
        check_claim(REASONS, deals.reason, Moment(played, at + deals.times - 1))
    if not (aim := advice.aim):
        assert plan.peeked
        return
    told = Told(played, at, len(aim.moves))
    assert aim.moves == plan.line[: len(aim.moves)]
    assert len(aim.moves) - aim.moves.count(DEAL) <= plans.LONGEST
    check_claim(GOALS, aim.goal, told)
    moved = [moment for moment in told.moments if moment.card]
    assert set(aim.sought) <= set(aim.cards) <= {moment.card.id for moment in moved}
    assert bool(aim.plan) == (len(aim.moves) > 1)
    named = [
        *[*reason.naming(Card)],
        *[*aim.goal.naming(Card)],
        *([*aim.plan.naming(Card)] if aim.plan else ()),
    ]
    assert not history.has_secrets or not any(among(card, history.unseen) for card in named)
    if aim.plan:
        truth = iter((moment.card.id, moment.source) for moment in moved)
        assert all(
            (card.id, pile) in truth
            for card, pile in zip([*aim.spoken.naming(Card)], aim.spoken.naming(Pile), strict=True)
        )
        assert [*aim.plan.naming(Card)] == [*aim.spoken.naming(Card)]
        assert not any(
            f"the {card.printed}, then the {card.printed}" in str(aim.plan)
            for card in [*aim.plan.naming(Card)]
        )


def follow(history, plan_of, most=1000):
    while len(history.moves) < most and (plan := plan_of(history)).line:
        check_advice(history, plan)
        history = history.then(plan.line[:1])
    return history


def test_every_reason_and_goal_has_a_check():
    of_any_game = {"begins a win in {count} moves", "is one of the legal moves"}  # See test_unlisted_game.py.
    assert {each for each in templates_in(reasons, pairing) if each[0].islower()} <= {*REASONS, *of_any_game}
    assert {each for each in templates_in(plans) if each[0].isupper()} == {*GOALS}


WINNABLE = {
    **{f"crescent {n}": deal("crescent", n, shuffles=3, transfers=n > 6) for n in (2, 3, 7, 8)},
    **{f"criss-cross {n}": deal("criss-cross", n, open=n > 4) for n in (4, 33)},
}


@pytest.mark.parametrize("name", [*WINNABLE, *RELATED])
def test_the_words_along_a_win_are_true(name):
    start = History.of(WINNABLE.get(name) or cut(won(name), 0))
    win = find_plan(start, True, ONE_ANSWER, lambda: False).line
    end = follow(start, lambda now: Plan(win[len(now.moves) :], "winnable", now.has_secrets))
    assert end.rules.won(end.now)


@pytest.mark.parametrize(
    "start",
    [
        *(deal("crescent", 1, shuffles=3, hidden=hidden) for hidden in (False, True)),
        *(deal(game, 1) for game in ("klondike", "canfield", "nestor", "simple-pairs")),
        deal("spider", 2, suits=1),
        deal("criss-cross", 4),
    ],
    ids=lambda record: record.game,
)
def test_the_words_of_simple_hints_are_true(start):
    assert follow(History.of(start), lambda now: Plan(simple_plan(now))).moves


@pytest.mark.parametrize(
    "start",
    [
        deal("klondike", 8),
        deal("klondike", 8, draw=1, passes=1),
        deal("canfield", 2),
        deal("spider", 1, suits=2),
        deal("crescent", 5, hidden=True),
    ],
    ids=lambda record: record.game,
)
def test_the_words_of_fair_hints_are_true(start):
    end = follow(History.of(start), lambda now: find_plan(now, False, ONE_ANSWER, lambda: False), most=30)
    assert len(end.moves) == 30
