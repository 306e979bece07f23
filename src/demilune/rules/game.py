"""What every game has in common, and what each must supply."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, islice, takewhile
from typing import ClassVar, Literal

from demilune.rules.answers import Answers
from demilune.rules.arrangement import Arrangement
from demilune.rules.cards import Card, card_of, pack
from demilune.rules.errors import ImpossibleLayout
from demilune.rules.message import Message, counted, term
from demilune.rules.options import FirstDeal, Option, Variant
from demilune.rules.position import CARRY, DEAL, Move, Pile, Position, Role
from demilune.rules.shuffle import DECK, shuffled

Status = Literal["playing", "won", "lost"]


class Game(ABC):
    """One game's rules under one choice of options."""

    name: ClassVar[str]
    title: ClassVar[str]
    piles: ClassVar[Sequence[Pile]]
    arrangements: Sequence[Arrangement]  # The handsomest first. An option may replace them.
    large_print: ClassVar[Sequence[Arrangement]] = ()  # If the player's large print needs others.
    offered: ClassVar[Sequence[Option]] = ()
    variants: ClassVar[Sequence[Variant]] = ()
    joiner: ClassVar[str] = CARRY  # What dropping a card on a pile means.
    actions: ClassVar[Sequence[Move]] = ()  # Moves that name no pile.
    # Other languages have one verb for drawing from the stock, and another for dealing a row.
    deal_name: ClassVar[Message] = term("from the stock", "deal")
    buried: ClassVar[Sequence[int]] = ()  # How many cards of each of the first piles are dealt face down.
    moves_runs: ClassVar[bool] = False
    stock_goes_round: ClassVar[bool] = False  # Whether dealing from a spent stock turns the waste over.
    has_safe_moves: ClassVar[bool] = False
    marks_needed: ClassVar[bool] = False  # Whether `answers` does, so that Settings offers to stop it.
    one_tap: ClassVar[bool] = False  # Whether a tap makes a card's obvious move, unless Settings says not.
    usual_kind: ClassVar[str] = "any"  # The kind of deal that a player gets without asking.
    first_deal: ClassVar[FirstDeal] = FirstDeal({})

    def __init__(self, options: Mapping[str, int]) -> None:
        self.options = {option.name: option.default for option in self.offered} | dict(options)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Game) and (type(other), other.options) == (type(self), self.options)

    def __hash__(self) -> int:
        return hash((type(self), *self.options.values()))

    # The deal

    def pack(self) -> list[str]:
        return pack(DECK)

    @abstractmethod
    def lay_out(self, cards: list[str]) -> Sequence[Sequence[str]]:
        """Deal the shuffled cards, from the end of the list, into the piles."""

    def deal(self, number: int) -> Position:
        return self.start(self.lay_out(shuffled(self.pack(), number)))

    def start(self, piles: Iterable[Iterable[str]]) -> Position:
        # Ids follow the places of the cards, so they tell nothing about a face-down one.
        ids = count()
        return Position(tuple(tuple(map(card_of, pile, ids)) for pile in piles))

    def set_up(self, layout: Mapping[str, Sequence[str]]) -> Position:
        """The position that somebody typed in, if this game's cards can form it."""
        marked = [layout.get(pile.name, ()) for pile in self.piles]
        position = self.bury(self.start((card.strip("<>") for card in cards) for cards in marked), marked)
        held, packed = Counter(card for pile in position.piles for card in pile), Counter(self.pack())
        for card, times in held.items():
            if times > packed[card]:
                raise ImpossibleLayout(
                    "{card} appears {times}, but {game} has {count}.",
                    card=card,
                    times=Message("twice") if times == 2 else counted("once", "{count} times", times),
                    game=self.title,
                    count=packed[card],
                )
        self.check_missing([Card(card) for card in (packed - Counter(map(str, held.elements()))).elements()])
        for fault in *self.mismarked(position, marked), *self.misplaced(position):
            raise fault
        return position

    def bury(self, position: Position, marked: Sequence[Sequence[str]]) -> Position:
        """The position with as many of the cards marked `<7D>` face down as can be."""
        if not self.buried:
            return position
        downs = (sum(1 for _ in takewhile(lambda card: card[0] == "<", cards[:-1])) for cards in marked)
        return position._replace(down=tuple(islice(downs, len(self.buried))))

    def mismarked(self, position: Position, marked: Sequence[Sequence[str]]) -> Iterator[ImpossibleLayout]:
        for at, (pile, cards) in enumerate(zip(self.piles, marked, strict=True)):
            for card in [card for card in cards[self.face_down(position, at) :] if card[0] == "<"][:1]:
                slots = {"pile": pile, "card": Card(card.strip("<>"))}
                if at >= len(self.buried):
                    yield ImpossibleLayout("{card} cannot be face down: {pile} shows that card.", **slots)
                elif cards[-1][0] == "<":
                    slots["card"] = Card(cards[-1].strip("<>"))
                    yield ImpossibleLayout(
                        "{card} cannot be face down: the top card of {pile} is face up.", **slots
                    )
                else:
                    yield ImpossibleLayout(
                        "{card} cannot be face down: it lies on a face-up card in {pile}.", **slots
                    )

    def check_missing(self, missing: list[Card]) -> None:
        """Refuse a layout unless these cards can have left the table."""
        if more := len(missing[8:]):
            raise ImpossibleLayout("The layout lacks {cards} and {more} more.", cards=missing[:8], more=more)
        if missing:
            raise ImpossibleLayout("The layout lacks {cards}.", cards=missing)

    def misplaced(self, position: Position) -> Iterator[ImpossibleLayout]:
        """A fault for each pile that holds what it never could. The slot `pile` says which."""
        return iter(())

    # The play

    @abstractmethod
    def candidates(self, position: Position) -> Iterable[Move]:
        """Every move worth putting to `objection`: at least all the legal ones, once each."""

    @abstractmethod
    def objection(self, position: Position, move: Move) -> Message | None:
        """The rule that this move breaks, in a player's words, or None if it is legal."""

    @abstractmethod
    def apply(self, position: Position, move: Move) -> Position:
        """The position after a legal move."""

    @abstractmethod
    def won(self, position: Position) -> bool: ...

    def legal(self, position: Position) -> list[Move]:
        if self.won(position):
            return []
        return [move for move in self.candidates(position) if not self.objection(position, move)]

    def status(self, position: Position) -> Status:
        if self.won(position):
            return "won"
        return "playing" if self.legal(position) else "lost"

    def needs(self, position: Position, foundation: int) -> Sequence[str]:
        """The cards that a foundation has yet to take one by one, in order."""
        return ()

    def whole_run(self, position: Position, foundation: int) -> Sequence[str]:
        """A foundation's cards in order from its base, where only top cards have been typed in."""
        return self.needs(position._replace(piles=((),) * len(self.piles)), foundation)

    def safe(self, position: Position, move: Move) -> bool:
        """Whether this legal move sends home a card that no win could need."""
        return False

    def finish(self, position: Position) -> list[Move] | None:
        """Moves that win and take no thought, with no card left to discover. It must be quick."""
        return None

    def options_left(self, position: Position) -> dict[str, int]:
        """The options of a game that would start from this position, with what has been spent taken off."""
        return dict(self.options)

    def scores(self, passed: Sequence[Position], moves: Sequence[Move]) -> dict[str, int]:
        """The points for these moves, by the name of each way of scoring. The table shows the first."""
        return {}

    # The table

    def piles_of(self, role: Role) -> list[int]:
        return [index for index, pile in enumerate(self.piles) if pile.role == role]

    def stock_round(self, position: Position) -> list[Position]:
        """This position, then each other that dealing alone leads to, if the stock goes round."""
        passed = [position]
        while self.stock_goes_round and not self.objection(position, DEAL):
            if (position := self.apply(position, DEAL)) in passed:
                break
            passed.append(position)
        return passed

    def hides_cards(self, position: Position) -> bool:
        return any(self.face_down(position, pile) for pile in range(len(self.piles)))

    def face_down(self, position: Position, pile: int) -> int:
        """How many of the pile's cards, from the bottom, the player cannot see."""
        return 0

    def answers(self, position: Position) -> Answers:
        """What the board tells the player unasked. None of it may depend on where a face-down card lies."""
        return Answers()

    def close_up(self, start: Position) -> Sequence[Arrangement]:
        """Arrangements for a puzzle, with only the piles that a move from `start` could ever touch."""
        return ()

    def fanned(self, pile: int) -> int:
        """If not 0, only this many of the pile's top cards are spread out."""
        return 0

    def liftable(self, position: Position, pile: int) -> int:
        """How many of the pile's cards, from the top, a player may pick up to try a move."""
        return 1

    def obvious(self, position: Position, pile: int, moves: list[Move]) -> Move | None:
        """Of the legal moves of one card in this pile, the one that needs no destination named."""
        homing = [move for move in moves if self.piles[move.target].role == Role.FOUNDATION]
        choices = homing or moves
        return choices[0] if len(choices) == 1 and self.piles[pile].role != Role.FOUNDATION else None
