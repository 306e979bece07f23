"""The API, apart from any transport. It needs only the standard library, so it also runs in a browser."""

import json
import logging
from collections.abc import Callable, Mapping
from typing import Any

from demilune.coach.allowance import Abandoned
from demilune.engine import questions
from demilune.engine.deal import new_game
from demilune.engine.entry import check_entry
from demilune.engine.puzzles import list_puzzles, open_puzzle
from demilune.engine.shapes import Turns, View
from demilune.engine.view import next_turns, view
from demilune.engine.yardstick import measure_game
from demilune.languages import ENGLISH, speaking
from demilune.records.links import read_link
from demilune.records.reader import read_json
from demilune.records.record import Json, Record
from demilune.rules.errors import DemiluneError, IllegalMove, quote
from demilune.solver.kernel import KernelFailure

Answer = tuple[int, Json]  # An HTTP status, and the body.


def view_of_record(request: object) -> View:
    return view(Record.from_dict(request))


def view_of_link(request: object) -> View:
    return view(read_link(request))


def turns(request: object) -> Turns:
    return {"turns": next_turns(Record.from_dict(request))}


# A short request to one of these takes only milliseconds, so the server answers it on its event loop.
# The coach's questions go to another process on a server, and to another worker in a browser.
AT_ONCE: dict[str, Callable[[object], Mapping[str, Any]]] = {
    "view": view_of_record,
    "turns": turns,
    "deal": new_game,
    "link": view_of_link,
    "entry": check_entry,
    "puzzles": list_puzzles,
    "puzzle": open_puzzle,
    "yardstick": measure_game,
}
ROUTES = [*AT_ONCE, *questions.QUESTIONS]


def answer(route: str, body: bytes | str, abandoned: Abandoned = lambda: False) -> Answer:
    """Answer a request in this process. A route such as "de/view" is answered in that language.

    >>> answer("view", "{}")
    (400, {'error': 'The record does not name its "game".'})
    """
    language, _, route = route.rpartition("/")
    with speaking(language or ENGLISH):
        return _answer(route, body, abandoned)


def _answer(route: str, body: bytes | str, abandoned: Abandoned) -> Answer:
    if route not in ROUTES:
        return 404, {"error": f"The API has no route {quote(route)}. It has: {', '.join(ROUTES)}."}
    try:
        request = read_json(body)
        return 200, dict(AT_ONCE[route](request)) if route in AT_ONCE else questions.ask(
            route, request, abandoned
        )
    except DemiluneError as error:
        return _refusal(error)
    except KernelFailure as failure:
        logging.getLogger("demilune").warning("demilune: %s.", failure)
        return 503, {"error": f"{failure.summary}.", "reason": "failed"}


def receive(route: str, body: str, abandoned: Abandoned = lambda: False) -> Answer:
    """A server's first step: the answer, or else the coach's `question`, checked and in plain JSON."""
    if route.rpartition("/")[2] in AT_ONCE:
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
