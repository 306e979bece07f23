"""`demilune review`: a game's winning chances, and the mistakes that cost most."""

import json
import shutil
import textwrap
from collections.abc import Iterator
from dataclasses import asdict

import demilune
from demilune.cli.inputs import AsJson, File, load_records
from demilune.cli.terminal import showable
from demilune.coach.habits import HABITS

_ROWS = 5
_LABEL = 6  # Columns.


def review(file: File, as_json: AsJson = False) -> None:
    """Draw each record's winning chances, and name its worst mistakes."""
    for place, record in enumerate(load_records(file)):
        found = demilune.review(record)
        if as_json:
            print(json.dumps(asdict(found)), flush=True)
            continue
        width = max(shutil.get_terminal_size().columns - 2, 20)
        lines = [*[""] * bool(place), *_graph(record, found, width - _LABEL), *_words(found, width)]
        print(showable("\n".join(lines)), flush=True)


def _graph(record: demilune.Record, found: demilune.Review, width: int) -> Iterator[str]:
    """A column for each position, or for every few. One that was not measured repeats the last that was."""
    heights: list[float] = []
    for value in found.chances:
        heights.append(value if value is not None else heights[-1] if heights else 0)
    if all(value is None for value in found.chances):
        return
    stride = -(-len(heights) // width)
    for row in reversed(range(_ROWS)):
        label = f"{100 * (row + 1) // _ROWS}%"
        cells = "".join(" .:#"[max(0, min(3, round(3 * (_ROWS * h - row))))] for h in heights[::stride])
        yield f"{label:>4} |{cells}".rstrip()
    marks = ["-"] * len(heights[::stride])
    for number, move in enumerate(record.moves, 1):
        if move == "shuffle":
            marks[number // stride] = "S"
    for place, mistake in enumerate(found.mistakes, 1):
        marks[mistake.number // stride] = str(place)
    yield f"{'0%':>4} +{''.join(marks)}"
    yield f"{'':>{_LABEL}}Moves 0 to {len(record.moves)}. S is a shuffle, and a number is a mistake."
    yield ""


def _words(found: demilune.Review, width: int) -> Iterator[str]:
    yield from textwrap.wrap(found.summary, width)
    for place, mistake in enumerate(found.mistakes, 1):
        yield f"{place}. Move {mistake.number} ({mistake.move}): {HABITS[mistake.habit].title}"
        words = f"{mistake.why} Better: {' '.join(mistake.better)}"
        yield from textwrap.wrap(
            words, width, initial_indent="   ", subsequent_indent="   ", break_on_hyphens=False
        )
