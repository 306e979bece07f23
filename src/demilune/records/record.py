"""The record: one value that is a whole game, and its replay through the rules."""

import json
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from itertools import islice
from typing import Any, NamedTuple

from demilune.games import find_game
from demilune.rules.cards import bracketed, mark, plain, read_marked
from demilune.rules.errors import UnreadableRecord, quote
from demilune.rules.game import Game, Status
from demilune.rules.line import along
from demilune.rules.message import Message
from demilune.rules.notation import read_move, read_pile, split_moves, write_move
from demilune.rules.options import whole_number
from demilune.rules.position import Position
from demilune.rules.shuffle import LAST_DEAL

Json = dict[str, Any]

FORMAT = 1
MOST_MOVES = 10_000
_FIELDS = ("format", "game", "options", "deal", "layout", "moves")
_MOST_SPELLCHECKED = 100  # Unknown fields. Each check is slow, and nobody types more.
_MOST_CARDS = 208  # Twice the largest pack, so that a slip is named rather than only counted.


@dataclass(frozen=True)
class Record:
    """A game from its start to its latest move. Make one with `deal`, `from_dict` or `read_records`."""

    game: str
    options: Mapping[str, int] = field(hash=False)
    deal: int | None = None
    layout: Mapping[str, tuple[str, ...]] | None = field(default=None, hash=False)
    moves: tuple[str, ...] = ()

    @staticmethod
    def from_dict(data: object) -> "Record":
        """Read a record as people write it. Its moves are checked when it is replayed."""
        fields = _read_fields(data)
        options = fields.get("options", {})
        if not isinstance(options, Mapping):
            raise UnreadableRecord(
                Message('"options" is an object of names and values, not {value}.', value=quote(options))
            )
        name = fields["game"]
        rules = find_game(plain(name) if isinstance(name, str) else name, options)
        return Record(
            rules.name,
            dict(rules.options),
            _read_deal(fields["deal"]) if "deal" in fields else None,
            _read_layout(rules, fields["layout"]) if "layout" in fields else None,
            _read_moves(rules, fields.get("moves", ())),
        )

    def to_dict(self) -> Json:
        layout = {pile: list(cards) for pile, cards in (self.layout or {}).items()}
        start = {"deal": self.deal} if self.layout is None else {"layout": layout}
        return {
            "format": FORMAT,
            "game": self.game,
            "options": dict(self.options),
            **start,
            "moves": list(self.moves),
        }

    def to_json(self) -> str:
        return json.dumps(self.to_dict())

    def play(self, *moves: str) -> "Record":
        """This game after more moves. Raises IllegalMove at the first that breaks a rule."""
        longer = replace(self, moves=_read_moves(rules_of(self), self.moves + moves))
        final_position(longer)
        return longer


class Board(NamedTuple):
    """Where a record ends: every pile's true cards, and every legal move."""

    status: Status
    layout: dict[str, list[str]]
    legal: list[str]


def deal(game: str, number: int | None = None, **options: object) -> Record:
    """A new game: this deal number, or a random one that has a move.

    >>> replay(deal("crescent", 1)).layout["p1"]
    ['3D', 'QC', '2D', 'QC', '6C', 'QD']
    """
    while True:
        drawn = random.randint(1, LAST_DEAL) if number is None else number
        record = Record.from_dict({"game": game, "options": options, "deal": drawn})
        if number is not None or replay(record).legal:
            return record


def replay(record: Record) -> Board:
    """Play the record through the rules. Raises IllegalMove at the first move that breaks one."""
    rules, position = rules_of(record), final_position(record)
    layout = {
        pile.name: list(map(str, cards)) for pile, cards in zip(rules.piles, position.piles, strict=True)
    }
    return Board(rules.status(position), layout, [write_move(rules, move) for move in rules.legal(position)])


def rules_of(record: Record) -> Game:
    return find_game(record.game, record.options)


def positions(record: Record) -> Iterator[Position]:
    """The opening position, then the one after each move."""
    rules = rules_of(record)
    position = rules.set_up(record.layout or {}) if record.deal is None else rules.deal(record.deal)
    return along(rules, position, (read_move(rules, text) for text in record.moves))


def final_position(record: Record) -> Position:
    *_, position = positions(record)
    return position


def _read_fields(data: object) -> Json:
    if not isinstance(data, Mapping):
        raise UnreadableRecord(Message("A record is a JSON object, not {value}.", value=quote(data)))
    fields = {str(key).strip().lower(): value for key, value in data.items() if value is not None}
    version = whole_number(fields.get("format", FORMAT))
    if version is None or version < 1:
        raise UnreadableRecord(
            Message(
                '"format" is a version such as {format}, not {value}.',
                format=FORMAT,
                value=quote(fields["format"]),
            )
        )
    if version > FORMAT:
        raise UnreadableRecord(
            Message(
                "This record is in format {value}, which is newer than this Demilune reads (format "
                "{format}). Upgrade to open it.",
                value=quote(version),
                format=FORMAT,
            )
        )
    # Notes of people's own may ride along, but a misspelt field must not be dropped in silence.
    absent = [name for name in _FIELDS if name not in fields]
    for key in islice((key for key in fields if key not in _FIELDS), _MOST_SPELLCHECKED):
        if len(key) < 12 and (meant := get_close_matches(key, absent, 1, 0.8)):
            raise UnreadableRecord(
                Message(
                    'A record has no field {value}. Did you mean "{meant}"?', value=quote(key), meant=meant[0]
                )
            )
    if "game" not in fields:
        raise UnreadableRecord(Message('The record does not name its "game".'))
    if ("deal" in fields) == ("layout" in fields):
        raise UnreadableRecord(
            Message('A record has either a "deal" number or a "layout", and only one of them.')
        )
    return fields


def _read_deal(value: object) -> int:
    number = whole_number(value)
    if number is None or not 1 <= number <= LAST_DEAL:
        raise UnreadableRecord(
            Message(
                "A deal is a whole number from 1 to {most:,}, not {value}.",
                most=LAST_DEAL,
                value=quote(value),
            )
        )
    return number


def _read_layout(rules: Game, value: object) -> dict[str, tuple[str, ...]]:
    if not isinstance(value, Mapping):
        raise UnreadableRecord(
            Message('"layout" is an object of pile names and cards, not {value}.', value=quote(value))
        )
    layout: dict[str, tuple[str, ...]] = {}
    for key, cards in value.items():
        name = read_pile(rules, key)
        if name in layout:
            raise UnreadableRecord(Message("The layout lists the pile {name} twice.", name=name))
        if isinstance(cards, str):
            cards = [
                mark(word, down) for part, down in bracketed(cards) for word in part.replace(",", " ").split()
            ]
        if not isinstance(cards, list | tuple):
            raise UnreadableRecord(
                Message("The pile {name} is a list of cards, not {value}.", name=name, value=quote(cards))
            )
        if len(cards) > _MOST_CARDS:
            raise UnreadableRecord(
                Message(
                    "The pile {name} has {count:,} cards, far more than the game has.",
                    name=name,
                    count=len(cards),
                )
            )
        try:
            layout[name] = tuple(map(read_marked, cards))
        except UnreadableRecord as error:
            raise UnreadableRecord(Message("In {name}, {error}", name=name, error=error)) from None
    # A mark on a card that the rules turn down anyway, as in a stock, says nothing.
    buried = dict(zip((pile.name for pile in rules.piles), rules.set_up(layout).down, strict=False))
    return {
        name: tuple(mark(card.strip("<>"), at < buried.get(name, 0)) for at, card in enumerate(cards))
        for name, cards in layout.items()
    }


def _read_moves(rules: Game, value: object) -> tuple[str, ...]:
    texts = split_moves(value) if isinstance(value, str) else value
    if not isinstance(texts, Sequence):
        raise UnreadableRecord(Message('"moves" is a list of moves, not {value}.', value=quote(value)))
    if len(texts) > MOST_MOVES:
        raise UnreadableRecord(
            Message(
                "A record holds at most {most:,} moves. This one has {count:,}.",
                most=MOST_MOVES,
                count=len(texts),
            )
        )
    moves = []
    for number, text in enumerate(texts, 1):
        try:
            moves.append(write_move(rules, read_move(rules, text)))
        except UnreadableRecord as error:
            raise UnreadableRecord(Message("Move {number}: {error}", number=number, error=error)) from None
    return tuple(moves)
