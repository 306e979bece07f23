"""`demilune solve`: whether a game can be won, and how."""

import json
import shutil
import textwrap
from contextlib import closing, suppress
from pathlib import Path
from typing import Annotated

import typer

from demilune import Record, Solution, solve_many
from demilune.cli.inputs import AsJson, Jobs, Seconds, Settings, States, load_records, new_record
from demilune.cli.progress import progress_bar
from demilune.cli.terminal import counted, warn
from demilune.games import find_game
from demilune.records.record import rules_of
from demilune.rules.errors import DemiluneError, UnreadableRecord

Source = Annotated[
    str, typer.Argument(metavar="GAME|FILE", help="A game, or a file of records; - is standard input.")
]
Number = Annotated[str | None, typer.Argument(metavar="NUMBER", help="The deal, after a game.")]


def solve(
    source: Source,
    number: Number = None,
    settings: Settings = None,
    seconds: Seconds = None,
    states: States = None,
    jobs: Jobs = None,
    as_json: AsJson = False,
) -> None:
    """Say whether a deal, or each record in a file, can be won, and how."""
    records = _records(source, number, settings)
    solutions = solve_many(records, seconds=seconds, states=states, jobs=jobs)
    done = 0
    try:
        with closing(solutions), progress_bar("Solving", len(records)) as show:
            for record, solution in zip(records, solutions, strict=True):
                place = f"{done + 1}. " if len(records) > 1 else ""
                print(_json(solution) if as_json else place + _words(record, solution), flush=True)
                show(done := done + 1)
    except KeyboardInterrupt:
        warn(f"Interrupted after {done:,} of {counted(len(records), 'record')}.")
        raise


def _records(source: str, number: str | None, settings: list[str] | None) -> list[Record]:
    if number is not None:
        return [new_record(source, number, settings)]
    if (game := _game_called(source)) and not Path(source).is_file():
        raise DemiluneError(f"Name the deal to solve, as in: demilune solve {game} 617")
    if settings:
        raise DemiluneError("-o goes with a game and a deal number. A record carries its own options.")
    return load_records(source)


def _game_called(name: str) -> str | None:
    with suppress(UnreadableRecord):
        return find_game(name, {}).name
    return None


def _json(solution: Solution) -> str:
    return json.dumps(solution._asdict() | {"seconds": round(solution.seconds, 6)})


def _words(record: Record, solution: Solution) -> str:
    start = "typed-in layout" if record.deal is None else f"deal {record.deal}"
    played = f", after {counted(len(record.moves), 'move')}" if record.moves else ""
    verdict = {
        "winnable": f"winnable in {counted(len(solution.moves), 'move')}" if solution.moves else "won",
        "unwinnable": "unwinnable",
        "unknown": "unknown, as the search did not finish",
    }[solution.verdict]
    width = max(shutil.get_terminal_size().columns - 2, 20)
    line = textwrap.wrap(" ".join(solution.moves), width, break_on_hyphens=False)
    heading = f"{rules_of(record).title}, {start}{played}: {verdict} ({solution.seconds:.3f} s)."
    return "\n  ".join([heading, *line])
