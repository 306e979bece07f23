"""What the table may ask the coach, by route. Each takes a parsed request and a check for abandonment."""

from collections.abc import Callable

from demilune.coach.hints import find_hint, find_verdict
from demilune.coach.history import History
from demilune.coach.registry import coach_of
from demilune.coach.review import Known, review_step
from demilune.coach.thinker import Thinker
from demilune.records.record import Json, Record
from demilune.rules.errors import DemiluneError, quote

EFFORT = 1.1  # Behind one answer.

Abandoned = Callable[[], bool]


def _hint(request: object, abandoned: Abandoned) -> Json:
    history, fields = _read(request)
    if not isinstance(peek := fields.get("peek", False), bool):
        raise DemiluneError(f'"peek" is true or false, not {quote(peek)}.')
    return find_hint(history, peek, EFFORT, abandoned)


def _verdict(request: object, abandoned: Abandoned) -> Json:
    history, _ = _read(request)
    return find_verdict(history, EFFORT, abandoned)


def _review(request: object, abandoned: Abandoned) -> Json:
    history, fields = _read(request)
    known = Known.from_json(fields.get("known"), history)
    return review_step(Thinker(history, EFFORT, abandoned), known)


def _dead_end(request: object, abandoned: Abandoned) -> Json:
    history, _ = _read(request)
    return {"dead_end": coach_of(history.rules).dead_end(history)}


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
