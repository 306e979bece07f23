"""Criss Cross and hidden Crescent are judged by what the player knew."""

import re
from dataclasses import replace
from functools import cache

import pytest

from benchmarks.hints import plainly_played
from demilune import Record, deal, solve
from demilune.coach.history import History
from demilune.coach.knowledge import samples, unseen
from demilune.coach.review.criss_cross import TRIAL
from demilune.coach.review.steady_pairing import cards_left
from demilune.coach.simple.pairs import sound_pairing
from demilune.games.criss_cross import STOCK
from demilune.rules.notation import read_move
from demilune.solver.criss_cross import fewest_left
from tests.coach.test_hindsight import HINDSIGHT, line_wins, printed_pair
from tests.coach.test_review import CLAIMS, Claims
from tests.support.asking import ask, cut, review, stirred, wandered

CARD = r"\w+[♣♦♥♠]"
RIGHT = "You played it right; the cards were against you."


@cache
def careless(number):
    game = wandered(deal("criss-cross", number), 99, seed=number)
    return game, review(game)


@cache
def blind(number):
    game = plainly_played(deal("crescent", number, hidden=True))
    return game, review(game)


def steadily(rules, position):
    """The cards left by always pairing, played through the rules."""
    while moves := sound_pairing(rules, position):
        position = rules.apply(position, moves[0])
    return sum(map(len, position.piles))


def test_a_card_stays_seen_when_it_is_covered_again():
    history = History(deal("crescent", 1, hidden=True).play("shuffle", "shuffle"))
    assert [len(unseen(history, count)) for count in range(3)] == [80, 64, 48]


@pytest.mark.parametrize("start", [deal("criss-cross", 2), deal("crescent", 2, hidden=True)])
def test_samples_move_only_unseen_cards_and_never_tell_where_they_were(start):
    game = cut(plainly_played(start), 20)
    history, twin = History(game), History(stirred(game, 1))
    assert history.now != twin.now
    for count in 0, 9, 20:
        hidden, real = {card.id for card in unseen(history, count)}, history.positions[count]
        first, second = samples(history, count, range(2))
        assert [first, second] == list(samples(twin, count, range(2)))
        assert first != second
        both = list(zip(sum(real.piles, ()), sum(first.piles, ()), strict=True))
        assert all(card.id == other.id and (card == other or card.id in hidden) for card, other in both)
        assert sorted(card for card, _ in both) == sorted(other for _, other in both)


@pytest.mark.parametrize(("played", "number"), [(careless, 1), (blind, 7)])
def test_stirring_what_was_unseen_at_a_mistake_changes_neither_it_nor_the_chances(played, number):
    whole, answer = played(number)
    mistake = min(answer["mistakes"], key=lambda each: each["number"])
    game = cut(whole, mistake["number"])
    twin = stirred(game, 1)
    assert History(game).now != History(twin).now
    honest, other = review(game), review(twin)
    assert (honest["chances"], honest["mistakes"]) == (other["chances"], other["mistakes"])
    assert mistake in other["mistakes"]
    assert ask("hint", game) == ask("hint", twin)


def test_the_steady_player_keeps_to_the_rules():
    for number in range(1, 30):
        history = History(wandered(deal("criss-cross", number), 99, seed=number))
        for position in history.positions[::5]:
            order = [card.rank for card in position.piles[STOCK][:-1]]
            assert cards_left(position, order) == steadily(history.rules, position)
            for move in history.rules.legal(position):
                after = history.rules.apply(position, move)
                assert cards_left(position, order, move) == steadily(history.rules, after)


def test_the_best_possible_is_what_trying_every_move_finds():
    @cache
    def fewest(position):
        afters = (rules.apply(position, move) for move in rules.legal(position))
        return min(map(fewest, afters), default=sum(map(len, position.piles)))

    for number in range(1, 17):
        history = History(plainly_played(deal("criss-cross", number)))
        rules, opening = history.rules, history.positions[0]
        assert fewest_left(history.positions[23]) == fewest(history.positions[23])
        assert (not fewest_left(opening)) == (solve(deal("criss-cross", number)).verdict == "winnable")


def test_bad_luck_is_not_called_a_mistake():
    answer = review(game := plainly_played(deal("criss-cross", 221)))
    assert answer["summary"] == [
        RIGHT,
        f"You made {len(game.moves) - game.moves.count('deal')} of 26 pairs.",
        "With every card known, the best possible was 26.",
        "With hindsight, no win was left after move 4.",
    ]
    assert answer["mistakes"] == []
    assert answer["hindsight"]["says"] == f"The last chance of a win was before move 4.{HINDSIGHT}"
    assert line_wins(game, answer["hindsight"])
    assert solve(cut(game, 4)).verdict == "unwinnable"


def test_a_game_that_was_given_up_is_blamed_on_the_cards_only_if_no_hope_was_left():
    game = plainly_played(deal("criss-cross", 221))
    assert RIGHT not in review(cut(game, 5))["summary"]
    assert RIGHT in review(cut(game, -2))["summary"]


def test_a_mistake_in_criss_cross_has_the_figures_that_the_rules_give():
    game, answer = careless(1)
    history, mistake = History(game), answer["mistakes"][0]
    count, rules = mistake["number"] - 1, history.rules
    pair = printed_pair(cut(game, count).play(*mistake["better"]), count)
    played, better = (
        [
            steadily(rules, rules.apply(sample, read_move(rules, move)))
            for sample in samples(history, count, TRIAL)
        ]
        for move in (mistake["move"], *mistake["better"])
    )
    assert RIGHT not in answer["summary"]
    assert (mistake["move"], mistake["habit"]) == ("deal", "take-pairs")
    assert {*re.findall(CARD, mistake["why"])} == {*re.findall(CARD, mistake["instead"])} == pair
    assert (mistake["after"], mistake["instead_chances"]) == (played.count(0) / 1000, better.count(0) / 1000)
    assert mistake["instead"].endswith(
        (
            f"won {better.count(0)} games against {played.count(0)}.",
            f"made {(sum(played) - sum(better)) / 2000:.1f} more pairs on average.",
        )
    )


def test_with_nothing_left_to_guess_a_lost_win_is_a_mistake():
    layout = {"p1": "5C", "p2": "5D", "waste": "9C 5H 9D 5S", "p3": "9H", "p4": "9S"}
    game = Record.from_dict({"game": "criss-cross", "layout": layout}).play("p1+p2")
    answer = review(game)
    [mistake] = answer["mistakes"]
    assert answer["chances"] == [1, 0]
    assert mistake["why"] == "You paired the 5♣ with the 5♦, when another move was likelier to win."
    assert solve(cut(game, 0).play(*mistake["better"])).verdict == "winnable"


@pytest.mark.parametrize("number", [5, 7])
def test_a_mistake_in_hidden_crescent_is_true_wherever_the_unseen_cards_lay(number):
    game, answer = blind(number)
    assert answer["mistakes"]
    for mistake in answer["mistakes"]:
        before = cut(game, mistake["number"] - 1)
        for twin in before, stirred(before, 1), stirred(before, 2):
            claims = Claims(twin.play(mistake["move"]), mistake)
            for sentence in f"{mistake['why']} {mistake['instead']}".removesuffix(".").split(". "):
                [(pattern, found)] = [(each, m) for each in CLAIMS if (m := re.fullmatch(each, sentence))]
                assert CLAIMS[pattern](claims, *found.groups()), sentence


def test_hidden_crescents_dead_end_notice_does_not_peek():
    open_ends = 0
    for number in range(1, 9):
        game = plainly_played(deal("crescent", number, hidden=True, shuffles=0))
        for record in game, cut(game, -2):
            notices = {
                ask("dead-end", twin)["dead_end"]
                for twin in (record, *(stirred(record, n) for n in range(3)))
            }
            assert len(notices) == 1
            shown = replace(record, options={**record.options, "hidden": False})
            open_ends += ask("dead-end", shown)["dead_end"] and notices == {False}
    assert open_ends  # Some of these are dead ends to a player who sees every card.
