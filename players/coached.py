"""Players who ask the coach, and do as it says."""

from collections.abc import Callable
from dataclasses import replace

from demilune import Record
from demilune.coach.hints import Plan, advice_for, simple_plan
from demilune.coach.history import History
from demilune.engine import questions
from demilune.engine.answers import as_json
from demilune.records.record import Json
from demilune.rules.notation import write_move

LONGEST = 2000  # Moves.


def ask(route: str, record: Record, **fields: object) -> Json:
    return questions.ask(route, {"record": record.to_dict(), **fields}, lambda: False)


def review(record: Record, **fields: object) -> Json:
    answer = ask("review", record, **fields)
    while not answer["summary"]:
        answer = ask("review", record, chances=answer["chances"], **fields)
    return answer


def simple(record: Record) -> Json:
    """The hint that the rules of thumb alone would give."""
    history = History.of(record)
    return dict(as_json(history.rules, advice_for(history, Plan(simple_plan(history)))))


def plainly_played(record: Record) -> Record:
    """The game after following the rules of thumb until they have no move."""
    history = History.of(record)
    while len(history.moves) <= LONGEST and (plan := simple_plan(history)):
        history = history.then(plan)
    return replace(record, moves=tuple(write_move(history.rules, move) for move in history.moves))


def by_hints(record: Record, hint: Callable[[Record], Json] = lambda record: ask("hint", record)) -> Record:
    """The game after following hints until there is none. A run of deals is one hint, as on the page."""
    while (answer := hint(record))["move"]:
        times = answer["deals"]["times"] if answer["deals"] else 1
        record = replace(record, moves=(*record.moves, *[answer["move"]] * times))
        if len(record.moves) > LONGEST:
            raise RuntimeError(f"The hints do not end: {record.to_json()}")
    return record
