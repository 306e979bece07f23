"""Records from text, as people save and type it."""

import codecs
import json
import re
from collections.abc import Iterator
from typing import Any

from demilune.errors import DemiluneError, UnreadableRecord, quote
from demilune.record import Record

DEEPEST_NESTING = 16

# Between records: white space, commas, the marks of joined files, and DOS's end of file.
_GAP = re.compile(r"[\s,\ufeff\x1a]*")
# What word processors put in place of plain quotes and spaces.
_TYPESET = str.maketrans("“”„\u00a0\u202f", '"""  ', "\u200b")
_STRING_OR_BRACKET = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?|[\[\]{}]', re.DOTALL)


def read_records(text: str | bytes) -> list[Record]:
    """The records in a file's contents: one, JSON Lines, or a JSON list."""
    return [record for _, record in numbered_records(text)]


def numbered_records(text: str | bytes) -> list[tuple[int, Record]]:
    """Each record with the line on which it starts. Among several, an error names that line."""
    found = [
        (line, item)
        for line, value in _json_values(_decode(text))
        for item in (value if isinstance(value, list) else [value])
    ]
    if not found:
        raise UnreadableRecord("There is no record here: the input is empty.")
    records = []
    for place, (line, item) in enumerate(found, 1):
        try:
            records.append((line, Record.from_dict(item)))
        except DemiluneError as error:
            raise type(error)(f"Record {place}, line {line}: {error}") if len(found) > 1 else error from None
    return records


def read_json(text: str | bytes) -> Any:
    """The one JSON value in a request's body."""
    values = [value for _, value in _json_values(_decode(text))]
    if len(values) != 1:
        raise UnreadableRecord(f"Expected one JSON object, but found {len(values) or 'an empty body'}.")
    return values[0]


def _decode(text: str | bytes) -> str:
    if isinstance(text, bytes):
        try:
            text = codecs.decode(text, json.detect_encoding(text))
        except UnicodeDecodeError:
            # Older Windows editors. Anything that is not text at all fails as JSON next.
            text = text.decode("cp1252", "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _json_values(text: str) -> Iterator[tuple[int, Any]]:
    # Curly quotes stand for plain ones only where the text has no plain ones of its own.
    text = text.translate(_TYPESET) if '"' not in text else re.sub("[\u00a0\u202f]", " ", text)
    _check_nesting(text)
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats)
    line, counted, at = 1, 0, 0
    while (at := _GAP.match(text, at).end()) < len(text):  # type: ignore[union-attr]
        line, counted = line + text.count("\n", counted, at), at
        try:
            value, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            where = f"line {error.lineno}, column {error.colno}"
            cause = error.msg.removesuffix(" at").removesuffix(" starting").lower()
            raise UnreadableRecord(f"This is not valid JSON: {cause} at {where}.") from None
        except DemiluneError:
            raise
        except ValueError:
            raise UnreadableRecord(f"A number in the record on line {line} is far too long.") from None
        yield line, value


def _check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") <= DEEPEST_NESTING:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.findall(text):
        depth += (token in "[{") - (token in "]}")
        if depth > DEEPEST_NESTING:
            raise UnreadableRecord(f"The JSON is nested more than {DEEPEST_NESTING} levels deep.")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    seen = set()
    for key, _ in pairs:
        if (name := key.strip().lower()) in seen:
            raise UnreadableRecord(f"{quote(key)} is given twice.")
        seen.add(name)
    return dict(pairs)
