"""A game as the coach reads it: each position, each move, and which moves can be played backwards."""

from functools import cache, cached_property, partial

from demilune.records.record import Record, positions, rules_of
from demilune.rules.game import Game
from demilune.rules.line import Line, along, without_loops
from demilune.rules.notation import read_move
from demilune.rules.position import CARRY, DEAL, Move, Position, Role


class History:
    """`positions[count]` is the position after `count` moves, and `moves[count]` the move made in it.

    A *stretch* is a run of positions joined by reversible moves. All of them share one verdict.
    """

    def __init__(self, record: Record) -> None:
        self.record, self.rules = record, rules_of(record)
        self.positions = list(positions(record))
        self.moves = tuple(read_move(self.rules, text) for text in record.moves)
        self.now = self.positions[-1]

    @cached_property
    def stretches(self) -> list[range]:
        played = enumerate(zip(self.positions, self.moves, strict=False), 1)
        undoable = cache(partial(reversible, self.rules))  # A player may go round the stock many times.
        starts = [0, *(count for count, step in played if not undoable(*step))]
        return list(map(range, starts, [*starts[1:], len(self.positions)]))

    @cached_property
    def visited(self) -> set[object]:
        return set(map(places, self.positions))

    def followed(self, count: int, line: Line) -> int:
        """The count up to which the player kept to a line that starts at `count`."""
        for move, played in zip(line, self.moves[count:], strict=False):
            if move != played:
                break
            count += 1
        return count

    def carried(self, line: Line, start: int, count: int) -> Line:
        """A line from `start`, made into one from a later count of the same stretch."""
        rules, wastes = self.rules, self.rules.piles_of(Role.WASTE)
        played = without_loops(rules, self.positions[start], self.moves[start:count])
        for position, move in zip(along(rules, self.positions[start], played), played, strict=False):
            # The stock need not be dealt round again until the line has a use for it.
            uses = (at for at, later in enumerate(line) if later == DEAL or later.source in wastes)
            at = next(uses, 0) if move == DEAL else 0
            line = (*line[:at], *way_back(rules, position, move), *line[at:])
        return without_loops(rules, self.positions[count], line)


def way_back(rules: Game, position: Position, move: Move) -> Line:
    """The moves, if any, that undo this one: its cards carried back, or the rest of the stock's round."""
    if move == DEAL and rules.stock_goes_round:
        passed = rules.stock_round(position)
        return (DEAL,) * (len(passed) - 1) if rules.apply(passed[-1], DEAL) == position else ()
    if move.kind != CARRY:
        return ()
    after, back = rules.apply(position, move), move._replace(source=move.target, target=move.source)
    return (back,) if not rules.objection(after, back) and rules.apply(after, back) == position else ()


def reversible(rules: Game, position: Position, move: Move) -> bool:
    return bool(way_back(rules, position, move))


def places(position: Position) -> tuple[object, ...]:
    """The position by ids, since to compare faces would be to look at hidden twins."""
    return position.shuffles, *(tuple(card.id for card in cards) for cards in position.piles)
