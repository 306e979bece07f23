"""Hints that use no unseen card. That stirring those changes nothing is in test_related_games.py."""

import pytest

from demilune import deal, replay
from demilune.coach.allowance import ONE_ANSWER
from demilune.coach.columns import player
from demilune.coach.hints import find_plan
from demilune.coach.history import History
from demilune.coach.registry import coaching_of
from demilune.dealing import proven_deals
from demilune.games import GAMES
from demilune.games.klondike import Klondike
from demilune.rules.position import DEAL
from players.coached import by_hints, plainly_played, simple
from tests.support.asking import ask, wandered
from tests.support.faults import FAULTS

AWKWARD_DRAWS = deal("klondike", 17, draw=3).play(
    *f"{'deal ' * 3} waste-fD deal p3-p1 waste-fS {'deal ' * 9} waste-p7 p2-p3 p6-p5 deal deal".split()
)


def test_hidden_crescents_hints_win_where_the_rules_of_thumb_lose():
    start = deal("crescent", 9, hidden=True, shuffles=9)
    assert replay(plainly_played(start)).status != "won"
    assert replay(by_hints(start)).status == "won"


def test_hidden_crescents_hint_finds_a_short_win():
    record = FAULTS["hidden-crescent-no-hint"]
    assert ask("hint", record)["aim"]["goal"]["text"].startswith("You need the Q♥.")


def test_a_move_is_offered_where_simple_hints_give_up():
    record = FAULTS["klondike-hint-gives-up"]
    hint = ask("hint", record)
    assert hint["move"] in replay(record).legal
    assert not hint["peeked"]


@pytest.mark.parametrize(
    "start",
    [deal("klondike", 2), deal("klondike", 2, passes=3), deal("canfield", 3), deal("spider", 2, suits=2)],
    ids=lambda start: start.game,
)
def test_the_hints_end_after_idle_play_and_never_circle(start):
    idle = wandered(start, 15, seed=1)
    history = History.of(by_hints(idle))
    steps = list(zip(history.positions, history.moves, strict=False))[len(idle.moves) :]
    carries = [(position, move) for position, move in steps if move != DEAL]
    assert len(set(carries)) == len(carries) > 0


def test_with_no_plan_the_hint_is_the_simple_one(monkeypatch):
    monkeypatch.setattr(player, "blind_plan", lambda *_: ())
    hint, plain = ask("hint", deal("klondike", 8)), simple(deal("klondike", 8))
    assert all(hint[part] == plain[part] for part in ("move", "reason", "deals"))


@pytest.mark.parametrize("game", GAMES)
def test_only_crescents_hint_has_steps_before_its_move(game):
    hint = next(hint for number in range(1, 9) if (hint := simple(deal(game, number)))["move"])
    assert bool(hint["aim"]) == (game == "crescent")


def test_hints_alone_win_a_newcomers_klondike():
    for number in proven_deals(Klondike({"draw": 1}), "fair")[::120]:
        assert replay(by_hints(deal("klondike", number, draw=1))).status == "won"


def test_a_plan_holds_while_it_is_followed_and_is_made_afresh_when_it_is_not():
    def plan(history):
        return find_plan(history, False, ONE_ANSWER, lambda: False).line

    history = History.of(deal("spider", 1, suits=4))
    while len(line := plan(history)) < 5:
        history = history.then(line)
    assert all(plan(history.then(line[:count])) == line[count:] for count in range(len(line)))
    astray = history.then((next(move for move in history.rules.legal(history.now) if move != line[0]),))
    assert plan(astray) == coaching_of(astray.rules).fair_plan(astray)


@pytest.mark.parametrize(
    ("record", "aside"),
    [
        (deal("klondike", 1, draw=1).play("deal"), "The 2♠ can wait until it comes up again."),
        (AWKWARD_DRAWS, "Taking the 2♣ first would put the 10♣ out of reach."),
        (deal("klondike", 5660, draw=1).play("p6-fD"), "The 9♠ can wait: first see what the stock offers."),
        (deal("klondike", 1, draw=1), None),
    ],
)
def test_a_hint_says_why_it_deals_though_a_card_could_be_played(record, aside):
    advice = ask("hint", record)
    assert advice["move"] == "deal" and (advice["aside"] and advice["aside"]["text"]) == aside


def test_a_card_is_turned_over_before_a_move_that_can_wait():
    moves = f"{'deal ' * 3} waste-fS {'deal ' * 4} p1-p4 waste-p1 waste-fH p6-fH p6-fS deal"
    hint = ask("hint", deal("klondike", 6540, draw=3).play(*moves.split()))
    assert (hint["move"], hint["why"]) == ("p5-fH", "turns over a card in column 5")
