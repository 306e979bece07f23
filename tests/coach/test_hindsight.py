"""The review of games other than Crescent and Criss Cross. Each sentence is checked by replay."""

import re

import pytest

from demilune import deal, replay, solve
from demilune.coach.history import History
from demilune.coach.registry import COACHINGS
from demilune.games import GAMES
from tests.support.asking import QUICK, RELATED, cut, review, wandered, won
from tests.support.golf import Golf

HINDSIGHT = " This is hindsight: it uses cards that you had not seen."


@pytest.fixture(autouse=True)
def no_chances(monkeypatch):
    """Hindsight owes nothing to the simulated games, which take most of a review's time."""
    for game in "klondike", "canfield", "spider":
        monkeypatch.setitem(COACHINGS, game, COACHINGS[game]._replace(player=None))


def summary(answer):
    return answer["summary"]["text"].split(". ")


def spoiled(name):
    losses = (wandered(cut(won(name), 0), 120, seed) for seed in range(20))
    return next(lost for lost in losses if solve(lost, states=QUICK).verdict == "unwinnable")


def line_wins(game, hindsight):
    return replay(cut(game, hindsight["moves_made"]).play(*hindsight["win"])).status == "won"


def printed_pair(game, count):
    history = History.of(game)
    move, piles = history.moves[count], history.positions[count].piles
    return {piles[move.source][-1].printed, piles[move.target][-1].printed}


@pytest.mark.parametrize("name", ["klondike", "canfield"])
def test_a_lost_game_is_shown_its_last_win_as_hindsight(name):
    answer = review(game := spoiled(name))
    home = sum(len(cards) for pile, cards in replay(game).layout.items() if pile.startswith("f"))
    lost = answer["lost_from"]
    assert summary(answer)[1].endswith(f" {lost}.")
    hindsight = answer["last_chance"]
    assert summary(answer)[0] == f"You had {home} of 52 cards home"
    assert solve(cut(game, lost)).verdict == "unwinnable"
    assert line_wins(game, hindsight)
    assert hindsight["says"]["text"].endswith(f"before move {hindsight['moves_made'] + 1}.{HINDSIGHT}")
    assert ("last chance" in hindsight["says"]["text"]) == (lost == hindsight["moves_made"] + 1)


@pytest.mark.parametrize("name", RELATED)
def test_a_win_that_was_given_up_is_hindsight_only_if_it_peeks(name):
    for count, peeks in (2, name != "nestor"), (-1, False):
        answer = review(game := cut(won(name), count))
        start = "With hindsight, a" if peeks else "A"
        assert summary(answer)[1].startswith(f"{start} win was still there when you stopped")
        assert answer["last_chance"]["moves_made"] == len(game.moves)
        assert answer["last_chance"]["says"]["text"].endswith(HINDSIGHT) == peeks
        assert line_wins(game, answer["last_chance"])
    assert summary(review(won(name)))[0] == f"You won on move {len(won(name).moves)}."


def test_nestor_names_the_losing_move():
    answer = review(game := spoiled("nestor"))
    [mistake] = answer["mistakes"]
    count = mistake["number"] - 1
    better = cut(game, count).play(*mistake["better"])
    assert summary(answer)[0] == f"You made {len(game.moves)} of 26 pairs"
    assert answer["chances"][count : count + 2] == [1, 0]
    assert (solve(better).verdict, solve(cut(game, count + 1)).verdict) == ("winnable", "unwinnable")
    assert {*re.findall(r"\w+[♣♦♥♠]", mistake["why"]["text"])} == printed_pair(game, count)
    assert mistake["better"][0] != mistake["move"]


def test_simple_pairs_comes_out_the_same_in_any_order():
    start = next(game for n in range(1, 99) if not solve(game := deal("simple-pairs", n)).moves)
    [(progress, outcome, choices)] = {tuple(summary(review(wandered(start, 26, n)))) for n in range(5)}
    assert progress == f"You made {len(wandered(start, 26, 0).moves)} of 26 pairs"
    assert outcome == "Nobody could have won this one"
    assert "no real choices" in choices


def test_an_unlisted_game_is_told_only_what_is_proven(monkeypatch):
    monkeypatch.setitem(GAMES, "golf", Golf)
    met = set()
    for number in range(1, 21):
        answer = review(game := wandered(deal("golf", number), 6, seed=number))
        never = "Nobody could have won" in summary(answer)[1]
        assert never == (solve(cut(game, 0)).verdict == "unwinnable") == (not answer["last_chance"])
        assert never or line_wins(game, answer["last_chance"])
        met.add(never)
    assert met == {True, False}


def test_a_deal_from_a_winnable_list_is_always_shown_a_win():
    game = deal("spider", 22, suits=2).play(*["deal"] * 5)
    assert line_wins(game, review(game)["last_chance"])
