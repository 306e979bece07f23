"""The API, apart from any transport. It needs only the standard library, so it also runs in a browser."""

import json
import logging
from collections.abc import Callable

from demilune.coach.allowance import Abandoned
from demilune.engine import questions
from demilune.engine.deal import new_game
from demilune.engine.entry import check_entry
from demilune.engine.puzzles import list_puzzles, open_puzzle
from demilune.engine.view import next_turns, view
from demilune.languages import ENGLISH, speaking
from demilune.records.links import read_link
from demilune.records.reader import read_json
from demilune.records.record import Json, Record
from demilune.rules.errors import DemiluneError, IllegalMove, quote
from demilune.solver.kernel import KernelFailure

Answer = tuple[int, Json]  # An HTTP status, and the body.
Respond = Callable[[object, Abandoned], Json]

# A short request to one of these takes only milliseconds, so the server answers it on its event loop.
AT_ONCE: dict[str, Respond] = {
    "view": lambda request, _: view(Record.from_dict(request)),
    "turns": lambda request, _: {"turns": next_turns(Record.from_dict(request))},
    "deal": lambda request, _: new_game(request),
    "link": lambda request, _: view(read_link(request)),
    "entry": lambda request, _: check_entry(request),
    "puzzles": lambda request, _: list_puzzles(request),
    "puzzle": lambda request, _: open_puzzle(request),
}
# These go to another process on a server, and to another worker in a browser.
FOR_COACH: dict[str, Respond] = {
    "hint": questions.hint,
    "verdict": questions.verdict,
    "chances": questions.chances,
    "review": questions.review,
    "retry": questions.retry,
    "last-win": questions.last_win,
    "attempt": questions.attempt,
    "dead-end": questions.dead_end,
    "as-dealt": questions.as_dealt,
    "par": questions.par,
}
ROUTES = AT_ONCE | FOR_COACH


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
        return 200, ROUTES[route](read_json(body), abandoned)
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
