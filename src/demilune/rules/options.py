"""A game's options: the values that each takes, and how the table offers them."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from demilune.rules.errors import UnreadableRecord, quote
from demilune.rules.message import Message, listed

_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


@dataclass(frozen=True)
class Option:
    name: str
    label: Message
    default: int
    values: Sequence[int] = (False, True)
    presets: Mapping[int, Message] = field(default_factory=dict)  # The difficulty picker's names.
    unit: Callable[[int], object] = str  # A value in words, under its name in the picker.
    eases: int = 0  # 1 if every winning line stays legal at a later one of the `values`, -1 at an earlier.
    zero: Message | str = "0"  # What the picker calls that value.
    left: Message | None = None  # Its label in a typed position, if play uses it up.

    def read(self, value: object) -> int:
        if isinstance(self.default, bool):
            truth = _TRUTHS.get(str(value).strip().lower()) if isinstance(value, str | bool) else None
            if truth is None and whole_number(value) not in (0, 1):
                raise UnreadableRecord(
                    Message(
                        "The option {name} is true or false, not {value}.", name=self.name, value=quote(value)
                    )
                )
            return bool(whole_number(value)) if truth is None else truth
        number = whole_number(value)
        if number is None or number not in self.values:
            *first, last = sorted(self.values)
            span = Message("{first} or {last}", first=listed(first), last=last)
            if len(first) > 2:
                span = Message("{first} to {last}", first=first[0], last=last)
            raise UnreadableRecord(
                Message(
                    "The option {name} is {span}, not {value}.", name=self.name, span=span, value=quote(value)
                )
            )
        return number


@dataclass(frozen=True)
class Variant:
    """Values of several options, which New game offers as one choice."""

    name: Message
    gist: Message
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
