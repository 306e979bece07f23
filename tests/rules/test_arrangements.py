"""Every arrangement has a place for each pile and for the note, and none lies on another."""

from itertools import combinations

import pytest

from demilune.games import GAMES, find_game
from demilune.games.crescent import FALLING, RISING
from demilune.rules.arrangement import CARD_HEIGHT, Box

ROUNDING = 1e-9


def apart(a, b):
    gaps = b.x - a.x - a.width, a.x - b.x - b.width, b.y - a.y - a.height, a.y - b.y - b.height
    return max(gaps) > -ROUNDING


@pytest.mark.parametrize("game", [*GAMES.values(), find_game("criss-cross", {"open": True})])
def test_the_piles_and_the_note_lie_apart_on_the_felt(game):
    for width, height, spots, note in game.arrangements:
        assert len(spots) == len(game.piles)
        boxes = [note, *(Box(x, y, 1, CARD_HEIGHT) for x, y, _ in spots)]
        assert all(-ROUNDING < box.x < width - box.width + ROUNDING for box in boxes)
        assert all(-ROUNDING < box.y < height - box.height + ROUNDING for box in boxes)
        assert all(apart(a, b) for a, b in combinations(boxes, 2))


def test_a_suits_foundations_sit_together_in_crescent():
    for _, _, spots, _ in GAMES["crescent"].arrangements:
        for suit, rising in RISING.items():
            others = set(range(len(spots))) - {rising}
            here = complex(*spots[rising][:2])
            assert min(others, key=lambda pile: abs(complex(*spots[pile][:2]) - here)) == FALLING[suit]
