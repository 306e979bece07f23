"""Rules shared by the games in which runs are built down in columns, and move as one."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator
from typing import ClassVar

from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.message import Message
from demilune.rules.position import CARRY, DEAL, Move, Position


class BuildingGame(Game):
    actions = (DEAL,)
    moves_runs = True
    one_tap = True
    columns: ClassVar[range]  # These are the first piles.
    stock: ClassVar[int]
    build_rule: ClassVar[Message]
    run_rule: ClassVar[Message]

    @abstractmethod
    def builds(self, card: Card, on: Card) -> bool: ...

    def runs(self, card: Card, on: Card) -> bool:
        """Whether the card comes away with the one that it lies on."""
        return self.builds(card, on)

    def gap_objection(self, card: Card) -> Message | None:
        return None

    def starved(self, position: Position) -> bool:
        """Whether too few cards are left in play for the game ever to go on."""
        return False

    def deal(self, number: int) -> Position:
        return super().deal(number)._replace(down=tuple(self.buried))

    def candidates(self, position: Position) -> Iterable[Move]:
        yield from self.carries(position, self.columns)
        yield DEAL

    def carries(self, position: Position, sources: Iterable[int]) -> Iterator[Move]:
        """Moves from these piles to the columns."""
        piles, builds = position.piles, self.builds
        tops = [(column, piles[column][-1] if piles[column] else None) for column in self.columns]
        for source in sources:
            for size in range(1, self.liftable(position, source) + 1):
                card = piles[source][-size]
                for column, top in tops:
                    if (builds(card, top) if top else not self.gap_objection(card)) and column != source:
                        yield Move(CARRY, source, column, size)

    def objection(self, position: Position, move: Move) -> Message | None:
        """The rules for lifting cards, and for putting them on a column."""
        source, target = position.piles[move.source], position.piles[move.target]
        if not source:
            return Message("That pile has no card to move.")
        if move.source == move.target:
            return Message("A card must move to another pile.")
        if move.source == self.stock:
            return Message("The stock’s cards must be dealt before they are played.")
        if move.size > self.liftable(position, move.source):
            return (
                self.run_rule if move.source in self.columns else Message("Only that pile’s top card moves.")
            )
        if move.target not in self.columns:
            return Message("No card can be put on {pile}.", pile=self.piles[move.target])
        if not target:
            return self.gap_objection(source[-move.size])
        return None if self.builds(source[-move.size], target[-1]) else self.build_rule

    def face_down(self, position: Position, pile: int) -> int:
        if pile == self.stock:
            return len(position.piles[pile])
        return position.down[pile] if pile < len(position.down) else 0

    def liftable(self, position: Position, pile: int) -> int:
        cards = position.piles[pile]
        showing = len(cards) - self.face_down(position, pile)
        size = 1 if showing else 0
        if showing > 1 and pile in self.columns:
            while size < showing and self.runs(cards[-size], cards[-size - 1]):
                size += 1
        return size

    def finish(self, position: Position) -> list[Move] | None:
        """Put whole runs on the cards that they run from. Each move mends a break, so this ends."""
        if self.hides_cards(position):
            return None
        line: list[Move] = []
        while not self.won(position):
            tops = [(column, cards[-1]) for column in self.columns if (cards := position.piles[column])]
            sizes = ((column, self.liftable(position, column)) for column, _ in tops)
            joins = (
                Move(CARRY, source, target, size)
                for source, size in sizes
                for target, top in tops
                if target != source and self.runs(position.piles[source][-size], top)
            )
            if not (move := next(joins, None)):
                return None
            line.append(move)
            position = self.apply(position, move)
        return line

    def obvious(self, position: Position, pile: int, moves: list[Move]) -> Move | None:
        """Home, or else the first column that has a card, or else the first gap."""
        homing = [move for move in moves if move.target not in self.columns]
        building = [move for move in moves if position.piles[move.target]]
        # A whole column gains nothing by changing gaps.
        whole_column = pile in self.columns and moves[0].size == len(position.piles[pile])
        return super().obvious(position, pile, (homing or building or ([] if whole_column else moves))[:1])
