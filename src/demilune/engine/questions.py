"""What the table may ask the coach. Each question takes a parsed request, and a check for giving up."""

from collections.abc import Callable

from demilune.coach.attempts import judge_attempt
from demilune.coach.hints import find_hint, find_verdict
from demilune.coach.history import History
from demilune.coach.par import against_par
from demilune.coach.registry import coach_of
from demilune.coach.review.steps import review_step
from demilune.records.record import Json, Record
from demilune.rules.errors import DemiluneError, quote
from demilune.rules.position import SHUFFLE

EFFORT = 1.1  # Behind one answer.

Abandoned = Callable[[], bool]


def hint(request: object, abandoned: Abandoned) -> Json:
    history, fields = _read(request)
    return find_hint(history, _flag(fields, "peek"), EFFORT, abandoned)


def verdict(request: object, abandoned: Abandoned) -> Json:
    history, _ = _read(request)
    answer = find_verdict(history, EFFORT, abandoned) | _chances(history, abandoned)
    return answer | {"chances": 0} if answer["verdict"] == "unwinnable" else answer


def chances(request: object, abandoned: Abandoned) -> Json:
    history, fields = _read(request)
    return _chances(history, abandoned, _flag(fields, "luckless"))


def review(request: object, abandoned: Abandoned) -> Json:
    history, fields = _read(request)
    return review_step(history, fields.get("chances"), abandoned)


def attempt(request: object, abandoned: Abandoned) -> Json:
    return judge_attempt(read_question(request)[0], abandoned)


def dead_end(request: object, abandoned: Abandoned) -> Json:
    history, _ = _read(request)
    return {"dead_end": coach_of(history.rules).dead_end(history)}


def par(request: object, abandoned: Abandoned) -> Json:
    """Only a win has a par, so asking is never help."""
    history, _ = _read(request)
    has_par = SHUFFLE in history.rules.actions and history.rules.won(history.now)
    return {"shuffles": against_par(history, abandoned)._asdict() if has_par else None}


def _chances(history: History, abandoned: Abandoned, luckless: bool = False) -> Json:
    reviewer = coach_of(history.rules).reviewer(history, abandoned)
    measure = reviewer.worth if luckless and history.moves else reviewer.chances
    return {"chances": measure(len(history.moves)), "meaning": reviewer.meaning}


def _flag(fields: Json, name: str) -> bool:
    if not isinstance(value := fields.get(name, False), bool):
        raise DemiluneError(f'"{name}" is true or false, not {quote(value)}.')
    return value


def read_question(request: object) -> tuple[Record, Json]:
    """A question's record, and those of its fields that have a value."""
    if not isinstance(request, dict) or "record" not in request:
        raise DemiluneError('A question for the coach is a JSON object with a "record".')
    fields = {name: value for name, value in request.items() if value is not None}
    return Record.from_dict(request["record"]), fields


def _read(request: object) -> tuple[History, Json]:
    record, fields = read_question(request)
    return History(record), fields
