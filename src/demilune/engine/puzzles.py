"""The routes that list a game's puzzles, and put one on the table."""

from collections.abc import Mapping

from demilune.coach.habits import HABITS
from demilune.coach.history import History
from demilune.coach.puzzles import explained, spoiled
from demilune.dealing import read_day
from demilune.dealing.puzzles import daily_puzzle, puzzle_number, read_puzzles
from demilune.engine.answers import as_json
from demilune.engine.view import view
from demilune.games import find_game
from demilune.records.record import Json
from demilune.rules.errors import DemiluneError, quote
from demilune.rules.notation import read_move


def list_puzzles(request: object) -> Json:
    """Each habit that has puzzles, with their numbers from the easiest on."""
    puzzles = sorted(enumerate(read_puzzles(_game_named(request)), 1), key=lambda it: it[1].difficulty)
    numbers = {name: [number for number, puzzle in puzzles if puzzle.habit == name] for name in HABITS}
    listed = [name for name in HABITS if numbers[name]]
    return {"habits": [{"habit": name, **_words_of(name), "numbers": numbers[name]} for name in listed]}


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
    history = History.of(record := puzzle.record(game))
    natural, *win = (read_move(history.rules, move) for move in (puzzle.natural, *puzzle.line.split()))
    about = {
        "number": number,
        "habit": puzzle.habit,
        **_words_of(puzzle.habit),
        "natural": puzzle.natural,
    }
    words = {"line": explained(history, tuple(win)), "why": spoiled(history.then((natural,)), tuple(win))}
    return view(record) | {
        "puzzle": about | {name: as_json(history.rules, told) for name, told in words.items()}
    }


def _words_of(habit: str) -> Json:
    return {part: str(words) for part, words in HABITS[habit]._asdict().items()}


def _game_named(request: object) -> str:
    if not isinstance(request, dict) or "game" not in request:
        raise DemiluneError('The request does not name its "game".')
    return find_game(request["game"], {}).name
