"""The coach as programs meet it: a hint and a whole review, in plain strings."""

from dataclasses import dataclass
from typing import NamedTuple

from demilune.coach.hints import advice_for, find_plan
from demilune.coach.history import History
from demilune.coach.review.graph import Graph
from demilune.coach.review.report import review_step
from demilune.records.record import Record
from demilune.rules.notation import write_move
from demilune.solver.search import Verdict

PATIENCE = 6  # The effort for a hint. It is more than the page's, since a script can wait.


class Hint(NamedTuple):
    """`why` reads after the move's name. With no move, it is a sentence."""

    move: str | None
    why: str
    peeked: bool
    verdict: Verdict


@dataclass(frozen=True)
class Mistake:
    """`number` counts from 1, and `better` is the moves to play in place of `move`."""

    number: int
    move: str
    better: tuple[str, ...]
    habit: str
    why: str


@dataclass(frozen=True)
class Review:
    """`chances` has one for each position, or None where it was not measured."""

    chances: tuple[float | None, ...]
    mistakes: tuple[Mistake, ...]
    summary: str


def hint(record: Record, peek: bool = False) -> Hint:
    """The next move to make, and why. It uses face-down cards only with `peek`."""
    history = _read(record, "hint")
    advice = advice_for(history, find_plan(history, peek, PATIENCE, lambda: False))
    move = write_move(history.rules, advice.move) if advice.move else None
    return Hint(move, advice.why, advice.peeked, advice.verdict)


def review(record: Record) -> Review:
    """The game's winning chances, and the mistakes that cost most."""
    history = _read(record, "review")
    graph: Graph = [None] * len(history.positions)
    while not (report := review_step(history, graph, PATIENCE, lambda: False)).summary:
        pass
    mistakes = []
    for each in report.mistakes:
        move, *better = (write_move(history.rules, move) for move in (each.move, *each.better))
        mistakes.append(Mistake(each.number, move, tuple(better), each.habit, f"{each.why} {each.instead}"))
    moments = *report.moments, report.last_chance, report.saving
    told = [report.summary, *(moment.says for moment in moments if moment)]
    return Review(tuple(graph), tuple(mistakes), " ".join(map(str, told)))


def _read(record: Record, question: str) -> History:
    if not isinstance(record, Record):
        raise TypeError(f"A {question} takes a Record, not {type(record).__name__}. See Record.from_dict.")
    return History.of(record)
