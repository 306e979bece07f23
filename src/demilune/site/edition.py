"""One version of the whole site, as a server or a static host offers it: its pages, and its other files."""

import io
import json
from zipfile import ZipFile, ZipInfo

from demilune.site import runtime
from demilune.site.assets import PACKAGE, Assets
from demilune.site.bundle import join_modules, join_styles
from demilune.site.manifest import manifest
from demilune.site.pages import Site
from demilune.site.settings import Settings

SERVICE_WORKER, ENGINE_WORKER = "service-worker.js", "engine-worker.js"
ENGINE = "engine.zip"
_NOT_IN_ENGINE = ("cli/", "feedback/", "server/", "site/")


class Edition:
    """`static` has the files whose address names the version, and `named` those with a fixed address."""

    def __init__(self, settings: Settings) -> None:
        self.settings, assets = settings, Assets.from_package(settings=settings.as_shown)
        self.version, self.site = assets.version, Site(assets, settings)
        self.static = join_styles(join_modules(assets.files))
        script = self.static.pop(SERVICE_WORKER)
        if settings.offline:
            self.static[ENGINE] = _engine()
        # With no addresses to keep, the service worker removes itself from the browser.
        addresses = self._addresses() if settings.offline else []
        told = json.dumps(
            {"version": self.version, "addresses": addresses, "serverless": settings.serverless}
        )
        self.named = {
            SERVICE_WORKER: f"const EDITION = {told};\n".encode() + script,
            "manifest.webmanifest": manifest(self.site.root, self.site.asset),
        }

    def _addresses(self) -> list[str]:
        root = self.site.root
        return [
            *(self.site.asset(path) for path in self.static if path != "preview.png"),
            *(f"{root}/{runtime.FOLDER}/{name}" for name in runtime.FILES),
            *(root + path for path in self.site.pages),
        ]


def _engine() -> bytes:
    """The very modules, kernels and lists that the server runs."""
    archive = io.BytesIO()
    with ZipFile(archive, "w") as engine:
        for path in sorted(PACKAGE.rglob("*.*")):
            name = path.relative_to(PACKAGE).as_posix()
            if "__pycache__" not in name and not name.startswith(_NOT_IN_ENGINE):
                engine.writestr(ZipInfo(f"demilune/{name}"), path.read_bytes())
    return archive.getvalue()
