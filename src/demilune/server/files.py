"""The files that are not pages: scripts, styles and pictures, and all that goes with playing offline."""

from collections.abc import Iterator

from starlette.requests import Request
from starlette.responses import Response

from demilune.server.responses import FOR_EVER, POLICY, Resource
from demilune.site import pyodide
from demilune.site.assets import Assets
from demilune.site.bundle import join_modules, join_styles
from demilune.site.manifest import manifest
from demilune.site.offline import ENGINE, SERVICE_WORKER, engine_archive, service_worker
from demilune.site.pages import Site

_ENGINE_WORKER = "engine-worker.js"
_WASM_POLICY = f"{POLICY}; script-src 'self' 'wasm-unsafe-eval'"
_NOT_KEPT = ("preview.png", SERVICE_WORKER)


class Files:
    def __init__(self, assets: Assets, site: Site, offline: bool) -> None:
        self._version, self._site = assets.version, site
        bodies = join_styles(join_modules(assets.files)) | ({ENGINE: engine_archive()} if offline else {})
        self._static = {path: Resource(path, body) for path, body in bodies.items()}
        runtime = pyodide.load_runtime() if offline else {}
        self._runtime = {name: Resource(name, *file) for name, file in runtime.items()}
        script = service_worker(assets.files, assets.version, self._addresses() if offline else ())
        named = {SERVICE_WORKER: script, "manifest.webmanifest": manifest(site.root, site.asset)}
        self._named = {name: Resource(name, body) for name, body in named.items()}

    def respond(self, request: Request, path: str) -> Response | None:
        match path.split("/", 3)[1:]:
            case [name] if name in self._named:
                return self._named[name].respond(request)
            case ["runtime", pyodide.VERSION, name] if name in self._runtime:
                return self._runtime[name].respond(request, caching=FOR_EVER)
            case ["static", self._version, name] if name in self._static:
                response = self._static[name].respond(request, caching=FOR_EVER)
                if name == _ENGINE_WORKER:  # Pyodide hangs in silence without this.
                    response.headers["Content-Security-Policy"] = _WASM_POLICY
                return response
            # A tab left open across an upgrade still asks for the old version. It gets the new file, but
            # not to keep. It is refused the new engine, so its moves stay on HTTP.
            case ["static", _, name] if name in self._static and name not in (ENGINE, _ENGINE_WORKER):
                return self._static[name].respond(request)
        return None

    def _addresses(self) -> Iterator[str]:
        site = self._site
        yield from (site.asset(path) for path in self._static if path not in _NOT_KEPT)
        yield from (f"{site.root}/runtime/{pyodide.VERSION}/{name}" for name in self._runtime)
        yield from (site.root + path for path in site.pages)
