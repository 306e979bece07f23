"""The API, apart from any transport. It needs only the standard library, so it can also run in a browser."""

from collections.abc import Callable

from demilune.coach.hints import simple_hint
from demilune.engine.deal import new_game
from demilune.engine.entry import check_entry
from demilune.engine.view import view
from demilune.records.links import read_link
from demilune.records.reader import read_json
from demilune.records.record import Json, Record
from demilune.rules.errors import DemiluneError, IllegalMove, quote

ROUTES: dict[str, Callable[[object], Json]] = {
    "view": lambda request: view(Record.from_dict(request)),
    "deal": new_game,
    "link": lambda request: view(read_link(request)),
    "entry": check_entry,
    "simple-hint": lambda request: simple_hint(Record.from_dict(request)),
}
# It stands in for the coach when there is no network, and is too slow for a server's event loop.
BROWSER_ONLY = {"simple-hint"}


def answer(
    route: str, body: bytes | str, routes: dict[str, Callable[[object], Json]] = ROUTES
) -> tuple[int, Json]:
    """The HTTP status and the JSON that answer a request.

    >>> answer("view", "{}")
    (400, {'error': 'The record does not name its "game".'})
    """
    if route not in routes:
        return 404, {"error": f"The API has no route {quote(route)}. It has: {', '.join(routes)}."}
    try:
        return 200, routes[route](read_json(body))
    except IllegalMove as error:
        return 422, {"error": str(error), "rule": error.rule, "number": error.number}
    except DemiluneError as error:
        return 400, {"error": str(error)}
