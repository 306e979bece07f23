"""Every arrangement has a place for each pile and for the note and the bar, and none lies on another."""

import random
from itertools import combinations

import pytest

from demilune.dealing.puzzles import read_puzzles
from demilune.games import GAMES, find_game
from demilune.games.crescent import FALLING, RISING
from demilune.records.record import final_position, rules_of
from demilune.rules.arrangement import CARD_HEIGHT, Box
from demilune.rules.position import PAIR

ROUNDING = 1e-9


def apart(a, b):
    gaps = b.x - a.x - a.width, a.x - b.x - b.width, b.y - a.y - a.height, a.y - b.y - b.height
    return max(gaps) > -ROUNDING


def check_apart(arrangement):
    width, height, spots, note, bar, _ = arrangement
    boxes = [Box(spot.x, spot.y, spot.scale, spot.scale * CARD_HEIGHT) for spot in spots if spot]
    boxes += filter(None, [note, bar])
    assert all(-ROUNDING < box.x < width - box.width + ROUNDING for box in boxes)
    assert all(-ROUNDING < box.y < height - box.height + ROUNDING for box in boxes)
    assert all(apart(a, b) for a, b in combinations(boxes, 2))


@pytest.mark.parametrize(
    "rules", [*(game({}) for game in GAMES.values()), find_game("criss-cross", {"open": True})]
)
def test_the_piles_and_the_note_lie_apart_on_the_felt(rules):
    note = rules.answers(rules.deal(1)).note
    for arrangement in *rules.arrangements, *rules.large_print:
        assert len(arrangement.spots) == len(rules.piles)
        assert bool(arrangement.bar) == (rules.joiner == PAIR)
        assert all(arrangement.spots)
        assert bool(arrangement.note) == bool(note and (note.printed or note.counts))
        check_apart(arrangement)


def test_a_puzzle_is_drawn_with_every_pile_that_a_move_can_touch_and_no_empty_one():
    chance = random.Random(1)
    for puzzle in read_puzzles("crescent")[::8]:
        record = puzzle.record("crescent")
        rules, start = rules_of(record), final_position(record)
        arrangements = rules.close_up(start)
        [drawn] = {tuple(pile for pile, spot in enumerate(each.spots) if spot) for each in arrangements}
        assert all(start.piles[pile] for pile in drawn)
        for arrangement in arrangements:
            check_apart(arrangement)
        position = start
        for _ in range(20):
            legal = rules.legal(position)
            assert {pile for move in legal for pile in (move.source, move.target)} - {-1} <= set(drawn)
            position = rules.apply(position, chance.choice(legal)) if legal else start


def test_a_suits_foundations_sit_together_in_crescent():
    for _, _, spots, *_ in *GAMES["crescent"].arrangements, *GAMES["crescent"].large_print:
        for suit, rising in RISING.items():
            others = set(range(len(spots))) - {rising}
            here = complex(*spots[rising][:2])
            assert min(others, key=lambda pile: abs(complex(*spots[pile][:2]) - here)) == FALLING[suit]
