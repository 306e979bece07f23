"""What the table may ask the coach, by route. Each takes a parsed request and a check for abandonment."""

from collections.abc import Callable

from demilune.coach.dead_ends import dead_end
from demilune.coach.hints import find_hint
from demilune.coach.history import History
from demilune.coach.reasons import explain
from demilune.coach.review import Known, review_step
from demilune.coach.winning_line import Thinker, course
from demilune.engine.view import Json
from demilune.records.record import Record
from demilune.rules.errors import DemiluneError, quote
from demilune.solver.search import Budget

SECONDS = 1.1  # Of CPU, for the searches behind one answer.

Abandoned = Callable[[], bool]


def _hint(request: object, abandoned: Abandoned) -> Json:
    history, fields = _read(request)
    if not isinstance(peek := fields.get("peek", False), bool):
        raise DemiluneError(f'"peek" is true or false, not {quote(peek)}.')
    return find_hint(history, peek, SECONDS, abandoned)


def _verdict(request: object, abandoned: Abandoned) -> Json:
    history, _ = _read(request)
    rules, position = history.rules, history.now
    verdict, line = course(Thinker(history, SECONDS, abandoned))
    peeked = history.has_secrets and rules.status(position) == "playing"
    return {"verdict": verdict, "peeked": peeked, "line": explain(rules, position, line)}


def _review(request: object, abandoned: Abandoned) -> Json:
    history, fields = _read(request)
    known = Known.from_json(fields.get("known"), history)
    return review_step(Thinker(history, SECONDS, abandoned), known)


def _dead_end(request: object, abandoned: Abandoned) -> Json:
    history, _ = _read(request)
    return {"dead_end": dead_end(history, Budget(SECONDS, abandoned=abandoned))}


def read_question(request: object) -> tuple[Record, Json]:
    """A question's record, and those of its fields that have a value."""
    if not isinstance(request, dict) or "record" not in request:
        raise DemiluneError('A question for the coach is a JSON object with a "record".')
    fields = {name: value for name, value in request.items() if value is not None}
    return Record.from_dict(request["record"]), fields


def _read(request: object) -> tuple[History, Json]:
    record, fields = read_question(request)
    return History(record), fields


QUESTIONS: dict[str, Callable[[object, Abandoned], Json]] = {
    "hint": _hint,
    "verdict": _verdict,
    "review": _review,
    "dead-end": _dead_end,
}
