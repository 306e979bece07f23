"""`demilune deal`: the start of a game."""

from typing import Annotated

import typer

from demilune.cli.board import show_boards
from demilune.cli.inputs import AsJson, GameName, Settings, new_record
from demilune.deals import LAST_DEAL

Number = Annotated[
    str | None, typer.Argument(metavar="NUMBER", help=f"From 1 to {LAST_DEAL:,}; random if left out.")
]


def deal(game: GameName, number: Number = None, settings: Settings = None, as_json: AsJson = False) -> None:
    """Deal a game: its board, or with --json its record."""
    record = new_record(game, number, settings)
    if as_json:
        print(record.to_json())
    else:
        show_boards([record])
