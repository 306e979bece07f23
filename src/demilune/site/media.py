"""A file's type, and the ways in which it can be compressed."""

import gzip
import posixpath
from collections.abc import Callable

import brotli

# Not left to the system's own table: on Windows it can call a script plain text, which browsers refuse.
_MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".ico": "image/x-icon",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".xml": "application/xml",
    ".zip": "application/zip",
}
# The best first. Brotli's top qualities would keep the first visitor waiting longer than they save.
COMPRESSORS: dict[str, Callable[[bytes], bytes]] = {
    "br": lambda body: brotli.compress(body, quality=9),
    "gzip": lambda body: gzip.compress(body, mtime=0),
}


def media_type(path: str) -> str:
    return _MEDIA_TYPES.get(posixpath.splitext(path)[1], "application/octet-stream")
