"""Lists of proven deal numbers, as the package stores them."""

import json
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from itertools import groupby
from typing import Literal, NamedTuple

Shelf = Literal["proven", "daily"]


class DealList(NamedTuple):
    """Deals of one kind, each of which has been won under these options."""

    kind: str
    options: Mapping[str, int]
    deals: tuple[int, ...]


@cache
def read_lists(shelf: Shelf, game: str) -> tuple[DealList, ...]:
    file = files("demilune.dealing") / shelf / f"{game}.json"
    entries = json.loads(file.read_text("utf-8")) if file.is_file() else []
    return tuple(DealList(entry["kind"], entry["options"], _unpack(entry["deals"])) for entry in entries)


def write_lists(lists: Iterable[DealList]) -> str:
    entries = [found._asdict() | {"deals": _pack(found.deals)} for found in lists]
    return json.dumps(entries, indent=2) + "\n"


def _pack(deals: Iterable[int]) -> str:
    """
    >>> _pack([1, 2, 3, 7, 9, 10])
    '1-3 7 9-10'
    """
    runs = groupby(enumerate(deals), key=lambda pair: pair[1] - pair[0])
    spans = ([number for _, number in run] for _, run in runs)
    return " ".join(f"{span[0]}-{span[-1]}" if span[1:] else str(span[0]) for span in spans)


def _unpack(text: str) -> tuple[int, ...]:
    """
    >>> _unpack("1-3 7 9-10")
    (1, 2, 3, 7, 9, 10)
    """
    spans = (span.split("-") for span in text.split())
    return tuple(number for ends in spans for number in range(int(ends[0]), int(ends[-1]) + 1))
