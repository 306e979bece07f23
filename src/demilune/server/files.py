"""The files that are not pages: scripts, styles and pictures, and the browser's engine."""

import asyncio
import logging
from concurrent.futures import Future
from threading import Thread

from starlette.requests import Request
from starlette.responses import Response

from demilune.rules.errors import DemiluneError
from demilune.server.responses import FOR_EVER, Resource
from demilune.site import runtime
from demilune.site.assets import ENGINE_WORKER
from demilune.site.edition import Edition
from demilune.site.media import media_type
from demilune.site.policy import POLICY

# Pyodide hangs in silence unless it may compile WebAssembly. A blob tells the worker to stop a search.
_WORKER_POLICY = f"{POLICY}; frame-ancestors 'none'; script-src 'self' 'wasm-unsafe-eval'; connect-src blob:"
_log = logging.getLogger(__name__)


class Files:
    def __init__(self, edition: Edition) -> None:
        self._version = edition.version
        self._lasting = {path: Resource(path, body) for path, body in edition.lasting.items()}
        self._named = {name: Resource(name, body) for name, body in edition.named.items()}
        self._runtime = Future[dict[str, Resource]]()
        if edition.settings.offline:
            # The first start on a machine has to fetch it, and the site does not wait for that.
            Thread(target=self._load_runtime, daemon=True).start()
        else:
            self._runtime.set_result({})

    async def respond(self, request: Request, path: str) -> Response | None:
        if named := self._named.get(path[1:]):
            return named.respond(request)
        if lasting := self._lasting.get(path[1:]):
            response = lasting.respond(request, caching=FOR_EVER)
            if path.endswith(ENGINE_WORKER):
                response.headers["Content-Security-Policy"] = _WORKER_POLICY
            return response
        match path.split("/", 3)[1:]:
            case ["runtime", folder, name] if f"runtime/{folder}" == runtime.FOLDER:
                found = (await asyncio.shield(asyncio.wrap_future(self._runtime))).get(name)
                return found.respond(request, caching=FOR_EVER) if found else None
            # Link previews and installed apps remember a picture's address. Scripts must never mix.
            case ["static", _, name] if media_type(name).startswith("image/"):
                found = self._lasting.get(f"static/{self._version}/{name}")
                return found.respond(request) if found else None
        return None

    def _load_runtime(self) -> None:
        files = {}
        try:
            files = {name: Resource(name, *file) for name, file in runtime.load_runtime().items()}
        except DemiluneError as error:
            _log.warning("demilune: Browsers get no engine, so play goes on over HTTP. %s", error)
        finally:
            self._runtime.set_result(files)
