"""What a player keeps asking of a position, answered for the eye and for the ear."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from demilune.rules.message import Message
from demilune.rules.position import Role

Mark = Literal["needed", "blocked"]  # As it is spoken.


class Caption(NamedTuple):
    """A word about one pile."""

    printed: Message | str  # Under the pile, and short: the card that a foundation needs is printed after it.
    spoken: Message | str  # In the pile's name.


class Note(NamedTuple):
    """A standing line on the felt."""

    about: Role  # The piles in whose names it is spoken.
    printed: Message | str  # It may be empty.
    spoken: Message
    counts: Sequence[tuple[Message, int]] = ()  # Each is drawn as up to four dots under its heading.
    cards: Sequence[str] = ()  # Each is drawn as a small card, in reading order.


@dataclass(frozen=True)
class Answers:
    note: Note | None = None
    captions: Mapping[int, Caption] = field(default_factory=dict)  # By pile.
    finished: Collection[int] = ()  # Piles that have all their cards.
    marks: Mapping[int, Mark] = field(default_factory=dict)  # By card id. A face-down card never shows one.
