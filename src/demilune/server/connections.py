"""The HTTP server: uvicorn, with the limits on connections that it has no setting for."""

import asyncio
import os
import re
import socket
import sys
from contextlib import suppress
from typing import ClassVar

import h11
import uvicorn
from starlette.types import ASGIApp
from uvicorn.protocols.http.h11_impl import H11Protocol

from demilune.server.limiter import client_at

REQUEST_DEADLINE = 20.0  # Seconds for a whole request to arrive. The largest needs 100 kbit/s.
_LONGEST_HEADERS = 64 * 1024  # Room for other programs' cookies on localhost.
MOST_PIECES = 500  # Header lines, or chunks of a body.
_TOO_MANY_LINES = re.compile(rb"(?:[^\r\n][^\n]*+\n){%d}" % MOST_PIECES)
# On Windows, `select` can watch no more sockets than this.
_OPEN_FILES = 512 if sys.platform == "win32" else min(os.sysconf("SC_OPEN_MAX"), 16_384)
MOST_CONNECTIONS = _OPEN_FILES // 2
# A few batches of this size are accepted before any is counted, and they must fit in the other half.
_BATCH = _OPEN_FILES // 10


class _Parser(h11.Connection):
    """h11, since httptools drops the body if HTTP/2 is offered. It is slow, so pieces are limited."""

    _chunks = 0

    def next_event(self) -> h11.Event | type[h11.NEED_DATA] | type[h11.PAUSED]:
        if self.their_state is h11.IDLE:
            self._chunks = 0
            if _TOO_MANY_LINES.match(self.trailing_data[0]):
                raise h11.RemoteProtocolError("Too many headers.")
        event = super().next_event()
        self._chunks += isinstance(event, h11.Data) and event.chunk_start
        if self._chunks > MOST_PIECES:
            raise h11.RemoteProtocolError("Too many chunks.")
        return event


class _Connection(H11Protocol):
    _open: ClassVar[dict[str, list["_Connection"]]] = {}  # Each client's connections, the stalest first.

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self.conn = _Parser(h11.SERVER, _LONGEST_HEADERS)
        self._peer = client_at(self.client[0] if self.client else "")
        self._expect_request()
        if len(self.connections) > MOST_CONNECTIONS:
            stalest = max(self._open.values(), key=len)[0]
            stalest._forget()
            stalest.transport.abort()

    def on_response_complete(self) -> None:
        self._forget()
        if not self.transport.is_closing() or self.transport.get_write_buffer_size():
            self._expect_request()
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self._forget()
        super().connection_lost(exc)

    def send_400_response(self, msg: str) -> None:
        """A request gets one answer. uvicorn would try for two, and log a traceback."""
        if self.cycle:
            self.cycle.disconnected = True
        with suppress(h11.LocalProtocolError):  # It has had its answer already.
            super().send_400_response(f"This is not valid HTTP, or has over {MOST_PIECES} headers or chunks.")
        self.transport.close()

    def _expect_request(self) -> None:
        self._open.setdefault(self._peer, []).append(self)
        self._deadline = self.loop.call_later(REQUEST_DEADLINE, self._close_unless_asked)

    def _close_unless_asked(self) -> None:
        if self.conn.their_state in (h11.IDLE, h11.SEND_BODY):
            self.transport.close()

    def _forget(self) -> None:
        self._deadline.cancel()
        if self in (fellows := self._open.get(self._peer, [])):
            fellows.remove(self)
            if not fellows:
                del self._open[self._peer]


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(socket.SOMAXCONN)  # asyncio has cut the system's queue down to one batch.


def http_server(app: ASGIApp, proxies: list[str]) -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        http=_Connection,
        ws="none",
        # Windows' usual loop stops listening for good once a client hangs up before it is accepted.
        loop="asyncio:SelectorEventLoop",
        backlog=_BATCH,
        log_level="error",  # Any client could fill the log with warnings about its requests.
        access_log=False,  # It would hold players' addresses.
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        timeout_graceful_shutdown=2,
    )
    return _Server(config)
