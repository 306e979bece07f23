"""`demilune hint`: the next move to make, and why."""

import json
from typing import Annotated

import typer

import demilune
from demilune.cli.inputs import AsJson, File, load_records
from demilune.cli.terminal import showable

Peek = Annotated[bool, typer.Option("--peek", help="Let the hint use face-down cards.")]


def hint(file: File, peek: Peek = False, as_json: AsJson = False) -> None:
    """Suggest the next move in each record, and say why."""
    records = load_records(file)
    for number, record in enumerate(records, 1):
        answer = demilune.hint(record, peek)
        place = f"{number}. " if len(records) > 1 else ""
        print(json.dumps(answer._asdict()) if as_json else place + _words(answer), flush=True)


def _words(answer: demilune.Hint) -> str:
    words = f"{answer.move} {answer.why}." if answer.move else answer.why
    if answer.peeked:
        words += " (This hint looked at face-down cards.)"
    return showable(words)
