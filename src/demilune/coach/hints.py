"""The hint: the first move of a winning line where the coach may see every card, and else a simple one."""

from collections.abc import Callable
from typing import NamedTuple

from demilune.coach.history import History
from demilune.coach.reasons import explain
from demilune.coach.simple import advise
from demilune.coach.winning_line import Thinker, course
from demilune.engine.view import Json
from demilune.records.record import Record
from demilune.solver.search import Verdict

PATIENT_SECONDS = 6  # A script would rather wait than lose its line.


class Hint(NamedTuple):
    """`why` reads after the move's name. With no move, it is a sentence."""

    move: str | None
    why: str
    peeked: bool
    verdict: Verdict


def hint(record: Record, peek: bool = False) -> Hint:
    """The next move to make, and why. It uses face-down cards only with `peek`."""
    if not isinstance(record, Record):
        raise TypeError(f"A hint takes a Record, not {type(record).__name__}. See Record.from_dict.")
    answer = find_hint(History(record), peek, PATIENT_SECONDS, lambda: False)
    return Hint(*(answer[field] for field in Hint._fields))


def find_hint(history: History, peek: bool, seconds: float, abandoned: Callable[[], bool]) -> Json:
    rules, position = history.rules, history.now
    hidden = history.has_secrets
    if (hidden and not peek) or rules.status(position) != "playing":
        return advise(history)
    verdict, moves = course(Thinker(history, seconds, abandoned))
    line = explain(rules, position, moves)
    answer = {"peeked": hidden, "verdict": verdict, "line": line}
    if line:
        return line[0] | answer
    if verdict == "unwinnable":
        return {"move": None, "why": "This game can no longer be won."} | answer
    simple = advise(history)
    if simple["verdict"] == "unwinnable":
        return simple
    if simple["move"]:
        return simple | answer | {"why": f"{simple['why']}, though no win was found from here"}
    return simple | answer | {"why": f"No win was found from here, but one may exist. {simple['why']}"}
