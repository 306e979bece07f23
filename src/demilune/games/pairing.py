"""Rules shared by the games in which cards leave the table in pairs of one rank."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import ClassVar

from demilune.rules.cards import Card
from demilune.rules.errors import ImpossibleLayout
from demilune.rules.game import Game
from demilune.rules.message import Message
from demilune.rules.position import PAIR, Move, Position

MOST_PAIRED = 8  # Cards in a finish. With more, choosing the pairs is still the game.


class PairingGame(Game):
    joiner = PAIR
    singles: ClassVar[Sequence[int]] = ()  # Piles that hold one card at most.
    stock: ClassVar[int | None] = None  # If there is one, it refills the singles.

    def check_missing(self, missing: list[Card]) -> None:
        gone = Counter(card.rank for card in missing)
        for rank, count in gone.items():
            if count % 2:
                left = [card for card in map(Card, self.pack()) if card.rank == rank and card not in missing]
                raise ImpossibleLayout(
                    "Cards leave in pairs, so {cards} cannot be all that is left of a rank.", cards=left
                )

    def misplaced(self, position: Position) -> Iterator[ImpossibleLayout]:
        for single in self.singles:
            pile, cards = self.piles[single], position.piles[single]
            if len(cards) > 1:
                yield ImpossibleLayout(
                    "{card} cannot lie on {under}: {pile} holds one card.",
                    pile=pile,
                    card=cards[1],
                    under=cards[0],
                )
            if not cards and self.stock is not None and (stock := position.piles[self.stock]):
                yield ImpossibleLayout(
                    "{pile} cannot be empty: {card} would refill it from the stock.",
                    pile=pile,
                    card=stock[-1],
                )

    def candidates(self, position: Position) -> Iterator[Move]:
        tops = [(pile, cards[-1].rank) for pile, cards in enumerate(position.piles) if cards]
        for (first, rank), (second, other) in combinations(tops, 2):
            if rank == other:
                yield Move(PAIR, first, second)
        yield from self.actions

    def objection(self, position: Position, move: Move) -> Message | None:
        first, second = position.piles[move.source], position.piles[move.target]
        if move.source == move.target:
            return Message("A pair takes its cards from two different piles.")
        if not first or not second:
            return Message("An empty pile has no card to pair.")
        return (
            None
            if first[-1].rank == second[-1].rank
            else Message("Only two cards of the same rank make a pair.")
        )

    def apply(self, position: Position, move: Move) -> Position:
        piles = list(position.piles)
        for pile in move.source, move.target:
            piles[pile] = piles[pile][:-1]
        if self.stock is not None:
            for pile in move.source, move.target:
                if pile in self.singles:
                    piles[pile], piles[self.stock] = piles[self.stock][-1:], piles[self.stock][:-1]
        return Position(tuple(piles))

    def finish(self, position: Position) -> list[Move] | None:
        stocked = self.stock is not None and position.piles[self.stock]
        if stocked or sum(map(len, position.piles)) > MOST_PAIRED:
            return None
        for move in self.legal(position):
            if (rest := self.finish(self.apply(position, move))) is not None:
                return [move, *rest]
        return [] if self.won(position) else None

    def won(self, position: Position) -> bool:
        return not any(position.piles)
