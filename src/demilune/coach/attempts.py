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
    if puzzle := _trapping(record):
        return {"lost": True, "why": puzzle.why}
    history = History(record)
    thinker = Thinker(history, DEEP + QUICK, abandoned)
    if not record.moves or thinker.search(history.now, DEEP).verdict != "unwinnable":
        return _DEAD_END if coach_of(history.rules).dead_end(history) else _SAFE
    before = history.positions[-2]
    win = thinker.search(before, QUICK).line
    # Only a game with puzzles has its causes put into words.
    if (
        told := win
        and read_puzzles(record.game)
        and agreed_cause(history.rules, before, history.moves[-1], [win])
    ):
        return {"lost": True, "why": told[0].why}
    return {"lost": True, "why": "After that, no order of moves gets every card home."}


def _trapping(record: Record) -> Puzzle | None:
    """The puzzle whose natural move is all that the record has made."""
    for puzzle in *read_puzzles(record.game), *read_puzzles(record.game, "lessons"):
        if record.moves == (puzzle.natural,) and puzzle.record(record.game).play(puzzle.natural) == record:
            return puzzle
    return None
