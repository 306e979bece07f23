import pytest

from demilune import deal, replay
from demilune.games.crescent import FOUNDATIONS, Crescent
from demilune.games.criss_cross import CrissCross
from demilune.rules.notation import write_move
from demilune.rules.position import DEAL, SHUFFLE
from players.crescent import CHANGES, Style, simple_crescent
from players.intervals import gain, share
from players.playing import play, simple_criss_cross

MEDIUM = Crescent({"shuffles": 6, "transfers": False, "hidden": False})
DEALS = range(1, 9)


def lines(player):
    return [play(MEDIUM, number, player)[1] for number in DEALS]


@pytest.mark.parametrize("player", [simple_crescent, Style(), *CHANGES.values()])
def test_a_crescent_game_replays_through_the_rules(player):
    for number in DEALS:
        end, line = play(MEDIUM, number, player)
        board = replay(
            deal("crescent", number, shuffles=6).play(*(write_move(MEDIUM, move) for move in line))
        )
        assert (board.status == "won") == MEDIUM.won(end)
        assert MEDIUM.won(end) or line.count(SHUFFLE) == 6


def test_a_criss_cross_player_deals_only_when_nothing_pairs():
    game = CrissCross({"open": False})
    for number in DEALS:
        position = game.deal(number)
        for move in play(game, number, simple_criss_cross)[1]:
            legal = game.legal(position)
            assert move in legal
            assert move != DEAL or legal == [DEAL]
            position = game.apply(position, move)
        assert game.status(position) != "playing"


def test_an_illegal_move_stops_the_measurement():
    with pytest.raises(ValueError, match="Move 7: No shuffles are left"):
        play(MEDIUM, 1, lambda game, position: [SHUFFLE])


def test_each_switch_changes_play_in_its_own_way():
    played = [str(lines(style)) for style in [Style(), *CHANGES.values()]]
    assert len(set(played)) == len(played)


def test_cards_come_back_only_with_that_tip():
    for style in Style(), *CHANGES.values():
        assert any(move.source in FOUNDATIONS for line in lines(style) for move in line) == style.take_back


def test_intervals():
    assert share([True] * 10 + [False] * 90) == "10.00% (5.52% to 17.44%)"
    assert gain([3, 5, 7], [2, 3, 4]) == "+2.0 ± 1.1"
