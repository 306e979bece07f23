"""A game's result: its score in the view, and a win's shuffles against par."""

import pytest

from demilune import deal
from demilune.engine.view import view
from tests.support.asking import ask, cut
from tests.support.wins import WINS


@pytest.mark.parametrize("game", WINS)
def test_only_a_win_has_the_whole_score(game):
    won = WINS[game]
    first, nearly, last = (
        view(cut(won, count))["score"] for count in (0, len(won.moves) - 1, len(won.moves))
    )
    assert first["made"] <= nearly["made"] < last["made"] == last["of"] == nearly["of"] == first["of"]


def test_a_score_is_cards_home_or_pairs_made():
    assert view(deal("crescent", 1).play("p13-uD"))["score"] == {"made": 9, "of": 104, "unit": "cards home"}
    assert view(deal("criss-cross", 33).play("p2+stock"))["score"] == {
        "made": 1,
        "of": 26,
        "unit": "pairs made",
    }


def test_only_a_win_with_shuffles_has_a_par():
    won = WINS["crescent"]
    shuffles = ask("par", won)["shuffles"]
    assert shuffles["par"] <= shuffles["used"] == won.moves.count("shuffle")
    assert ask("par", cut(won, 5)) == ask("par", WINS["criss-cross"]) == {"shuffles": None}
