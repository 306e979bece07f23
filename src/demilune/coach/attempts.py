"""Whether a move has thrown a puzzle away, and why."""

from collections.abc import Callable

from demilune.coach.history import History
from demilune.coach.registry import coach_of
from demilune.coach.review.causes import agreed_cause
from demilune.coach.thinker import DEEP, QUICK, Thinker
from demilune.dealing.puzzles import Puzzle, read_puzzles
from demilune.records.record import Json, Record

_SAFE: Json = {"lost": False, "why": ""}
_DEAD_END: Json = {"lost": True, "why": "The moves that are left get no more cards home."}


def judge_attempt(record: Record, abandoned: Callable[[], bool]) -> Json:
    """`lost` is a proof. A move that is not proven to lose passes."""
    if not record.moves or _trapping(record):
        return judge_simply(record)
    history = History(record)
    thinker, before = Thinker(history, DEEP + QUICK, abandoned), history.positions[-2]
    if thinker.search(history.now, DEEP).verdict != "unwinnable":
        return judge_simply(record)
    win = thinker.search(before, QUICK).line
    # Only a game with puzzles has its causes put into words.
    if (
        told := win
        and read_puzzles(record.game)
        and agreed_cause(history.rules, before, history.moves[-1], [win])
    ):
        return {"lost": True, "why": told[0].why}
    return {"lost": True, "why": "After that, no order of moves gets every card home."}


def judge_simply(record: Record) -> Json:
    """With no solver: the puzzle's own trap, or else a dead end."""
    if (puzzle := _trapping(record)) is not None:
        return {"lost": True, "why": puzzle.why}
    history = History(record)
    return _DEAD_END if coach_of(history.rules).dead_end(history) else _SAFE


def _trapping(record: Record) -> Puzzle | None:
    """The puzzle whose natural move is all that the record has made."""
    for puzzle in *read_puzzles(record.game), *read_puzzles(record.game, "lessons"):
        if record.moves == (puzzle.natural,) and puzzle.record(record.game).play(puzzle.natural) == record:
            return puzzle
    return None
