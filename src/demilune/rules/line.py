"""Lines of play, and the one place where they are replayed through the rules."""

from collections.abc import Iterable, Iterator, Sequence

from demilune.rules.errors import IllegalMove
from demilune.rules.game import Game
from demilune.rules.message import Message
from demilune.rules.notation import write_move
from demilune.rules.position import Move, Position

Line = tuple[Move, ...]
Step = tuple[Line, Position]  # A short line, and where it leads.


def along(rules: Game, position: Position, line: Iterable[Move]) -> Iterator[Position]:
    """This position, then the one after each move. Raises IllegalMove at the first that breaks a rule."""
    yield position
    for number, move in enumerate(line, 1):
        if (
            rule := Message("The game is already won.")
            if rules.won(position)
            else rules.objection(position, move)
        ):
            raise IllegalMove(number, write_move(rules, move), str(rule))
        position = rules.apply(position, move)
        yield position


def end_of(rules: Game, position: Position, line: Iterable[Move]) -> Position:
    *_, end = along(rules, position, line)
    return end


def wins(rules: Game, position: Position, line: Iterable[Move]) -> bool:
    try:
        return rules.won(end_of(rules, position, line))
    except IllegalMove:
        return False


def without_loops(rules: Game, position: Position, line: Sequence[Move]) -> Line:
    passed = list(along(rules, position, line))
    last_visit = {position: at for at, position in enumerate(passed)}
    kept, at = [], last_visit[position]
    while at < len(line):
        kept.append(line[at])
        at = last_visit[passed[at + 1]]
    return tuple(kept)
