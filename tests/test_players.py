import pytest

from demilune import deal, replay
from demilune.games import find_game
from demilune.games.crescent import FOUNDATIONS, Crescent
from demilune.games.criss_cross import CrissCross
from demilune.rules.notation import write_move
from demilune.rules.position import DEAL, SHUFFLE, redealt
from players.crescent import CHANGES, Style, simple_crescent
from players.intervals import gain, share
from players.klondike import Everyday
from players.playing import play, simple_criss_cross
from players.reader import HABITS, having, played_by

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


def test_each_habit_changes_the_readers_play_and_together_they_win_hard():
    hard = Crescent({"shuffles": 3, "transfers": False, "hidden": False})
    manners = [having(HABITS), *(having(HABITS.keys() - {habit}) for habit in HABITS)]
    assert len({str(played_by(manner, hard, 1)[1]) for manner in manners}) == len(manners)
    every, none = (
        sum(hard.won(played_by(having(h), hard, n)[0]) for n in range(1, 51)) for h in (HABITS, ())
    )
    assert every >= 10 > 2 >= none


def test_a_readers_slips_follow_its_seed():
    careless = having(HABITS)._replace(slips=20)
    one, again, other = (played_by(careless, MEDIUM, 1, seed)[1] for seed in (1, 1, 2))
    assert one == again != other


def test_the_everyday_player_makes_the_same_moves_whatever_lies_face_down():
    rules = find_game("klondike", {"draw": 1})
    position = rules.deal(1)
    for _ in range(40):
        hidden = [
            card for at, cards in enumerate(position.piles) for card in cards[: rules.face_down(position, at)]
        ]
        [plan] = {tuple(Everyday(1)(rules, redealt(position, tuple(hidden), seed))) for seed in range(3)}
        position = rules.apply(position, plan[0])


def test_intervals():
    assert share([True] * 10 + [False] * 90) == "10.00% (5.52% to 17.44%)"
    assert gain([3, 5, 7], [2, 3, 4]) == "+2.0 ± 1.1"
