"""The routes that list a game's puzzles, and put one on the table."""

from collections.abc import Mapping
from typing import NamedTuple, TypedDict

from demilune.coach.habits import HABITS
from demilune.coach.history import History
from demilune.coach.puzzles import Reasoned, explained, spoiled
from demilune.dealing import read_day
from demilune.dealing.puzzles import daily_puzzle, puzzle_number, read_puzzles
from demilune.engine.answers import as_json
from demilune.engine.shapes import View
from demilune.engine.view import view
from demilune.games import find_game
from demilune.rules.errors import DemiluneError, quote
from demilune.rules.line import Line
from demilune.rules.message import Message
from demilune.rules.notation import read_move


class Shelf(TypedDict):
    habit: str
    title: str
    advice: str
    numbers: list[int]  # From the easiest on.


class Shelves(TypedDict):
    habits: list[Shelf]


class Puzzle(NamedTuple):
    number: int | None
    habit: str
    title: str
    advice: str
    line: list[Reasoned]
    natural: Line  # Its last move tempts, and loses.
    why: Message


class PuzzleView(View):
    puzzle: Puzzle


def list_puzzles(request: object) -> Shelves:
    puzzles = sorted(enumerate(read_puzzles(_game_named(request)), 1), key=lambda it: it[1].difficulty)
    numbers = {name: [number for number, puzzle in puzzles if puzzle.habit == name] for name in HABITS}
    shelves = (
        Shelf(habit=name, title=str(title), advice=str(advice), numbers=numbers[name])
        for name, (title, advice) in HABITS.items()
    )
    return {"habits": [shelf for shelf in shelves if shelf["numbers"]]}


def open_puzzle(request: object) -> PuzzleView:
    """By its `number`, or a `day`, or the habit whose `lesson` it is the small position of."""
    game, number = _game_named(request), None
    assert isinstance(request, Mapping)
    if (habit := request.get("lesson")) is not None:
        puzzle = next((each for each in read_puzzles(game, "lessons") if each.habit == habit), None)
        if puzzle is None:
            raise DemiluneError(f"No lesson is called {quote(habit)}.")
    else:
        day = request.get("day")
        number = puzzle_number(
            game, request.get("number") if day is None else daily_puzzle(game, read_day(day))
        )
        puzzle = read_puzzles(game)[number - 1]
    history = History.of(record := puzzle.record(game))
    natural, win = (
        tuple(read_move(history.rules, move) for move in moves.split())
        for moves in (puzzle.natural, puzzle.line)
    )
    line, why = explained(history, win), spoiled(history.then(natural), win[len(natural) - 1 :], puzzle.habit)
    title, advice = map(str, HABITS[puzzle.habit])
    told = Puzzle(number, puzzle.habit, title, advice, line, natural, why)
    return {**view(record), "puzzle": as_json(history.rules, told)}


def _game_named(request: object) -> str:
    if not isinstance(request, dict) or "game" not in request:
        raise DemiluneError('The request does not name its "game".')
    return find_game(request["game"], {}).name
