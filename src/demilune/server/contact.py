"""Taking a player's message over HTTP, from the page's script or from a plain form."""

import logging
import math
from collections.abc import Callable
from typing import NamedTuple
from urllib.parse import parse_qsl

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from demilune.feedback.inbox import Inbox, InboxError
from demilune.feedback.message import read_message
from demilune.records.reader import read_json
from demilune.rules.errors import DemiluneError
from demilune.server.limiter import RateLimiter, client_of
from demilune.server.responses import BROKE_OFF, TOO_LARGE, Resource, json_response, read_body
from demilune.site.assets import media_type
from demilune.site.pages import Site
from demilune.site.settings import Settings

BURST, INTERVAL = 5, 120
_RETRY_SECONDS = 60
_TROUBLES = {
    "full": "The site’s inbox is full.",
    "newer": "The site’s inbox belongs to a newer Demilune.",
    "storage": "The site cannot write to its data folder.",
}
_log = logging.getLogger(__name__)


class Outcome(NamedTuple):
    status: int
    error: str = ""
    retry_after: int = 0

    def mark(self, response: Response) -> Response:
        if self.retry_after:
            response.headers["Retry-After"] = str(self.retry_after)
        return response


class Contact:
    def __init__(self, settings: Settings, site: Site) -> None:
        self._inbox, self._link, self._site = Inbox(settings.data), settings.contact, site
        self._limiter = RateLimiter(BURST, INTERVAL)

    async def from_script(self, request: Request) -> Response:
        outcome = await self._take(request, read_json)
        answer = {"error": outcome.error} if outcome.error else {"stored": True}
        return outcome.mark(json_response(request, outcome.status, answer))

    async def from_form(self, request: Request) -> Response:
        """Answers with the page again, which still holds the text if it was not stored."""
        typed: dict[str, str] = {}

        def read_form(body: bytes) -> object:
            typed.update(parse_qsl(body.decode(errors="replace")))
            return typed

        outcome = await self._take(request, read_form)
        html = self._site.contact(typed if outcome.error else {}, outcome.error, sent=not outcome.error)
        page = Resource(html.encode(), media_type("contact.html"))
        return outcome.mark(page.respond(request, status=outcome.status, caching="no-store"))

    async def _take(self, request: Request, read: Callable[[bytes], object]) -> Outcome:
        if self._link:
            return Outcome(404, f"This site takes its messages at {self._link} instead.")
        if request.headers.get("sec-fetch-site") in ("cross-site", "same-site"):
            return Outcome(403, "Messages are taken only from this site’s own pages.")
        try:
            body = await read_body(request)
            if body is None:
                return Outcome(413, TOO_LARGE)
            message = await run_in_threadpool(lambda: read_message(read(body)))
        except ClientDisconnect:
            return Outcome(400, BROKE_OFF)
        except DemiluneError as error:
            return Outcome(400, str(error))
        client = client_of(request)
        if wait := self._limiter.take(client):
            pause = "a minute" if wait <= 60 else f"{math.ceil(wait / 60)} minutes"
            return Outcome(429, f"That is a lot of messages in a short time. Try again in {pause}.", wait)
        try:
            await run_in_threadpool(self._inbox.add, message)
        except InboxError as error:
            self._limiter.give_back(client)
            _log.warning("demilune: A player's message was not stored. %s", error)
            return Outcome(503, f"{_TROUBLES[error.reason]} Please try again later.", _RETRY_SECONDS)
        return Outcome(200)
