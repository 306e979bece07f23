"""The files that the browser fetches, and the version that lets it keep them for ever."""

import gzip
import hashlib
import posixpath
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import brotli

PACKAGE = Path(__file__).parent.parent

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


@dataclass(frozen=True)
class Assets:
    version: str
    files: Mapping[str, bytes]  # By name: all in site/built and site/static.

    @classmethod
    def from_package(cls, package: Path = PACKAGE, settings: str = "") -> Self:
        """Reads every file now, so that what is served matches the version. That also covers `settings`."""
        digest, files = hashlib.sha256(settings.encode()), {}
        for path in sorted(package.rglob("*")):
            if path.is_file() and "__pycache__" not in path.relative_to(package).parts:
                name, body = path.relative_to(package).as_posix(), path.read_bytes()
                digest.update(f"{name}\0{len(body)}\0".encode() + body)
                if name.startswith(("site/built/", "site/static/")):
                    files[path.name] = body
        return cls(digest.hexdigest()[:10], files)
