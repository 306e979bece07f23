"""The files that the browser fetches, and the version that lets it keep them for ever."""

import hashlib
import io
import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self
from zipfile import ZipFile, ZipInfo

from demilune.site.runtime import FOLDER as RUNTIME

PACKAGE = Path(__file__).parent.parent
ENGINE, ENGINE_WORKER = "engine.zip", "engine-worker.js"
_SERVED = re.compile(r"site/static/.*|site/built/.*\.(js|css|woff2)")
_NOT_IN_ENGINE = re.compile(r"(cli|feedback|server|site|languages/[^/]+)/|__main__")


@dataclass(frozen=True)
class Assets:
    version: str  # Of the whole site.
    files: Mapping[str, bytes]  # By name: the scripts, styles and pictures.
    engine: bytes  # A zip file of the very modules, kernels and lists that the server runs.
    engine_folder: str  # It changes only with the engine, since each device then makes a new snapshot.

    @classmethod
    def from_package(cls, package: Path = PACKAGE, settings: str = "") -> Self:
        """Reads every file now, so that what is served matches the version. That also covers `settings`."""
        paths = (path for path in package.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
        whole = dict(sorted((path.relative_to(package).as_posix(), path.read_bytes()) for path in paths))
        files = {posixpath.basename(name): body for name, body in whole.items() if _SERVED.fullmatch(name)}
        engine = zipped({name: body for name, body in whole.items() if not _NOT_IN_ENGINE.match(name)})
        folder = f"engine/{_digest(engine, files[ENGINE_WORKER], RUNTIME.encode())}"
        return cls(_digest(zipped(whole), settings.encode()), files, engine, folder)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Files of the package, by their paths in it. The same ones always give the same bytes."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as packed:
        for name, body in files.items():
            packed.writestr(ZipInfo(f"demilune/{name}"), body)
    return archive.getvalue()


def _digest(*parts: bytes) -> str:
    return hashlib.sha256(b"\0".join(parts)).hexdigest()[:10]
