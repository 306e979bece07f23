"""The arguments that commands share, and the records that they name."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from demilune.games import GAMES
from demilune.records.reader import numbered_records
from demilune.records.record import Record, deal, final_position
from demilune.rules.errors import DemiluneError, IllegalMove, UnreadableRecord, quote
from demilune.solver.solution import DEFAULT_SECONDS

MOST_MEGABYTES = 32

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"One of {', '.join(GAMES)}.")]
File = Annotated[str, typer.Argument(metavar="FILE", help="One record or many; - is standard input.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one line of JSON for each record.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--option", "-o", metavar="NAME=VALUE", help="Set a game option. May be repeated."),
]
Seconds = Annotated[
    float | None,
    typer.Option("--time", metavar="SECONDS", help=f"CPU time per search; {DEFAULT_SECONDS} unless given."),
]
States = Annotated[
    int | None, typer.Option(min=1, metavar="N", help="States per search: the same answer on every run.")
]
Jobs = Annotated[int | None, typer.Option(min=1, metavar="N", help="Cores to use; all unless given.")]


def new_record(game: str, number: str | None, settings: list[str] | None) -> Record:
    """The deal named on the command line; a random one if it has no number."""
    typed = {"options": read_settings(settings)} | ({} if number is None else {"deal": number})
    return Record.from_dict(deal(game).to_dict() | typed)


def read_settings(settings: list[str] | None) -> dict[str, str]:
    options: dict[str, str] = {}
    for setting in settings or ():
        name, equals, value = setting.partition("=")
        if not equals:
            raise UnreadableRecord(f"Write an option as NAME=VALUE, not {quote(setting)}.")
        if options.setdefault(name.strip().lower(), value) != value:
            raise UnreadableRecord(f"The option {quote(name)} is given twice.")
    return options


def load_records(file: str) -> list[Record]:
    """The file's records, all replayed first so that bad input stops a command before it prints."""
    records = numbered_records(_read(file))
    for place, (line, record) in enumerate(records, 1):
        try:
            final_position(record)
        except IllegalMove as error:
            if len(records) == 1:
                raise
            raise DemiluneError(f"Record {place}, line {line}: {error}") from None
    return [record for _, record in records]


def _read(file: str) -> bytes:
    name, limit = "standard input" if file == "-" else f"'{file}'", MOST_MEGABYTES * 10**6
    try:
        if file == "-":
            data = sys.stdin.buffer.read(limit + 1) if sys.stdin else b""
        elif Path(file).is_dir():  # Windows would only say that permission is denied.
            raise UnreadableRecord(f"Cannot read {name}: it is a directory.")
        else:
            with Path(file).open("rb") as stream:
                data = stream.read(limit + 1)
    except OSError as error:
        raise UnreadableRecord(f"Cannot read {name}: {str(error.strerror or error).lower()}.") from None
    if len(data) > limit:
        raise UnreadableRecord(f"Cannot read {name}: it is larger than {MOST_MEGABYTES} MB. Split it up.")
    return data
