"""The API over HTTP. A move is answered on the spot, and a question for the coach goes to its pool."""

import asyncio
import json

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response
from starlette.routing import request_response
from starlette.types import Receive, Scope, Send

from demilune.engine import routes as api
from demilune.engine.questions import QUESTIONS, read_question
from demilune.games import find_game
from demilune.records.record import Json
from demilune.rules.errors import DemiluneError
from demilune.server.limiter import RateLimiter, client_of
from demilune.server.pool import FAILED, Pool
from demilune.server.process import Answer
from demilune.server.responses import BROKE_OFF, TOO_LARGE, json_response, read_body

_ENGINE_ROUTES = [name for name in api.ROUTES if name not in api.BROWSER_ONLY]
_RETRY_SECONDS = 1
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
        try:
            response = json_response(request, *await self._answer(request))
        except ClientDisconnect:
            return json_response(request, 400, {"error": BROKE_OFF})
        if response.status_code == 405:
            response.headers["Allow"] = "POST"
        if response.status_code in (429, 503):
            response.headers["Retry-After"] = str(_RETRY_SECONDS)
        return response

    async def _answer(self, request: Request) -> Answer:
        version, _, route = request.path_params.get("route", "").partition("/")
        routes = [*_ENGINE_ROUTES, *QUESTIONS, "warm", "feedback"]  # The last is posted to web.contact.
        if version != "v1" or route not in routes:
            known = ", ".join(f"POST /api/v1/{name}" for name in routes)
            return 404, {"error": f"The API has no such route. It has: {known}."}
        if request.method != "POST":
            return 405, {"error": f"/api/v1/{route} takes POST, not {request.method}."}
        body = await read_body(request)
        if body is None:
            return 413, {"error": TOO_LARGE}
        if route in api.ROUTES:
            return api.answer(route, body)  # About a millisecond, too little to be worth a thread.
        if self._limiter.take(client_of(request)):
            return 429, _TOO_MANY
        if route == "warm":
            return api.answer(route, body, {route: self._warm})
        status, question = api.answer(route, body, {route: _for_pool})
        if status != 200:
            return status, question
        return await _unless_disconnected(request, asyncio.create_task(self._coach.ask(route, **question)))

    def _warm(self, request: object) -> Json:
        if not isinstance(request, dict) or "game" not in request:
            raise DemiluneError('The request does not name its "game".')
        return {"ready": self._coach.warm(find_game(request["game"], {}).name)}


def _for_pool(request: object) -> Json:
    """What the pool needs to know. An unreadable record is refused here, without a worker."""
    record, _ = read_question(request)
    return {"game": record.game, "body": json.dumps(request)}


async def _unless_disconnected(request: Request, asking: asyncio.Task[Answer]) -> Answer:
    leaving = asyncio.ensure_future(request.receive())  # After the body, only a disconnection can come.
    try:
        await asyncio.wait([asking, leaving], return_when=asyncio.FIRST_COMPLETED)
        if not asking.done():
            raise ClientDisconnect
        return asking.result()
    except asyncio.CancelledError:  # The server is stopping and will wait no longer.
        return FAILED
    finally:
        asking.cancel()
        leaving.cancel()
