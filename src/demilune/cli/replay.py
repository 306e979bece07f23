"""`demilune replay`: where each record ends."""

import json

import demilune
from demilune.cli.board import show_boards
from demilune.cli.inputs import AsJson, File, load_records


def replay(file: File, as_json: AsJson = False) -> None:
    """Play records through the rules and show where each ends."""
    records = load_records(file)
    if as_json:
        for record in records:
            print(json.dumps(demilune.replay(record)._asdict()))
    else:
        show_boards(records)
