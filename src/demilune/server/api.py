"""The API over HTTP. A move is answered on the spot, and a question for the coach goes to its pool."""

import asyncio
from collections.abc import Awaitable

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import request_response
from starlette.types import Receive, Scope, Send

from demilune.engine.routes import AT_ONCE, ROUTES, Answer, receive
from demilune.languages import current_language, prefix_of
from demilune.records.reader import decode
from demilune.rules.message import Message
from demilune.server.limiter import client_of
from demilune.server.pool import FAILED, Pool
from demilune.server.responses import json_response, read_body
from demilune.server.shares import Turns

_SERVED = [*ROUTES, "feedback"]  # A POST to the last goes to `Contact`.
_RETRY_SOON = {"Retry-After": "1"}
# Bytes: some 900 moves. A longer request would hold up others' moves, so a process of its own reads it.
LONGEST_ON_LOOP = 8 * 1024
_READER = "demilune.engine.routes:receive"
_UNREAD = Message("The server cannot read so long a request just now. Try again in a moment.")


class Api:
    """An ASGI endpoint rather than a function, so that every method reaches it and is refused in JSON."""

    def __init__(self, turns: Turns, workers: int | None, version: str) -> None:
        self._version = {"Demilune-Version": version}  # A page that a browser has kept may be of another.
        self._turns, self._coach, self._reader = turns, Pool(workers), Pool(1, _READER)

    def close(self) -> None:
        self._coach.close()
        self._reader.close()

    async def __call__(self, scope: Scope, incoming: Receive, send: Send) -> None:
        await request_response(self._respond)(scope, incoming, send)

    async def _respond(self, request: Request) -> Response:
        version, _, route = request.path_params.get("route", "").partition("/")
        if version != "v1" or route not in _SERVED:
            known = ", ".join(f"POST /api/v1/{name}" for name in _SERVED)
            raise HTTPException(404, f"The API has no such route. It has: {known}.")
        if request.method != "POST":
            raise HTTPException(405, f"/api/v1/{route} takes POST, not {request.method}.", {"Allow": "POST"})
        body = await read_body(request)
        answer = self._answer(client_of(request), route, body)
        # Watching for a client that leaves is worth its cost only where a worker could be spared.
        on_loop = len(body) <= LONGEST_ON_LOOP and route in AT_ONCE
        status, content = await (answer if on_loop else _unless_disconnected(request, answer))
        return json_response(request, status, content, self._version | (_RETRY_SOON if status == 503 else {}))

    async def _answer(self, client: str, route: str, body: bytes) -> Answer:
        spoken = f"{prefix_of(current_language())}/{route}"[1:]  # As a worker must hear it: "de/hint".
        status, content = await self._receive(client, spoken, body)
        if status != 200 or route in AT_ONCE:
            return status, content
        return await self._coach.ask(client, spoken, content["question"])

    async def _receive(self, client: str, route: str, body: bytes) -> Answer:
        if len(body) <= LONGEST_ON_LOOP:
            return await self._turns.take(client, lambda: receive(route, decode(body)))
        text = await self._turns.take(client, lambda: decode(body))
        status, content = await self._reader.ask(client, route, text)
        return status, content | {"error": _UNREAD} if status == 503 else content


async def _unless_disconnected(request: Request, answer: Awaitable[Answer]) -> Answer:
    asking = asyncio.ensure_future(answer)
    leaving = asyncio.ensure_future(request.receive())  # After the body, only a disconnection can come.
    try:
        await asyncio.wait([asking, leaving], return_when=asyncio.FIRST_COMPLETED)
        return asking.result() if asking.done() else FAILED
    except asyncio.CancelledError:  # The server is stopping and will wait no longer.
        return FAILED
    finally:
        asking.cancel()
        leaving.cancel()
