"""One version of the whole site, as a server or a static host offers it: its pages, and its other files."""

import io
import json
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from demilune.languages import CATALOGUE, ENGLISH, FOLDER, SCRIPT_WORDS, languages, prefix_of, speaking
from demilune.site import runtime
from demilune.site.assets import PACKAGE, Assets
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
        self.static = dict(assets.files)
        script = self.static.pop(SERVICE_WORKER)
        self.named: dict[str, bytes] = {}
        if settings.offline:
            self.static[ENGINE] = _zipped(path for path in sorted(PACKAGE.rglob("*.*")) if _in_engine(path))
        shared = [
            *(self.site.asset(path) for path in self.static if path != "preview.png"),
            *(f"{self.site.root}/{runtime.FOLDER}/{name}" for name in runtime.FILES),
        ]
        by_language = {prefix_of(language): self._add_language(language) for language in languages()}
        # With no addresses to keep, the service worker removes itself from the browser.
        told = {
            "version": self.version,
            "addresses": shared if settings.offline else [],
            "languages": by_language,
            "serverless": settings.serverless,
        }
        self.named[SERVICE_WORKER] = f"const EDITION = {json.dumps(told)};\n".encode() + script

    def _add_language(self, language: str) -> list[str]:
        """Add the files that only its pages load, and give the addresses of those and of the pages."""
        prefix, own = prefix_of(language), {}
        with speaking(language):
            self.named[f"{prefix}/manifest.webmanifest"[1:]] = manifest(self.site.root, self.site.asset)
        if language != ENGLISH:
            words = (FOLDER / language / SCRIPT_WORDS).read_bytes()
            own[f"languages/{language}/words.js"] = b"window.translation = " + words
            if self.settings.offline:
                own[f"languages/{language}/words.zip"] = _zipped([FOLDER / language / CATALOGUE])
        self.static |= own
        return [*map(self.site.asset, own), *(self.site.root + prefix + path for path in self.site.paths)]


def _in_engine(path: Path) -> bool:
    """The engine is the very modules, kernels and lists that the server runs."""
    name = path.relative_to(PACKAGE).as_posix()
    return (
        "__pycache__" not in name and not name.startswith(_NOT_IN_ENGINE) and FOLDER not in path.parents[1:]
    )


def _zipped(paths: Iterable[Path]) -> bytes:
    archive = io.BytesIO()
    with ZipFile(archive, "w") as packed:
        for path in paths:
            packed.writestr(ZipInfo(path.relative_to(PACKAGE.parent).as_posix()), path.read_bytes())
    return archive.getvalue()
