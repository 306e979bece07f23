"""What a browser needs to play with no network: the engine's Python, and the script that keeps the site."""

import io
import json
import zipfile
from collections.abc import Iterable, Mapping

from demilune.site.assets import PACKAGE

SERVICE_WORKER = "service-worker.js"
ENGINE = "engine.zip"
_SERVER_ONLY = ("cli/", "feedback/", "server/", "site/")


def engine_archive() -> bytes:
    """The very modules that the server runs, and the lists of deals and puzzles."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as engine:
        for path in sorted(PACKAGE.rglob("*")):
            name = path.relative_to(PACKAGE).as_posix()
            if path.suffix in (".py", ".json", ".jsonl") and not name.startswith(_SERVER_ONLY):
                engine.writestr(zipfile.ZipInfo(f"demilune/{name}"), path.read_bytes())
    return archive.getvalue()


def service_worker(files: Mapping[str, bytes], version: str, addresses: Iterable[str]) -> bytes:
    """The script, with the addresses to keep. With none, it removes itself from the browser."""
    edition = json.dumps({"version": version, "addresses": list(addresses)})
    return f"const EDITION = {edition};\n".encode() + files[SERVICE_WORKER]
