"""How requests and answers travel: size, compression, caching and the headers that every answer carries."""

import gzip
import hashlib
import json
import re
from collections.abc import Callable

import brotli
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response

FOR_EVER = "public, max-age=31536000, immutable"
LARGEST_BODY = 256 * 1024
TOO_LARGE = f"A request holds at most {LARGEST_BODY // 1024} KB."
BROKE_OFF = "The request broke off before its end."

POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": POLICY,
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
# The best first. Brotli's top qualities would keep the first visitor waiting longer than they save.
COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": lambda body: brotli.compress(body, quality=9),
    "gzip": lambda body: gzip.compress(body, mtime=0),
}
_WORTH_COMPRESSING = 500  # Bytes.


class Resource:
    """Content that never changes while the server runs. Each encoding is made once, when first asked for."""

    def __init__(self, body: bytes, media_type: str, encoded: dict[str, bytes] | None = None) -> None:
        self._body, self._media_type = body, media_type
        self._tag = f'"{hashlib.sha256(body).hexdigest()[:16]}"'
        self._encoded = encoded or {}

    def respond(self, request: Request, *, status: int = 200, caching: str = "no-cache") -> Response:
        headers = {**_HEADERS, "Cache-Control": caching}
        if status == 200:
            headers["ETag"] = f"W/{self._tag}"  # Weak, since the encodings share it.
            if self._tag in request.headers.get("if-none-match", ""):
                return Response(status_code=304, headers=headers)
        encoding = next((name for name in COMPRESSORS if _accepts(request, name)), None)
        if encoding is None:
            return Response(self._body, status, headers, self._media_type)
        if encoding not in self._encoded:
            self._encoded[encoding] = COMPRESSORS[encoding](self._body)
        headers["Content-Encoding"] = encoding
        return Response(self._encoded[encoding], status, headers, self._media_type)


def json_response(request: Request, status: int, content: object) -> Response:
    # Escaped to ASCII, so that even half of a surrogate pair can be quoted back.
    body = json.dumps(content, separators=(",", ":")).encode("ascii")
    headers = {**_HEADERS, "Cache-Control": "no-store"}
    if len(body) >= _WORTH_COMPRESSING and _accepts(request, "gzip"):
        body = gzip.compress(body, compresslevel=2, mtime=0)
        headers["Content-Encoding"] = "gzip"
    return Response(body, status, headers, "application/json")


def redirect(address: str) -> Response:
    return RedirectResponse(address, 308, _HEADERS)


async def read_body(request: Request) -> bytes | None:
    """The body, or None as soon as it proves too large."""
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > LARGEST_BODY:
        return None
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > LARGEST_BODY:
            return None
    return bytes(body)


def _accepts(request: Request, encoding: str) -> bool:
    for offer in request.headers.get("accept-encoding", "").lower().replace(" ", "").split(","):
        name, _, weight = offer.partition(";")
        if name == encoding:
            return not re.fullmatch(r"q=0\.?0*", weight)
    return False
