"""Puzzles and the lessons' positions, as the package stores them. A number names the same puzzle for ever."""

import json
from collections.abc import Iterable, Mapping
from datetime import date
from functools import cache
from importlib.resources import files
from typing import Literal, NamedTuple

from demilune.dealing import FIRST_DAY
from demilune.games import find_game
from demilune.records.record import Record
from demilune.rules.errors import DemiluneError, quote
from demilune.rules.message import Message
from demilune.rules.options import whole_number

Shelf = Literal["puzzles", "lessons"]

_STRIDE = 263  # It shares no factor with any cycle, so no puzzle repeats until all have been seen.


class Puzzle(NamedTuple):
    """A position in which the natural move is proven to lose, and `line` wins."""

    habit: str
    options: Mapping[str, int]
    layout: Mapping[str, str | int]  # Each pile's cards, or a foundation's count of them.
    line: str
    natural: str  # The move that loses, after any that it shares with `line`.
    difficulty: int  # It orders one game's puzzles. The tool that mined them says how.

    def record(self, game: str) -> Record:
        rules = find_game(game, self.options)
        names, dealt = [pile.name for pile in rules.piles], rules.deal(1)
        layout = {
            name: rules.whole_run(dealt, names.index(name))[:cards] if isinstance(cards, int) else cards
            for name, cards in self.layout.items()
        }
        return Record.from_dict({"game": game, "options": self.options, "layout": layout})


@cache
def read_puzzles(game: str, shelf: Shelf = "puzzles") -> tuple[Puzzle, ...]:
    file = files("demilune.dealing") / shelf / f"{game}.jsonl"
    return (
        tuple(Puzzle(**json.loads(line)) for line in file.read_text("utf-8").splitlines())
        if file.is_file()
        else ()
    )


def write_puzzles(puzzles: Iterable[Puzzle]) -> str:
    return "".join(json.dumps(each._asdict(), separators=(",", ":")) + "\n" for each in puzzles)


def puzzles_by_size(game: str) -> dict[int, list[int]]:
    """The numbers of the puzzles with each count of cards, where they have no habits to tell them apart."""
    puzzles, sizes = read_puzzles(game), dict[int, list[int]]()
    if len({puzzle.habit for puzzle in puzzles}) == 1:
        for number, puzzle in enumerate(puzzles, 1):
            sizes.setdefault(sum(len(str(cards).split()) for cards in puzzle.layout.values()), []).append(
                number
            )
    return sizes


def _count(game: str) -> int:
    if not (count := len(read_puzzles(game))):
        raise DemiluneError(Message("{game} has no puzzles.", game=find_game(game, {}).title))
    return count


def puzzle_number(game: str, value: object) -> int:
    count, number = _count(game), whole_number(value)
    if number is None or not 1 <= number <= count:
        raise DemiluneError(
            Message(
                "A puzzle is a whole number from 1 to {most}, not {value}.", most=count, value=quote(value)
            )
        )
    return number


def daily_puzzle(game: str, day: date) -> int:
    """The number of a day's puzzle. Players share it across servers and releases, so it may never change."""
    _count(game)  # It refuses a game that has none.
    # The days go round this many of each game's puzzles, however many are added later.
    cycles: dict[str, int] = json.loads(
        (files("demilune.dealing") / "puzzles" / "days.json").read_text("utf-8")
    )
    return (day - FIRST_DAY).days * _STRIDE % cycles[game] + 1
