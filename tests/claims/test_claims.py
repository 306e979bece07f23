"""Every sentence of the coach's has a checker, and passes it. `benchmarks/claims.py` hears far more games."""

import ast
import random
from pathlib import Path

import pytest

from demilune import coach, deal
from demilune.coach.allowance import QUICK, search_once
from demilune.coach.crescent.causes import cause_of
from demilune.coach.history import History
from demilune.coach.steps import played
from demilune.dealing.puzzles import read_puzzles
from demilune.rules.notation import write_move
from players.coached import plainly_played
from tests.claims import hints, mistakes, outcomes, replays, savings, yardsticks
from tests.claims.hearing import PLAYERS, STARTS, Hearing, game_of
from tests.support.asking import wandered

COACH = Path(coach.__file__).parent
# How many games are heard for each set of options, and how many of those are reviewed. A review costs most.
HEARD = {
    "crescent": (1, 0),
    "criss-cross": (30, 6),
    "klondike": (3, 1),
    "spider": (3, 0),
    "canfield": (6, 1),
    "nestor": (75, 25),
    "simple-pairs": (30, 30),
}


def nodes_of(path):
    return ast.walk(ast.parse(Path(path).read_text("utf-8")))


def test_every_sentence_has_a_checker_and_every_checker_a_sentence():
    advice = COACH / "habits.py"  # It is about no one game.
    nodes = (node for path in COACH.rglob("*.py") if path != advice for node in nodes_of(path))
    made = [
        node for node in nodes if getattr(getattr(node, "func", None), "id", "") in ("Message", "counted")
    ]
    assert all(isinstance(node.args[0], ast.Constant) for node in made)
    said = {text.value for node in made for text in node.args if isinstance(text, ast.Constant)}
    checked = {*hints.REASONS, *hints.GOALS, *mistakes.MISTAKES, *mistakes.RULINGS, *outcomes.OUTCOMES}
    checked |= {*savings.SAVINGS}
    assert said == checked | hints.PLAN_PARTS | mistakes.TWIN_NAMES | outcomes.NO_CLAIM


@pytest.mark.parametrize("checkers", [hints, mistakes, outcomes, replays, savings, yardsticks])
def test_the_checkers_share_no_code_with_the_coach(checkers):
    imported = [node.module for node in nodes_of(checkers.__file__) if isinstance(node, ast.ImportFrom)]
    assert not [
        name for name in imported if name.startswith(("demilune.coach", "demilune.engine", "players"))
    ]


def test_the_coachs_core_knows_no_familys_moves():
    core = [*COACH.glob("*.py"), *COACH.glob("review/*.py")]
    names = {getattr(node, "id", getattr(node, "attr", "")) for path in core for node in nodes_of(path)}
    assert not names & {"SHUFFLE", "PAIR", "moves_runs", "stock_goes_round", "joiner"}


@pytest.mark.parametrize("start", STARTS, ids=lambda start: f"{start.game} {[*start.options.values()]}")
def test_nothing_false_is_said(start):
    games, reviews = HEARD.get(start.game, (3, 1))
    for count in range(games):
        number = STARTS.index(start) + count + 1
        hearing = Hearing(game_of(start, [*PLAYERS][number % len(PLAYERS)], number))
        hearing.all_but_the_review(chance := random.Random(number))
        if count < reviews:
            hearing.review(chance)
        assert hearing.heard and hearing.false == []


def test_crescents_causes_are_true_and_cover_its_habits():
    """Every legal move in a puzzle, each beside a win."""
    habits = set()
    for puzzle in read_puzzles("crescent")[::4]:
        start = History.of(record := puzzle.record("crescent"))
        win = played(start.rules, start.now, search_once(start.rules, start.now, QUICK / 10).line)
        for move in start.rules.legal(start.now) if win else ():
            if cause := cause_of(start.then((move,)).step(0), win):
                hearing = Hearing(record.play(write_move(start.rules, move)))
                habits.add(hearing.cause(0, cause))
                assert hearing.false == []
    assert habits == {puzzle.habit for puzzle in read_puzzles("crescent")}


@pytest.mark.parametrize(
    ("games", "habits"),
    [
        (lambda: [plainly_played(deal("klondike", 2))], "stock-cards hold-back choose-column"),
        (lambda: [plainly_played(deal("canfield", 5))], "stock-cards hold-back reserve-first"),
        (
            lambda: [plainly_played(deal("spider", n, suits=2)) for n in (4, 5)],
            "in-suit keep-gaps before-deal choose-column",
        ),
        (lambda: [wandered(deal("criss-cross", 4), 40, n) for n in range(4)], "take-pairs pair-order"),
        (
            lambda: [wandered(deal("criss-cross", 4, open=True), 40, n) for n in range(4)],
            "take-pairs read-ahead",
        ),
        (lambda: [wandered(deal("nestor", 1), 40, n) for n in range(4)], "right-pair"),
    ],
    ids=["klondike", "canfield", "spider", "criss-cross", "open criss-cross", "nestor"],
)
def test_the_other_games_causes_are_true_and_cover_their_habits(games, habits):
    hearings = [*map(Hearing, games())]
    named = {habit for each in hearings for at in range(len(each.game.moves)) for habit in each.causes(at)}
    assert named == {*habits.split()}
    assert [claim for hearing in hearings for claim in hearing.false] == []
