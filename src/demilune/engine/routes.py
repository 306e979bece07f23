"""The API, apart from any transport. It needs only the standard library, so it can also run in a browser."""

import json
from collections.abc import Callable
from enum import Flag, auto
from typing import NamedTuple

from demilune.coach.hints import simple_hint
from demilune.engine import questions
from demilune.engine.deal import new_game
from demilune.engine.entry import check_entry
from demilune.engine.puzzles import list_puzzles, open_puzzle
from demilune.engine.view import view
from demilune.records.links import read_link
from demilune.records.reader import read_json
from demilune.records.record import Json, Record
from demilune.rules.errors import DemiluneError, IllegalMove, quote
from demilune.solver.kernel import KernelFailure

Answer = tuple[int, Json]  # An HTTP status, and the body.


class Place(Flag):
    """Where a route may run."""

    AT_ONCE = auto()  # On the server's event loop, so a short request must take only milliseconds.
    POOL = auto()  # In one of the coach's processes.
    BROWSER = auto()  # In the offline engine.


class Route(NamedTuple):
    places: Place
    respond: Callable[[object, questions.Abandoned], Json]


ROUTES = {
    "view": Route(Place.AT_ONCE | Place.BROWSER, lambda request, _: view(Record.from_dict(request))),
    "deal": Route(Place.AT_ONCE | Place.BROWSER, lambda request, _: new_game(request)),
    "link": Route(Place.AT_ONCE | Place.BROWSER, lambda request, _: view(read_link(request))),
    "entry": Route(Place.AT_ONCE | Place.BROWSER, lambda request, _: check_entry(request)),
    "puzzles": Route(Place.AT_ONCE | Place.BROWSER, lambda request, _: list_puzzles(request)),
    "puzzle": Route(Place.AT_ONCE | Place.BROWSER, lambda request, _: open_puzzle(request)),
    "simple-attempt": Route(Place.BROWSER, questions.simple_attempt),
    "simple-hint": Route(Place.BROWSER, lambda request, _: simple_hint(Record.from_dict(request))),
    "hint": Route(Place.POOL, questions.hint),
    "verdict": Route(Place.POOL, questions.verdict),
    "chances": Route(Place.POOL, questions.chances),
    "review": Route(Place.POOL, questions.review),
    "attempt": Route(Place.POOL, questions.attempt),
    "dead-end": Route(Place.POOL, questions.dead_end),
    "par": Route(Place.POOL, questions.par),
}


def routes_in(places: Place) -> list[str]:
    """The routes that may run in any of these places."""
    return [name for name, route in ROUTES.items() if route.places & places]


def answer(route: str, body: bytes | str, abandoned: questions.Abandoned = lambda: False) -> Answer:
    """Answer a request in this process.

    >>> answer("view", "{}")
    (400, {'error': 'The record does not name its "game".'})
    """
    if route not in ROUTES:
        return 404, {"error": f"The API has no route {quote(route)}. It has: {', '.join(ROUTES)}."}
    try:
        return 200, ROUTES[route].respond(read_json(body), abandoned)
    except DemiluneError as error:
        return _refusal(error)
    except KernelFailure as failure:
        return 503, {"error": f"{failure}.", "reason": "failed"}


def receive(route: str, body: str, abandoned: questions.Abandoned = lambda: False) -> Answer:
    """A server's first step: the answer, or else the coach's `question`, checked and in plain JSON."""
    if Place.AT_ONCE in ROUTES[route].places:
        return answer(route, body, abandoned)
    try:
        questions.read_question(question := read_json(body))
        return 200, {"question": json.dumps(question)}
    except DemiluneError as error:
        return _refusal(error)


def _refusal(error: DemiluneError) -> Answer:
    if isinstance(error, IllegalMove):
        return 422, {"error": str(error), "rule": error.rule, "number": error.number}
    return 400, {"error": str(error)}
