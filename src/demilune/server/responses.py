"""How requests and answers travel: size, compression, caching and the headers that every answer carries."""

import gzip
import hashlib
import json
import re
from collections.abc import Mapping

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response

from demilune.rules.message import Message
from demilune.site.media import COMPRESSORS, media_type
from demilune.site.policy import POLICY

FOR_EVER = "public, max-age=31536000, immutable"
LARGEST_BODY = 256 * 1024

_HEADERS = {
    "Content-Security-Policy": f"{POLICY}; frame-ancestors 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    "Referrer-Policy": "same-origin",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_WORTH_COMPRESSING = 500  # Bytes.


class Resource:
    """Content that never changes while the server runs. Each encoding is made once, when first asked for."""

    def __init__(self, name: str, body: bytes, encoded: dict[str, bytes] | None = None) -> None:
        self._body, self._media_type = body, media_type(name)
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


def json_response(
    request: Request, status: int, content: object, extra: Mapping[str, str] | None = None
) -> Response:
    # Escaped to ASCII, so that even half of a surrogate pair can be quoted back.
    body = json.dumps(content, separators=(",", ":"), default=str).encode("ascii")
    headers = {**_HEADERS, "Cache-Control": "no-store", **(extra or {})}
    if len(body) >= _WORTH_COMPRESSING and _accepts(request, "gzip"):
        body = gzip.compress(body, compresslevel=2, mtime=0)
        headers["Content-Encoding"] = "gzip"
    return Response(body, status, headers, "application/json")


def redirect(address: str) -> Response:
    return RedirectResponse(address, 308, _HEADERS)


async def read_body(request: Request) -> bytes:
    """Refuses a body as soon as it proves too large."""
    too_large = HTTPException(
        413, str(Message("A request holds at most {most} KB.", most=LARGEST_BODY // 1024))
    )
    declared = request.headers.get("content-length", "")
    if declared.isdecimal() and float(declared) > LARGEST_BODY:
        raise too_large
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > LARGEST_BODY:
                raise too_large
    except ClientDisconnect:
        raise HTTPException(400, "The request broke off before its end.") from None
    return bytes(body)


def _accepts(request: Request, encoding: str) -> bool:
    for offer in request.headers.get("accept-encoding", "").lower().replace(" ", "").split(","):
        name, _, weight = offer.partition(";")
        if name == encoding:
            return not re.fullmatch(r"q=0\.?0*", weight)
    return False
