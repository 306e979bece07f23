"""The course's text agrees with the rules, the habits and the puzzles."""

from demilune import Record, replay
from demilune.dealing.puzzles import read_puzzles
from demilune.site.texts import read_course, read_texts
from players.reader import HABITS

COURSE = read_course("crescent")


def test_the_rules_come_first_and_then_each_habit_that_has_puzzles():
    first, *habits = COURSE
    assert first == "rules"
    assert habits == [*HABITS]
    for shelf in "puzzles", "lessons":
        assert set(habits) == {puzzle.habit for puzzle in read_puzzles("crescent", shelf)}


def test_the_guide_to_the_rules_wins_its_position():
    moves = [move for step, _ in COURSE["rules"]["guide"] for move in step.split()]
    record = Record.from_dict({"game": "crescent", **COURSE["rules"]["position"], "moves": moves})
    assert replay(record).status == "won"


def test_the_strategy_page_links_to_each_habits_lesson():
    page = read_texts("crescent", str)["strategy"].html
    for habit, lesson in list(COURSE.items())[1:]:
        assert f'<a href="/crescent?lesson={habit}">{lesson["title"]}</a>' in page
