"""Taking a player's message over HTTP, from the page's script or from a plain form."""

import logging
import math
from collections.abc import Callable
from urllib.parse import parse_qsl

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response

from demilune.feedback.inbox import Inbox, InboxError
from demilune.feedback.message import read_message
from demilune.records.reader import read_json
from demilune.rules.errors import DemiluneError
from demilune.rules.message import Message, counted, passage
from demilune.server.limiter import RateLimiter, client_of
from demilune.server.responses import Resource, json_response, read_body
from demilune.server.shares import Turns
from demilune.site.pages import Site
from demilune.site.settings import Settings

BURST, INTERVAL = 5, 120
_RETRY_LATER = {"Retry-After": "60"}
_TROUBLES = {
    "full": Message("The site’s inbox is full."),
    "newer": Message("The site’s inbox belongs to a newer Demilune."),
    "storage": Message("The site cannot write to its data folder."),
}
_log = logging.getLogger(__name__)


class Contact:
    def __init__(self, settings: Settings, site: Site, turns: Turns) -> None:
        self._inbox, self._link, self._site = Inbox(settings.data), settings.contact, site
        self._limiter, self._turns = RateLimiter(BURST, INTERVAL), turns

    async def from_script(self, request: Request) -> Response:
        await self._take(request, read_json)
        return json_response(request, 200, {"stored": True})

    async def from_form(self, request: Request) -> Response:
        """Answers with the page again, which still holds the text if it was not stored."""
        typed: dict[str, str] = {}

        def read_form(body: bytes) -> object:
            typed.update(parse_qsl(body.decode(errors="replace")))
            return typed

        try:
            await self._take(request, read_form)
            html, status, headers = self._site.contact({}, sent=True), 200, None
        except HTTPException as refusal:
            html, status, headers = (
                self._site.contact(typed, refusal.detail),
                refusal.status_code,
                refusal.headers,
            )
        page = Resource("contact.html", html.encode()).respond(request, status=status, caching="no-store")
        page.headers.update(headers or {})
        return page

    async def _take(self, request: Request, read: Callable[[bytes], object]) -> None:
        if self._link:
            raise HTTPException(404, f"This site takes its messages at {self._link} instead.")
        if request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            raise HTTPException(403, "Messages are taken only from this site’s own pages.")
        client, body = client_of(request), await read_body(request)
        try:
            message = await self._turns.take(client, lambda: read_message(read(body)), in_thread=True)
        except DemiluneError as error:
            raise HTTPException(400, str(error)) from None
        if wait := self._limiter.take(client):
            too_many = counted(
                "That is a lot of messages in a short time. Try again in a minute.",
                "That is a lot of messages in a short time. Try again in {count} minutes.",
                math.ceil(wait / 60),
            )
            raise HTTPException(429, str(too_many), {"Retry-After": str(wait)})
        try:
            await run_in_threadpool(self._inbox.add, message)
        except InboxError as error:
            self._limiter.give_back(client)
            _log.warning("demilune: A player's message was not stored. %s", error)
            raise HTTPException(
                503, str(passage(_TROUBLES[error.reason], Message("Please try again later."))), _RETRY_LATER
            ) from None
