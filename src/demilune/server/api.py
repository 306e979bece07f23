"""The API over HTTP. A move is answered on the spot, and a question for the coach goes to its pool."""

import asyncio
import json

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import request_response
from starlette.types import Receive, Scope, Send

from demilune.engine.routes import ROUTES, Answer, Place, answer, refusal, routes_in
from demilune.records.reader import read_json
from demilune.rules.errors import DemiluneError
from demilune.server.limiter import RateLimiter, client_of
from demilune.server.pool import FAILED, Pool
from demilune.server.responses import json_response, read_body

_SERVED = [*routes_in(Place.AT_ONCE | Place.POOL), "feedback"]  # A POST to the last goes to `Contact`.
_RETRY_SOON = {"Retry-After": "1"}
# For each client. A review asks a few dozen questions, and live verdicts two for each move.
COACH_BURST, COACH_INTERVAL = 240, 0.25
_TOO_MANY = {
    "error": "The coach has had too many questions from you. Try again in a moment.",
    "reason": "rate",
}


class Api:
    """An ASGI endpoint rather than a function, so that every method reaches it and is refused in JSON."""

    def __init__(self, coach: Pool) -> None:
        self._coach, self._limiter = coach, RateLimiter(COACH_BURST, COACH_INTERVAL)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await request_response(self._respond)(scope, receive, send)

    async def _respond(self, request: Request) -> Response:
        status, content = await self._answer(request)
        return json_response(request, status, content, _RETRY_SOON if status in (429, 503) else None)

    async def _answer(self, request: Request) -> Answer:
        version, _, route = request.path_params.get("route", "").partition("/")
        if version != "v1" or route not in _SERVED:
            known = ", ".join(f"POST /api/v1/{name}" for name in _SERVED)
            raise HTTPException(404, f"The API has no such route. It has: {known}.")
        if request.method != "POST":
            raise HTTPException(405, f"/api/v1/{route} takes POST, not {request.method}.", {"Allow": "POST"})
        body = await read_body(request)
        if Place.AT_ONCE in ROUTES[route].places:
            return answer(route, body)
        if self._limiter.take(client_of(request)):
            return 429, _TOO_MANY
        try:
            game = ROUTES[route].game(question := read_json(body))
        except DemiluneError as error:  # No worker is needed to refuse it.
            return refusal(error)
        asking = asyncio.create_task(self._coach.ask(route, game, json.dumps(question)))
        return await _unless_disconnected(request, asking)


async def _unless_disconnected(request: Request, asking: asyncio.Task[Answer]) -> Answer:
    leaving = asyncio.ensure_future(request.receive())  # After the body, only a disconnection can come.
    try:
        await asyncio.wait([asking, leaving], return_when=asyncio.FIRST_COMPLETED)
        return asking.result() if asking.done() else FAILED
    except asyncio.CancelledError:  # The server is stopping and will wait no longer.
        return FAILED
    finally:
        asking.cancel()
        leaving.cancel()
