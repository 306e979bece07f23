"""The shapes of the answers that the table draws from. The page's answers.d.ts is generated from them."""

from typing import Literal, NotRequired, TypedDict

from demilune.rules.answers import Mark
from demilune.rules.arrangement import Fan
from demilune.rules.position import Role


class GameRecord(TypedDict):
    format: int
    game: str
    options: dict[str, int | bool | str]
    deal: NotRequired[int | str]
    layout: NotRequired[dict[str, list[str]]]
    moves: list[str]


class Pile(TypedDict):
    name: str
    role: Role
    label: str
    forms: dict[str, str]  # The label in each form that a sentence may need.
    caption: str
    remark: str  # What the caption means, as it is spoken.
    finished: bool
    marks: dict[str, Mark]  # By card id. Each is a word to speak, and a class for the card.
    awaits: str
    cards: list[tuple[int, str | None]]  # Each one's id, and its face if that is up.
    liftable: int
    tap: str | None


class Note(TypedDict):
    """A standing line on the felt. It is spoken in the names of the piles that it is about."""

    about: Role
    printed: str
    spoken: str
    counts: list[tuple[str, int]]
    cards: list[str]


class Grip(TypedDict):
    """A card that makes a move when it is dropped on this pile."""

    card: int
    to: str


class Move(TypedDict):
    move: str
    label: str
    grips: list[Grip]
    # Each card's id and new pile, which is None off the table. The page moves it before the next view comes.
    landings: list[tuple[int, str | None]]


class LastMove(Move):
    steps: list[list[int]]  # The cards that the player moved, then those that followed.


class Arrangement(TypedDict):
    width: float
    height: float
    shortest: float
    spots: list[tuple[float, float, Fan, int, float] | None]  # Then how many cards are fanned, and the scale.
    note: tuple[float, float, float, float] | None
    bar: tuple[float, float, float, float] | None


class Arrangements(TypedDict):
    usual: list[Arrangement]
    large: list[Arrangement]  # For large print. It may be empty.
    close: list[Arrangement]  # For a puzzle. It may be empty.


class Shuffles(TypedDict):
    move: str
    left: int
    made: list[int]  # The number of each move that was one.


class Progress(TypedDict):
    """How far the game has come. A win has made all there are."""

    made: int
    of: int
    unit: Literal["pairs made", "cards home"]


class View(TypedDict):
    record: GameRecord
    status: Literal["playing", "won", "lost"]
    shuffles: Shuffles | None
    deal: str | None  # The move that deals from the stock, if that can be done.
    mayBeStuck: bool  # Whether the coach should be asked if only pointless moves are left.
    optionsLeft: dict[str, int]  # Those of a game that would start from this position.
    score: Progress
    points: dict[str, int]  # By the name of each way of scoring. The table shows the first.
    joiner: str  # What stands between two piles in the text of a move.
    piles: list[Pile]
    note: Note | None
    paired: list[tuple[int, str | None]] | None  # In a game of pairs, the cards that have left, in order.
    arrangements: Arrangements
    legal: list[Move]
    runs: list[Move] | None  # Where cards move singly, the gestures that make several moves.
    taps: dict[str, str]
    finish: list[str] | None
    safe: str | None
    last: LastMove | None
    daily: NotRequired[str]  # The day, when a daily deal was asked for.


class Turns(TypedDict):
    turns: list[View]


class TypedColumn(TypedDict):
    words: list[str]
    down: int


class Findings(TypedDict):
    """What is wrong with a typed position. It has a view once nothing is."""

    columns: dict[str, TypedColumn]
    mistakes: dict[str, list[str]]
    missing: list[str]
    lack: str | None
    view: View | None
