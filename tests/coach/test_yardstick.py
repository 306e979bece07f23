"""A game of Criss Cross, measured against always pairing."""

from dataclasses import replace

from demilune import deal, review, solve
from demilune.coach.pairs.yardstick import always_pairing
from demilune.dealing import proven_deals
from demilune.engine.yardstick import measure_game
from demilune.games import find_game
from tests.claims.hearing import Hearing, game_of
from tests.claims.outcomes import Said
from tests.claims.yardsticks import YARDSTICKS, always_paired
from tests.support.losses import LOSSES

RULES = find_game("criss-cross", {})


def measured(record):
    return measure_game(record.to_dict())["yardstick"]


def test_each_way_of_measuring_up_is_true():
    heard = set()
    for number in *range(1, 120), *proven_deals(RULES, "sound")[:9]:
        hearing = Hearing(game_of(deal("criss-cross", 1), ("careless", "random")[number % 2], number))
        game = hearing.game
        yardstick = always_pairing(hearing.history(game))
        hearing.check(YARDSTICKS, yardstick.says, Said(game, yardstick), game)
        assert hearing.false == []
        assert 2 * yardstick.made == 52 - sum(map(len, always_paired(game).now.piles))
        heard |= hearing.heard.keys()
    assert heard == YARDSTICKS.keys()


def test_the_review_tells_what_the_sheet_does():
    start = deal("criss-cross", proven_deals(RULES, "foresight")[0], open=True)
    for game in LOSSES["criss-cross"], start.play(*solve(start).moves):
        assert measured(game)["says"]["text"] in review(game).summary


def test_nothing_is_measured_while_a_card_is_unseen_or_in_another_game():
    lost = LOSSES["criss-cross"]
    assert measured(lost)["hidden"]
    assert measured(replace(lost, moves=lost.moves[:9])) is None
    assert measured(LOSSES["nestor"]) is None


def test_an_open_game_that_has_not_ended_is_not_compared():
    assert "lways pairing" not in review(deal("criss-cross", 1, open=True).play("deal")).summary
