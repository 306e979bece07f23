"""A move together with the positions before and after it, and the counts by which play is measured."""

from functools import lru_cache
from typing import NamedTuple

from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.line import Line, along
from demilune.rules.position import CARRY, DEAL, Move, Pile, Position, Role


class Played(NamedTuple):
    rules: Game
    move: Move
    before: Position
    after: Position

    @staticmethod
    def of(rules: Game, position: Position, move: Move) -> "Played":
        return Played(rules, move, position, rules.apply(position, move))

    @property
    def source(self) -> Pile:
        return self.rules.piles[self.move.source]

    @property
    def target(self) -> Pile:
        return self.rules.piles[self.move.target]

    @property
    def card(self) -> Card:
        return self.before.piles[self.move.source][-self.move.size]

    @property
    def met(self) -> Card | None:
        """The card that it lands on or pairs with."""
        return next(reversed(self.before.piles[self.move.target]), None)

    @property
    def exposed(self) -> list[Card]:
        """The cards that are on top of a pile now, and were on top of none before."""
        was = {cards[-1].id for cards in self.before.piles if cards}
        return [cards[-1] for cards in self.after.piles if cards and cards[-1].id not in was]

    @property
    def touched(self) -> set[int]:
        """The piles that it changes."""
        piles = enumerate(zip(self.before.piles, self.after.piles, strict=True))
        return {at for at, (before, after) in piles if before != after}

    @property
    def sends_home(self) -> bool:
        return self.move.kind == CARRY and self.target.role == Role.FOUNDATION

    @property
    def completes_run(self) -> bool:
        return not self.sends_home and at_home(self.rules, self.after) > at_home(self.rules, self.before)

    @property
    def gains(self) -> bool:
        """Whether it leaves fewer cards in play."""
        return in_play(self.rules, self.after) < in_play(self.rules, self.before)

    @property
    def turned(self) -> Pile | None:
        """The pile in which a face-down card has turned over, or from which one has come."""
        down, piles = self.rules.face_down, enumerate(self.rules.piles)
        return next((pile for at, pile in piles if down(self.after, at) < down(self.before, at)), None)

    @property
    def way_back(self) -> Line:
        """The moves, if any, that undo this one: its cards carried back, or the rest of the stock's round."""
        rules, move, before, after = self
        if move == DEAL:
            return _rest_of_round(rules, before)
        back = Move(move.kind, move.target, move.source, move.size)
        undoes = (
            move.kind == CARRY and not rules.objection(after, back) and rules.apply(after, back) == before
        )
        return (back,) if undoes else ()


@lru_cache(maxsize=1024)  # Each question asks this of every deal so far, and the stock may go round often.
def _rest_of_round(rules: Game, before: Position) -> Line:
    passed = rules.stock_round(before)
    return (DEAL,) * (len(passed) - 1) if passed[1:] and rules.apply(passed[-1], DEAL) == before else ()


def played(rules: Game, position: Position, line: Line) -> list[Played]:
    passed = list(along(rules, position, line))
    return [Played(rules, *step) for step in zip(line, passed, passed[1:], strict=False)]


def needed_for(line: Line, key: int) -> Line:
    """One move of a line, after just those earlier ones that it depends on."""
    if any(move.source < 0 for move in line[: key + 1]):
        return line[: key + 1]
    piles, kept = {line[key].source, line[key].target}, []
    for move in reversed(line[: key + 1]):
        if piles & {move.source, move.target}:
            piles |= {move.source, move.target}
            kept.append(move)
    return tuple(reversed(kept))


def at_home(rules: Game, position: Position) -> int:
    return sum(len(position.piles[pile]) for pile in rules.piles_of(Role.FOUNDATION))


def in_play(rules: Game, position: Position) -> int:
    return sum(map(len, position.piles)) - at_home(rules, position)


def face_up(rules: Game, position: Position) -> frozenset[int]:
    """The ids of the cards that show."""
    piles = enumerate(position.piles)
    return frozenset([card.id for at, cards in piles for card in cards[rules.face_down(position, at) :]])


def places(position: Position) -> tuple[int, ...]:
    """The position by card ids. Comparing faces would reveal which hidden cards are twins."""
    ids = [card.id for cards in position.piles for card in cards]
    return position.shuffles, position.redeals, *map(len, position.piles), *ids


def locate(position: Position, card: Card) -> tuple[int, int]:
    """The card's pile, and how many cards lie on it."""
    piles = enumerate(position.piles)
    return next((at, n) for at, cards in piles for n, each in enumerate(cards[::-1]) if each.id == card.id)
