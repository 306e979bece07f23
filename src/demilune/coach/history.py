"""A game as the coach reads it: each position, each move, and which moves can be played backwards."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from demilune.game import Game
from demilune.notation import read_move
from demilune.position import CARRY, Move, Position
from demilune.record import Record, positions, rules_of

Line = tuple[Move, ...]


class History:
    """`positions[count]` is the position after `count` moves, and `moves[count]` the move made in it.

    A *stretch* is a run of positions joined by reversible moves. All of them share one verdict.
    """

    def __init__(self, record: Record) -> None:
        self.rules = rules_of(record)
        self.positions = list(positions(record))
        self.moves = tuple(read_move(self.rules, text) for text in record.moves)
        self.now = self.positions[-1]

    @cached_property
    def stretches(self) -> list[range]:
        played = enumerate(zip(self.positions, self.moves, strict=False), 1)
        starts = [0, *(count for count, step in played if not reversible(self.rules, *step))]
        return list(map(range, starts, [*starts[1:], len(self.positions)]))

    def followed(self, count: int, line: Line) -> int:
        """The count up to which the player kept to a line that starts at `count`."""
        for move, played in zip(line, self.moves[count:], strict=False):
            if move != played:
                break
            count += 1
        return count

    def wins(self, count: int, line: Line) -> bool:
        position = self.positions[count]
        for move in line:
            if self.rules.objection(position, move):
                return False
            position = self.rules.apply(position, move)
        return self.rules.won(position)

    def carried(self, line: Line, start: int, count: int) -> Line:
        """A line from `start`, made into one from a later count of the same stretch."""
        back = map(backwards, reversed(self.moves[start:count]))
        return without_loops(self.rules, self.positions[count], (*back, *line))


def backwards(move: Move) -> Move:
    return move._replace(source=move.target, target=move.source)


def reversible(rules: Game, position: Position, move: Move) -> bool:
    if move.kind != CARRY:
        return False
    after, back = rules.apply(position, move), backwards(move)
    return not rules.objection(after, back) and rules.apply(after, back) == position


def along(rules: Game, position: Position, line: Iterable[Move]) -> list[Position]:
    """This position, then the one after each move."""
    passed = [position]
    for move in line:
        passed.append(rules.apply(passed[-1], move))
    return passed


def without_loops(rules: Game, position: Position, line: Sequence[Move]) -> Line:
    passed = along(rules, position, line)
    last_visit = {position: at for at, position in enumerate(passed)}
    kept, at = [], last_visit[position]
    while at < len(line):
        kept.append(line[at])
        at = last_visit[passed[at + 1]]
    return tuple(kept)
