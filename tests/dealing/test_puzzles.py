import hashlib
import json
from datetime import date, timedelta

import pytest

from demilune import Record, replay, solve
from demilune.cli import main
from demilune.coach.crescent.causes import causes_of
from demilune.coach.history import History
from demilune.coach.puzzles import explained
from demilune.coach.steps import played
from demilune.dealing.puzzles import daily_puzzle, read_puzzles
from demilune.engine.routes import answer
from demilune.records.record import final_position, rules_of
from demilune.rules.notation import read_move
from players.playing import play_on
from tests.claims.hearing import Hearing
from tests.claims.hints import REASONS
from tests.claims.replays import Moment
from tests.support.asking import ask
from tools.mine_puzzles import PLAYERS, PROOF

PUZZLES, LESSONS = read_puzzles("crescent"), read_puzzles("crescent", "lessons")


def opened(**request):
    return answer("puzzle", json.dumps({"game": "crescent", **request}))


def test_a_number_and_a_day_name_the_same_puzzle_for_ever():
    records = [puzzle.record("crescent").to_json() for puzzle in PUZZLES]
    for count, digest in (455, "038dad8083d11495"), (535, "bd51c22632da0662"):
        assert hashlib.sha256("".join(records[:count]).encode()).hexdigest()[:16] == digest
    assert opened(day="2026-12-25")[1]["puzzle"]["number"] == 155
    days = {daily_puzzle("crescent", date(2026, 1, 1) + timedelta(days)) for days in range(400)}
    assert days == set(range(1, 401))


def test_each_line_wins_where_the_simple_players_fail():
    for puzzle in *PUZZLES, *LESSONS:
        record = puzzle.record("crescent")
        rules, start = rules_of(record), final_position(record)
        assert replay(record.play(*puzzle.line.split())).status == "won"
        assert not any(rules.won(play_on(rules, start, player)[0]) for player in PLAYERS)


def test_the_natural_move_is_proven_to_lose():
    for puzzle in *PUZZLES[::50], *LESSONS:
        lost = puzzle.record("crescent").play(puzzle.natural)
        assert solve(lost, states=PROOF).verdict == "unwinnable"
        assert ask("attempt", lost)["lost"]


def test_a_puzzles_words_speak_of_its_own_moves():
    for puzzle in *PUZZLES[::5], *LESSONS:
        start = History.of(puzzle.record("crescent"))
        natural, *win = (read_move(start.rules, move) for move in (puzzle.natural, *puzzle.line.split()))
        causes = causes_of(start.then((natural,)).step(0), played(start.rules, start.now, tuple(win)))
        cause = next(cause for cause in causes if cause.habit == puzzle.habit)
        lost = Hearing(puzzle.record("crescent").play(puzzle.natural))
        lost.cause(0, cause)
        solved = Hearing(puzzle.record("crescent").play(*puzzle.line.split()))
        for at, step in enumerate(explained(start, tuple(win))):
            solved.check(REASONS, step.reason, Moment(solved.game, at), solved.game)
        assert lost.false + solved.false == []


def test_any_move_is_called_lost_only_by_proof():
    answers = set()
    for puzzle in PUZZLES[:4]:
        record = puzzle.record("crescent").play(puzzle.line.split()[0])
        for move in replay(record).legal:
            lost = bool(ask("attempt", tried := record.play(move))["lost"])
            assert lost == (solve(tried, states=PROOF).verdict == "unwinnable")
            answers.add(lost)
    assert answers == {True, False}


def test_each_habit_has_a_lesson_and_its_puzzles_from_the_easiest_on():
    habits = answer("puzzles", '{"game": "crescent"}')[1]["habits"]
    assert sorted(number for habit in habits for number in habit["numbers"]) == [*range(1, len(PUZZLES) + 1)]
    assert len(habits) == 9
    for habit in habits:
        levels = [PUZZLES[number - 1].difficulty for number in habit["numbers"]]
        assert levels == sorted(levels)
        assert len(levels) >= 40
        assert opened(lesson=habit["habit"])[1]["puzzle"]["habit"] == habit["habit"]


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        *(({"number": number}, "from 1 to") for number in (0, len(PUZZLES) + 1, "x", None, [1])),
        ({"lesson": "<b>"}, "No lesson"),
        ({"day": "soon"}, "YYYY-MM-DD"),
        ({"game": "spider", "number": 1}, "Spider has no puzzles"),
    ],
)
def test_an_unknown_puzzle_is_refused(request_, cause):
    status, refusal = opened(**request_)
    assert status == 400
    assert cause in refusal["error"]


def test_the_command_prints_a_puzzle(capsys):
    assert main(["deal", "Crescent", "--puzzle", "#1", "--json"]) == 0
    assert Record.from_dict(json.loads(capsys.readouterr().out)) == PUZZLES[0].record("crescent")
    assert (
        main(["deal", "crescent", "--puzzle", "0"]) == main(["deal", "crescent", "5", "--puzzle", "1"]) == 2
    )


def test_a_card_that_can_go_home_at_once_is_not_blamed():
    moves = "p8-p5 p8-dH p5-dH p5-dH p5-dH p11-dH p11-dH p11-dD"
    lost = ask("attempt", read_puzzles("crescent")[8].record("crescent").play(*moves.split()))["lost"]
    assert lost["text"] == "After that, no order of moves gets every card home."
