"""`demilune deal`: the start of a game."""

from datetime import date
from typing import Annotated

import typer

import demilune
from demilune.cli.board import show_boards
from demilune.cli.inputs import AsJson, GameName, Settings, new_record
from demilune.dealing import daily_deal, proven_deals, read_day, redeal
from demilune.dealing.puzzles import puzzle_number, read_puzzles
from demilune.records.record import Record, rules_of
from demilune.rules.errors import DemiluneError
from demilune.rules.shuffle import LAST_DEAL

Number = Annotated[
    str | None,
    typer.Argument(
        metavar="NUMBER", help=f"From 1 to {LAST_DEAL:,}; random if left out. With --daily, a date."
    ),
]
Winnable = Annotated[
    bool, typer.Option("--winnable", help="Deal a proven win. A NUMBER is checked, and refused if unproven.")
]
Daily = Annotated[bool, typer.Option("--daily", help="Deal the daily deal, of today or of a YYYY-MM-DD.")]
PuzzleNumber = Annotated[str | None, typer.Option("--puzzle", metavar="N", help="Set up a puzzle, from 1.")]


def deal(
    game: GameName,
    number: Number = None,
    settings: Settings = None,
    winnable: Winnable = False,
    daily: Daily = False,
    as_json: AsJson = False,
    puzzle: PuzzleNumber = None,
) -> None:
    """Deal a game: its board, or with --json its record."""
    if puzzle is None:
        record = _daily(game, number, settings) if daily else new_record(game, number, settings)
    elif number is not None or settings or winnable or daily:
        raise DemiluneError("A puzzle is one fixed position, so --puzzle goes with nothing but --json.")
    else:
        game = demilune.deal(game).game
        record = read_puzzles(game)[puzzle_number(game, puzzle) - 1].record(game)
    if winnable and not daily:
        record = redeal(record, "winnable") if number is None else _checked(record)
    if as_json:
        print(record.to_json())
    else:
        show_boards([record])


def _daily(game: str, day: str | None, settings: list[str] | None) -> Record:
    if settings:
        raise DemiluneError("A daily deal is the same for everyone, so it takes no options.")
    today = day is None or day.strip().lower() == "today"
    return daily_deal(demilune.deal(game).game, date.today() if today else read_day(day))


def _checked(record: Record) -> Record:
    verdict = "winnable" if record.deal in proven_deals(rules_of(record)) else demilune.solve(record).verdict
    if verdict == "winnable":
        return record
    finding = "cannot be won" if verdict == "unwinnable" else "is unknown: the solver found no win in time"
    raise DemiluneError(f"Deal {record.deal} {finding}. Leave out the number to get a winnable deal.")
