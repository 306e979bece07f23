"""Each goal, plan and simple reason is read back as a claim, and checked as the hints are played."""

import re

import pytest

from demilune import deal
from demilune.coach.hints import simple_hint
from demilune.coach.history import History
from demilune.rules.cards import RANK_NAMES, SUIT_NAMES
from demilune.rules.position import DEAL, PAIR, SHUFFLE, Role
from tests.coach.test_reasons import CARD, CLAIMS, Moment, check_claim
from tests.support.asking import ask, cut, won

DEPTHS = {name: depth for depth, name in enumerate(["just one", *RANK_NAMES[1:10]], 1)}


class Plan:
    """The moves of a finished game that one hint's aim tells of."""

    def __init__(self, history, at, aim):
        self.moments = [Moment(history, count) for count in range(at, at + len(aim["moves"]))]
        self.first, self.last = self.moments[0], self.moments[-1]
        self.rules, self.positions = history.rules, history.positions[at : at + len(aim["moves"]) + 1]

    def homes(self, name):
        return self.last.card.printed == name and self.last.home(self.last.move.target)

    def lies(self, pile, depth):
        return self.first.pile(pile)[-1 - depth].id == self.last.card.id

    def turns(self, name):
        pile = self.first.index(name)
        return self.rules.face_down(self.positions[-1], pile) < self.rules.face_down(self.positions[-2], pile)


NEED = r"You need the @\. (?:One|It) is"
GOALS = {
    rf"{NEED} free\.": lambda p, a: p.homes(a) and p.first is p.last,
    rf"{NEED} in (.+), (\w+) deals? away\.": lambda p, a, pile, deals: (
        p.first.named(a, p.first.pile(pile))
        and (p.first.next_from_waste(), p.first.deals_to_waste()) == (a, deals)
    ),
    r"You need to see what the stock holds\.": lambda p: p.first.move == DEAL,
    r"You need to get the columns ready for a deal\.": lambda p: p.last.move == DEAL != p.first.move,
    rf"{NEED} in ([^,]+)\.": lambda p, a, pile: (
        p.homes(a) and p.last.card.id in [c.id for c in p.first.pile(pile)]
    ),
    rf"{NEED} on top of (.+), but must wait\.": lambda p, a, pile: (
        p.homes(a) and p.lies(pile, 0) and p.first is not p.last
    ),
    rf"{NEED} at the bottom of (.+)\.": lambda p, a, pile: (
        p.homes(a) and p.first.pile(pile)[0].id == p.last.card.id
    ),
    rf"{NEED} (.+) cards? down in (.+)\.": lambda p, a, depth, pile: (
        p.homes(a) and p.lies(pile, DEPTHS.get(depth) or int(depth))
    ),
    r"You need a pair of (six|\w+?)e?s\.": lambda p, rank: (
        p.last.move.kind == PAIR and RANK_NAMES[p.last.card.rank].startswith(rank)
    ),
    r"You can complete a run of (.+)\.": lambda p, suit: (
        len(p.last.after[-1]) > len(p.last.before[-1]) and SUIT_NAMES[p.last.after[-1][-1].suit] == suit
    ),
    r"You need to turn over a card in (.+)\.": lambda p, pile: p.turns(pile),
    r"You need a card from the stock\.": lambda p: p.first.move == DEAL,
    r"You need a card from the bottom of a pile\.": lambda p: p.first.move == SHUFFLE,
    r"You need a place for the top card of (.+)\.": lambda p, pile: (
        p.first.index(pile) == p.first.move.source
    ),
    r"You need to get at the @ in (.+)\.": lambda p, a, pile: (
        p.first.after[p.first.index(pile)][-1].printed == a
    ),
    r"You need to clear (.+)\.": lambda p, pile: not p.first.after[p.first.index(pile)],
}


def check_aims(end, hints):
    history = History(end)
    for at, hint in enumerate(hints):
        aim = hint["aim"]
        assert tuple(aim["moves"]) == end.moves[at : at + len(aim["moves"])]
        plan = Plan(history, at, aim)
        check_claim(GOALS, aim["goal"], plan)
        moved = [moment for moment in plan.moments if moment.card]
        assert set(aim["sought"]) <= set(aim["cards"]) <= {moment.card.id for moment in moved}
        assert bool(aim["plan"]) == (len(aim["moves"]) > 1)
        if long := re.match(r"It takes (\d+) moves", aim["plan"]):
            assert int(long[1]) == len(aim["moves"])
        told = re.findall(rf"({CARD}) from (.+?)(?: home)?[,.]", aim["spoken"])
        truth = [(moment.card.printed, moment.move.source) for moment in moved] if aim["plan"] else []
        assert [(card, plan.first.index(pile)) for card, pile in told] == truth[: len(told) if long else None]
        assert re.findall(CARD, aim["plan"]) == [card for card, _ in told]


@pytest.mark.parametrize(
    "start", [*(deal("crescent", n, shuffles=3, transfers=n > 3) for n in (2, 3, 7)), cut(won("nestor"), 0)]
)
def test_the_aims_of_a_winning_line_are_true(start):
    line = ask("hint", start)["line"]
    assert line
    check_aims(start.play(*(step["move"] for step in line)), line)


def test_a_line_that_peeks_has_no_aims():
    line = ask("hint", deal("criss-cross", 4), peek=True)["line"]
    assert line and not any("aim" in step for step in line)


def can_go(moment, name, role):
    """Whether the named card could be moved next, to a pile of this kind."""
    position, rules = moment.positions[1], moment.rules
    return [
        move
        for move in rules.legal(position)
        if move.source >= 0
        and position.piles[move.source][-move.size].printed == name
        and rules.piles[move.target].role == role
    ]


# A simple hint's reason tells what a move makes possible, whether or not it is then done.
REASONS = {
    "(?:frees|brings up) the @ for its foundation": lambda m, a: (
        m.raised(a) and can_go(m, a, Role.FOUNDATION)
    ),
    "lets the @ follow it home": lambda m, a: (
        m.move.target in [n.target for n in can_go(m, a, Role.FOUNDATION)]
    ),
    "makes a landing place for the @": lambda m, a: (
        m.move.target in [n.target for n in can_go(m, a, Role.TABLEAU)]
    ),
    "digs towards the @ for its foundation": lambda m, a: m.named(a, m.after[m.move.source][:-1]),
    "turns up a card in (.+)": lambda m, pile: m.index(pile) == m.move.source and m.after[m.move.source],
    "lets the reserve fill (.+)": lambda m, pile: m.after[m.index(pile)] == m.before[-1][-1:],
    "empties (.+), so that any run can move there": lambda m, pile: (
        not m.after[m.index(pile)] and m.rules.name == "spider"
    ),
    "makes a longer run, on the @": lambda m, a: m.before[m.move.target][-1].printed == a,
    "brings up cards that you have not seen|brings new cards, as no move gains anything": lambda m: (
        m.move == DEAL
    ),
    "looks for a partner in the stock, as nothing pairs": lambda m: m.rules.legal(m.positions[0]) == [DEAL],
    "brings up the bottom card of each pile": lambda m: m.move == SHUFFLE,
    "brings up the @, which can be played": lambda m, a: m.next_from_waste() == a,
    "fills (.+), as the stock cannot be dealt over a gap": lambda m, pile: not m.pile(pile),
    "works towards sending the @ home": lambda m, a: any(
        m.home(move.target) and position.piles[move.source][-1].printed == a for move, position in m.later
    ),
    "works towards completing a run": lambda m: len(m.end.piles[-1]) > len(m.before[-1]),
    "works towards turning a card over": lambda m: sum(m.end.down) < sum(m.down),
}
SIMPLY = [
    deal("crescent", 1, shuffles=3),
    deal("crescent", 1, hidden=True),
    deal("klondike", 1),
    deal("canfield", 1),
    deal("spider", 2, suits=1),
    deal("criss-cross", 4),
    deal("nestor", 1),
    deal("simple-pairs", 1),
]


@pytest.mark.parametrize("record", SIMPLY, ids=lambda record: record.game)
def test_the_aims_and_reasons_of_simple_hints_are_true(record):
    hints = []
    while (hint := simple_hint(History(record)))["move"]:
        hints.append(hint)
        record = record.play(hint["move"])
    assert hints
    check_aims(record, hints)
    history = History(record)
    for at, hint in enumerate(hints):
        check_claim(CLAIMS | REASONS, hint["why"], Moment(history, at))
