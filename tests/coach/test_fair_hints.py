"""Plain hints in Klondike, Canfield and Spider. That they ignore unseen cards is in test_related_games.py."""

import re
from functools import cache

import pytest

from benchmarks.hints import plainly_played
from demilune import deal, replay
from demilune.coach import fair
from demilune.coach.hints import simple_hint
from demilune.coach.history import History
from demilune.coach.knowledge import has_secrets, seen
from demilune.rules.position import DEAL
from tests.coach.test_plans import check_aims
from tests.coach.test_reasons import CARD, CLAIMS, Moment, check_claim
from tests.support.asking import ask, wandered
from tests.support.faults import FAULTS

STARTS = [deal("klondike", 8), deal("canfield", 2), deal("spider", 1, suits=2)]
MOVES = 40


def next_turned(moment):
    """The pile in which a card next turns over."""
    rules, piles = moment.rules, [at for at in range(len(moment.before)) if at != moment.rules.stock]
    later = [*(position for _, position in moment.later), moment.end]
    start = moment.positions[0]
    return next(
        at for then in later for at in piles if rules.face_down(then, at) < rules.face_down(start, at)
    )


REASONS = {
    "is a step towards turning over a card in (.+)": lambda m, pile: next_turned(m) == m.index(pile),
    r"goes on through the stock, which takes \w+ deals|brings up cards that you have not seen": lambda m: (
        len(m.after[m.rules.waste]) > len(m.before[m.rules.waste])
    ),
    "brings a new row, as we see nothing better to do first": lambda m: (
        len(m.after[m.rules.stock]) == len(m.before[m.rules.stock]) - 10
    ),
    "gets another card home": lambda m: m.home(m.move.target),
    "sends home a card that no column needs": lambda m: m.rules.safe(m.positions[0], m.move),
}


@cache
def followed(start):
    """A game's first hints, asked for at every move, as far as the end of a plan."""
    record, hints = start, []
    while len(hints) < MOVES or len(seen(history := History(record), len(hints))) == len(
        seen(history, len(hints) - 1)
    ):
        assert has_secrets(History(record))
        hints.append(ask("hint", record))
        record = record.play(hints[-1]["move"])
    return History(record), hints


@pytest.mark.parametrize("start", STARTS, ids=lambda start: start.game)
def test_the_words_are_true_and_name_no_unseen_card(start):
    history, hints = followed(start)
    check_aims(history.record, hints)
    for at, hint in enumerate(hints):
        check_claim(CLAIMS | REASONS, hint["why"], Moment(history, at))
        ids = seen(history, at)
        known = {card.printed for cards in history.now.piles for card in cards if card.id in ids}
        assert set(re.findall(CARD, str(hint))) <= known


def test_deals_in_a_row_are_one_hint_that_names_the_card():
    history, hints = followed(STARTS[0])
    runs = [(at, hint) for at, hint in enumerate(hints) if "deals" in hint and re.search(CARD, hint["why"])]
    assert runs
    for at, hint in runs:
        count = hint["deals"]["count"]
        card = history.positions[at + count].piles[history.rules.waste][-1].printed
        assert history.record.moves[at : at + count] == ("deal",) * count
        assert hint["aim"]["goal"].startswith(f"You need the {card}. It is in the ")
        assert hint["deals"]["why"].startswith(f"brings up the {card} ")


def test_a_move_is_offered_where_simple_hints_give_up():
    record = FAULTS["klondike-hint-gives-up"]
    hint = ask("hint", record)
    assert hint["move"] in replay(record).legal
    assert not hint["peeked"]


@pytest.mark.parametrize(
    "start",
    [deal("klondike", 2), deal("canfield", 3), deal("spider", 2, suits=2)],
    ids=lambda start: start.game,
)
def test_the_hints_end_after_idle_play_and_never_circle(start):
    idle = wandered(start, 15, seed=1)
    history = History(plainly_played(idle, lambda record: ask("hint", record)))
    steps = list(zip(history.positions, history.moves, strict=False))[len(idle.moves) :]
    carries = [(position, move) for position, move in steps if move != DEAL]
    assert len(set(carries)) == len(carries) > 0


def test_with_no_plan_the_hint_is_the_simple_one(monkeypatch):
    monkeypatch.setattr(fair, "blind_plan", lambda *_: ())
    assert ask("hint", STARTS[0]) == simple_hint(History(STARTS[0]))
