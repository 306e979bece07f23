"""A game as the coach reads it: each position, each move, and what the player had seen by then."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from demilune.coach.steps import Played, face_up, places, played
from demilune.records.record import Record, positions, rules_of
from demilune.rules.cards import Card
from demilune.rules.game import Game
from demilune.rules.line import Line, along, without_loops
from demilune.rules.notation import read_move
from demilune.rules.position import DEAL, Position, Role, redealt


class ShownWin(NamedTuple):
    """A win that the player was shown after `start` moves. Its `moves` run from the deal."""

    start: int
    moves: Line


@dataclass(frozen=True)
class History:
    """`positions[count]` is the position after `count` moves, and `moves[count]` the move made in it."""

    rules: Game
    deal: int | None
    positions: tuple[Position, ...]
    seen: tuple[frozenset[int], ...]  # For each position, the ids of the cards that had shown by then.
    moves: Line = ()
    shown_wins: tuple[ShownWin, ...] = ()  # The latest first.

    @staticmethod
    def of(record: Record) -> "History":
        rules, opening = rules_of(record), next(positions(record))
        start = History(rules, record.deal, (opening,), (face_up(rules, opening),))
        return start.then(tuple(read_move(rules, text) for text in record.moves))

    def then(self, line: Line) -> "History":
        later, seen = list(along(self.rules, self.now, line))[1:], list(self.seen)
        dealt = sum(map(len, self.positions[0].piles))
        for position in later:
            showing = face_up(self.rules, position) if len(seen[-1]) < dealt else frozenset()
            seen.append(seen[-1] if showing <= seen[-1] else seen[-1] | showing)
        return replace(self, positions=(*self.positions, *later), seen=tuple(seen), moves=self.moves + line)

    def until(self, count: int) -> "History":
        kept = slice(count + 1)
        return replace(self, positions=self.positions[kept], seen=self.seen[kept], moves=self.moves[:count])

    @property
    def now(self) -> Position:
        return self.positions[-1]

    def step(self, count: int) -> Played:
        return Played(self.rules, self.moves[count], *self.positions[count : count + 2])

    @cached_property
    def unseen(self) -> list[Card]:
        """The cards that have never shown, in the order of their ids."""
        cards = (card for cards in self.now.piles for card in cards if card.id not in self.seen[-1])
        return sorted(cards, key=lambda card: card.id)

    @property
    def has_secrets(self) -> bool:
        """Whether a search from here would use unseen cards. A single one can be deduced."""
        return len(self.unseen) > 1

    @property
    def last_new_card(self) -> int:
        """The count of moves at which a new card last showed."""
        return self.seen.index(self.seen[-1])

    def samples(self, seeds: range) -> Iterator[Position]:
        """For each seed, this position with its unseen cards dealt at random, wherever they really lie."""
        return (redealt(self.now, self.unseen, seed) for seed in seeds)

    @cached_property
    def stretches(self) -> list[range]:
        """The runs of positions that are joined by moves that can be undone. Each run has one verdict."""
        starts = [0, *(count + 1 for count in range(len(self.moves)) if not self.step(count).way_back)]
        return list(map(range, starts, [*starts[1:], len(self.positions)]))

    def stretch(self, count: int) -> range:
        return next(stretch for stretch in self.stretches if count in stretch)

    @cached_property
    def visited(self) -> set[object]:
        return set(map(places, self.positions))

    def followed(self, count: int, line: Line) -> int:
        """The count up to which the player kept to a line that starts at `count`."""
        for move, made in zip(line, self.moves[count:], strict=False):
            if move != made:
                break
            count += 1
        return count

    def shown_win(self, shown_later: bool = False) -> ShownWin | None:
        """A shown win that the game has kept to. One `shown_later` was reached and undone."""
        end = len(self.moves)
        wins = (win for win in self.shown_wins if shown_later or win.start <= end)
        return next((win for win in wins if win.moves[:end] == self.moves), None)

    def carried(self, line: Line, start: int, count: int) -> Line:
        """A line from `start`, made into one from a later count of the same stretch."""
        rules, first, wastes = self.rules, self.positions[start], self.rules.piles_of(Role.WASTE)
        for step in played(rules, first, without_loops(rules, first, self.moves[start:count])):
            # The stock need not be dealt round again until the line has a use for it.
            uses = (at for at, later in enumerate(line) if later == DEAL or later.source in wastes)
            at = next(uses, 0) if step.move == DEAL else 0
            line = (*line[:at], *step.way_back, *line[at:])
        return without_loops(rules, self.positions[count], line)
