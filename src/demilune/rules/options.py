"""A game's options: the values that each takes, and how the table offers them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from demilune.rules.errors import UnreadableRecord, quote

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Option:
    name: str
    label: str
    default: int
    values: Sequence[int] = (False, True)
    presets: Mapping[int, str] = field(default_factory=dict)  # The difficulty picker's names.
    unit: str = ""  # What the picker counts.
    eases: int = 0  # 1 if every winning line stays legal at a later one of the `values`, -1 at an earlier.
    zero: str = "0"  # What the picker calls that value.

    def read(self, value: object) -> int:
        if isinstance(self.default, bool):
            truth = _TRUTHS.get(str(value).strip().lower()) if isinstance(value, str | bool) else None
            if truth is None and whole_number(value) not in (0, 1):
                raise UnreadableRecord(f"The option {self.name} is true or false, not {quote(value)}.")
            return bool(whole_number(value)) if truth is None else truth
        number = whole_number(value)
        if number is None or number not in self.values:
            *first, last = sorted(self.values)
            span = f"{first[0]} to {last}" if len(first) > 2 else f"{', '.join(map(str, first))} or {last}"
            raise UnreadableRecord(f"The option {self.name} is {span}, not {quote(value)}.")
        return number


@dataclass(frozen=True)
class Variant:
    """Values of several options, which New game offers as one choice."""

    name: str
    gist: str
    options: Mapping[str, int]


@dataclass(frozen=True)
class FirstDeal:
    """What the page deals a newcomer. It stays their choice until they make another."""

    options: Mapping[str, int]
    kind: str = "winnable"


def whole_number(value: object) -> int | None:
    """The number in 617, 617.0, "617", "#617" or "32,000"; None in anything else."""
    if isinstance(value, str):
        digits = value.strip().removeprefix("#")
        if re.fullmatch(r"\d{1,30}|\d{1,3}([,_\s]\d{3}){1,9}", digits):
            return int(re.sub(r"\D", "", digits))
    elif isinstance(value, float):
        return int(value) if value.is_integer() else None
    elif isinstance(value, int) and not isinstance(value, bool):
        return value
    return None
