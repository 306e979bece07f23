"""Criss Cross and hidden Crescent are judged by what the player knew."""

from dataclasses import replace
from functools import cache

import pytest

from demilune import Record, deal, solve
from demilune.coach.history import History
from demilune.solver.criss_cross import fewest_left
from players.coached import plainly_played
from tests.claims.hearing import game_of
from tests.coach.test_hindsight import HINDSIGHT, line_wins
from tests.support.asking import ask, cut, review, stirred, wandered
from tests.support.faults import FAULTS

RIGHT = "You played it right; the cards were against you."


def test_a_card_stays_seen_when_it_is_covered_again():
    history = History.of(deal("crescent", 1, hidden=True).play("shuffle", "shuffle"))
    assert [len(history.until(count).unseen) for count in range(3)] == [80, 64, 48]


@pytest.mark.parametrize("start", [deal("criss-cross", 2), deal("crescent", 2, hidden=True)])
def test_samples_move_only_unseen_cards_and_never_tell_where_they_were(start):
    game = cut(plainly_played(start), 20)
    history, twin = History.of(game), History.of(stirred(game, 1))
    assert history.now != twin.now
    for count in 0, 9, 20:
        hidden, real = {card.id for card in history.until(count).unseen}, history.positions[count]
        first, second = history.until(count).samples(range(2))
        assert [first, second] == list(twin.until(count).samples(range(2)))
        assert first != second
        both = list(zip(sum(real.piles, ()), sum(first.piles, ()), strict=True))
        assert all(card.id == other.id and (card == other or card.id in hidden) for card, other in both)
        assert sorted(card for card, _ in both) == sorted(other for _, other in both)


@pytest.mark.parametrize(
    "game",
    [
        cut(wandered(deal("criss-cross", 1), 99, seed=1), 20),
        cut(FAULTS["hidden-crescent-blames-hint"], 63),
    ],
    ids=lambda game: game.game,
)
def test_stirring_the_unseen_cards_changes_neither_the_mistakes_nor_the_chances(game):
    twin = stirred(game, 1)
    assert History.of(game).now != History.of(twin).now
    # One cliff is enough, and spares the cost of a whole graph.
    graph = {"chances": [1] * len(game.moves) + [0]} if game.game == "crescent" else {}
    honest, other = (review(each) if not graph else ask("review", each, **graph) for each in (game, twin))
    assert honest["chances"] == other["chances"]
    assert honest["mistakes"]
    for mistake, again in zip(honest["mistakes"], other["mistakes"], strict=True):
        assert mistake | {"warning": None} == again | {"warning": None}
    assert ask("hint", game) == ask("hint", twin)


def test_a_bad_card_is_luck_and_no_mistake():
    answer = review(game_of(deal("canfield", 1, strict=True), "careless", 7031))
    [moment] = answer["moments"]
    assert moment["says"]["text"].endswith("That was bad luck in what turned up.")
    assert moment["moves_made"] not in [mistake["number"] for mistake in answer["mistakes"]]


def test_the_best_possible_is_what_trying_every_move_finds():
    @cache
    def fewest(position):
        afters = (rules.apply(position, move) for move in rules.legal(position))
        return min(map(fewest, afters), default=sum(map(len, position.piles)))

    for number in range(1, 17):
        history = History.of(plainly_played(deal("criss-cross", number)))
        rules, opening = history.rules, history.positions[0]
        assert fewest_left(history.positions[23]) == fewest(history.positions[23])
        assert (not fewest_left(opening)) == (solve(deal("criss-cross", number)).verdict == "winnable")


def test_bad_luck_is_not_called_a_mistake():
    answer = review(game := plainly_played(deal("criss-cross", 221)))
    assert answer["summary"]["text"] == (
        f"You made {len(game.moves) - game.moves.count('deal')} of 26 pairs. "
        "Always pairing would have made no more. "
        f"With hindsight, no win was left after move 4. "
        f"With every card known, the best possible was 26 pairs. {RIGHT}"
    )
    assert answer["mistakes"] == []
    assert answer["last_chance"]["says"]["text"] == f"The last chance of a win was before move 4.{HINDSIGHT}"
    assert line_wins(game, answer["last_chance"])
    assert solve(cut(game, 4)).verdict == "unwinnable"


def test_a_game_that_was_given_up_is_not_blamed_on_the_cards():
    game = plainly_played(deal("criss-cross", 221))
    assert RIGHT not in review(cut(game, 5))["summary"]["text"]
    assert RIGHT not in review(cut(game, -2))["summary"]["text"]


def test_with_nothing_left_to_guess_a_lost_win_is_a_mistake():
    layout = {"p1": "5C", "p2": "5D", "waste": "9C 5H 9D 5S", "p3": "9H", "p4": "9S"}
    game = Record.from_dict({"game": "criss-cross", "layout": layout}).play("p1+p2")
    answer = review(game)
    [mistake] = answer["mistakes"]
    assert answer["chances"] == [1, 0]
    assert mistake["why"]["text"] == "Pairing the 5♣ with the 5♦ left no way to win."
    assert answer["exact"] == [0, 1]
    assert solve(cut(game, 0).play(*mistake["better"])).verdict == "winnable"


def test_hidden_crescents_dead_end_notice_does_not_peek():
    open_ends = 0
    for number in 1, 2:  # Only the second is a dead end by what the player can see.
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
