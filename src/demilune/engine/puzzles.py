"""The routes that list a game's puzzles, and put one on the table."""

from collections.abc import Mapping

from demilune.coach.habits import HABITS
from demilune.dealing import read_day
from demilune.dealing.puzzles import daily_puzzle, puzzle_number, read_puzzles
from demilune.engine.view import view
from demilune.games import find_game
from demilune.records.record import Json
from demilune.rules.errors import DemiluneError, quote


def list_puzzles(request: object) -> Json:
    """Each habit that has puzzles, with their numbers from the easiest on."""
    puzzles = sorted(enumerate(read_puzzles(_game_named(request)), 1), key=lambda it: it[1].difficulty)
    numbers = {name: [number for number, puzzle in puzzles if puzzle.habit == name] for name in HABITS}
    listed = [name for name in HABITS if numbers[name]]
    return {
        "habits": [{"habit": name, **HABITS[name]._asdict(), "numbers": numbers[name]} for name in listed]
    }


def open_puzzle(request: object) -> Json:
    """By its `number`, or a `day`, or the habit whose `lesson` it is the small position of."""
    game, number = _game_named(request), None
    assert isinstance(request, Mapping)
    if (habit := request.get("lesson")) is not None:
        puzzle = next((each for each in read_puzzles(game, "lessons") if each.habit == habit), None)
        if puzzle is None:
            raise DemiluneError(f"No lesson is called {quote(habit)}.")
    else:
        day = request.get("day")
        number = puzzle_number(game, request.get("number") if day is None else daily_puzzle(read_day(day)))
        puzzle = read_puzzles(game)[number - 1]
    told = {field: getattr(puzzle, field) for field in ("habit", "natural", "why", "instead")}
    about = {"number": number, "line": puzzle.line.split(), **told, **HABITS[puzzle.habit]._asdict()}
    return view(puzzle.record(game)) | {"puzzle": about}


def _game_named(request: object) -> str:
    if not isinstance(request, dict) or "game" not in request:
        raise DemiluneError('The request does not name its "game".')
    return find_game(request["game"], {}).name
