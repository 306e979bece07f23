"""Games about which the coach once said something false or useless."""

import random

import pytest

from demilune import deal, solve
from demilune.coach.history import History
from demilune.coach.review.twins import told_apart
from demilune.rules.message import Message
from tests.claims.hearing import Hearing
from tests.support.asking import ask, cut, review
from tests.support.faults import FAULTS


def test_a_player_who_has_seen_the_stock_is_told_what_the_move_cost():
    [mistake] = review(FAULTS["canfield-false-reason"])["mistakes"]
    assert (
        mistake["why"]["text"] == "You took the J♥ from the waste, and after that the 9♥ no longer came up."
    )
    assert mistake["instead"]["text"].startswith("Better play deals to the 9♥, and moves it to")


@pytest.mark.parametrize(("name", "passed"), [("", 5), ("-winnable", 4)])
def test_a_player_who_dealt_past_pairs_did_not_play_it_right(name, passed):
    summary = review(FAULTS[f"criss-cross-played-it-right{name}"])["summary"]["text"]
    assert f"You dealt past a pair {passed} times." in summary
    assert "played it right" not in summary


def test_twins_are_told_apart_by_where_they_lie():
    history = History.of(FAULTS["crescent-twins-read-alike"])
    step = history.step(5 - 1)
    twin = next(
        card for cards in step.before.piles for card in cards if card == step.card and card is not step.card
    )
    why, instead = told_apart(step, *(Message("the {card}", card=card) for card in (step.card, twin)))
    assert str(why) == f"the {step.card.printed} (pile 3)" != str(instead)


def test_the_mistake_that_lost_the_game_comes_first():
    hearing = Hearing(FAULTS["crescent-twins-read-alike"])
    answer = hearing.review(random.Random(0))
    assert answer.mistakes[0].number == answer.lost_from == 128
    assert hearing.false == []


@pytest.mark.parametrize("name", ["spider-hint-in-dead-end", "spider-hint-in-dead-end-four-suits"])
def test_a_dead_end_has_no_hint(name):
    assert ask("dead-end", FAULTS[name])["dead_end"]
    assert ask("hint", FAULTS[name])["move"] is None


def test_a_hint_keeps_to_a_loss_that_was_told_and_to_no_other():
    game = FAULTS["klondike-hint-after-verdict"]
    assert ask("verdict", game)["verdict"] == "unwinnable"
    fair = ask("hint", game)
    assert fair["move"] and ask("hint", game, lost=0) == fair
    assert ask("hint", game.play(fair["move"]), lost=len(game.moves))["verdict"] == "unwinnable"


def test_par_is_no_more_than_a_quick_search_needs():
    start = deal("crescent", 483, shuffles=3)
    assert ask("par", start.play(*solve(start).moves))["shuffles"]["par"] <= 1


def test_a_hint_keeps_the_chances():
    game = cut(FAULTS["crescent-hint-cuts-chances"], 45)
    assert ask("chances", game.play(ask("hint", game)["move"]))["chances"] > 0.5


def test_a_try_that_lags_by_a_mistake_s_worth_is_not_about_as_good():
    moves = """p1-p7 p8-uS p11-uD uD-p5 p10-p5 p4-uS p9-dH p12-p11 p8-dC p4-p3 p12-p11 p10-p9 p10-p2 p16-uH
        p2-p1 p4-uC p10-p4 p13-p10 shuffle p14-p16 p7-uD shuffle dC-p13 uS-p16 p2-dH uH-p3 uC-p2 uS-p16
        p5-p8 p1-p4"""
    before = deal("crescent", 3252, shuffles=6).play(*moves.split())
    says = {
        move: ask("retry", before.play(move), number=31, move="p14-p4", better=["p4-p14"])["says"]["text"]
        for move in ("p5-p7", "shuffle")
    }
    assert says["p5-p7"].startswith("That is about as good")
    assert says["shuffle"].endswith("There is a better play still.")
