"""The puzzles and the lesson of open Criss Cross."""

import hashlib
import json
from datetime import date, timedelta
from itertools import islice

from demilune import Record, replay, solve
from demilune.dealing.puzzles import daily_puzzle, puzzles_by_size, read_puzzles
from demilune.engine.routes import answer
from demilune.records.record import final_position, rules_of
from demilune.site.texts import read_course, read_texts
from tests.rules.test_arrangements import check_apart
from tests.support.asking import ask
from tools.mine_pair_puzzles import mined

GAME = "criss-cross"
PUZZLES = read_puzzles(GAME)


def opened(**request):
    return answer("puzzle", json.dumps({"game": GAME, **request}))[1]["puzzle"]


def test_a_number_and_a_day_name_the_same_puzzle_for_ever():
    records = "".join(puzzle.record(GAME).to_json() for puzzle in PUZZLES[:300])
    assert hashlib.sha256(records.encode()).hexdigest()[:16] == "6cd8f83e55b65b07"
    days = [daily_puzzle(GAME, date(2026, 1, 1) + timedelta(days)) for days in range(301)]
    assert days == [day * 263 % 300 + 1 for day in range(301)]
    assert len(set(days)) == 300
    assert opened(day="2026-12-25")["number"] == 255


def test_there_are_a_hundred_of_each_size_and_the_smallest_come_first():
    assert puzzles_by_size(GAME) == {12: [*range(1, 101)], 20: [*range(101, 201)], 32: [*range(201, 301)]}
    assert puzzles_by_size("crescent") == {}
    [habit] = answer("puzzles", json.dumps({"game": GAME}))[1]["habits"]
    assert habit["numbers"] == [*range(1, 301)]


def test_each_line_wins_and_each_natural_move_is_the_one_that_loses():
    for puzzle in PUZZLES:
        record, line, natural = puzzle.record(GAME), puzzle.line.split(), puzzle.natural.split()
        assert replay(record.play(*line)).status == "won"
        assert natural[:-1] == line[: len(natural) - 1]
        assert natural[-1] != "deal"
        assert solve(record.play(*natural)).verdict == "unwinnable"


def test_the_coach_names_the_pair_that_lost_whether_or_not_it_was_foreseen():
    for number in range(1, 301, 20):
        puzzle, told = PUZZLES[number - 1], opened(number=number)
        assert told["why"] == ask("attempt", puzzle.record(GAME).play(*told["natural"]))["lost"]
        assert told["why"]["text"].endswith("left no way to win.")


def test_the_tool_finds_the_stored_puzzles():
    for size in 20, 32:
        assert all(puzzle in PUZZLES for puzzle in islice(mined(size), 3))


def test_a_puzzles_piles_and_its_cards_to_come_lie_apart():
    for puzzle in PUZZLES[::25]:
        [arrangement] = rules_of(record := puzzle.record(GAME)).close_up(final_position(record))
        check_apart(arrangement)


def test_the_lesson_wins_and_the_pairs_that_it_warns_of_lose():
    lesson = read_course(GAME)["read-ahead"]
    start = Record.from_dict({"game": GAME, **lesson["position"]})
    moves = [move for step, _ in lesson["guide"] for move in step.split()]
    assert replay(start.play(*moves)).status == "won"
    for count in 1, 3:
        assert solve(start.play(*moves[:count], "p1+p2")).verdict == "unwinnable"
    assert 'href="/criss-cross?lesson=read-ahead"' in read_texts(GAME, str)["strategy"].html
