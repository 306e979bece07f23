"""One version of the whole site, as a server or a static host offers it: its pages, and its other files."""

import json

from demilune.languages import CATALOGUE, ENGLISH, FOLDER, SCRIPT_WORDS, languages, prefix_of, speaking
from demilune.site import runtime
from demilune.site.assets import ENGINE, Assets, zipped
from demilune.site.licensing import licences
from demilune.site.manifest import manifest
from demilune.site.pages import Site
from demilune.site.settings import Settings

SERVICE_WORKER = "service-worker.js"


class Edition:
    """Files by path. `lasting` has those whose path changes with their contents, and `named` the rest."""

    def __init__(self, settings: Settings) -> None:
        self.settings, assets = settings, Assets.from_package(settings=settings.as_shown)
        self.version, self.site = assets.version, Site(assets, settings)
        self.lasting: dict[str, bytes] = {}
        self.named = {"licences.txt": licences()}
        shared = self._add({name: body for name, body in assets.files.items() if name != SERVICE_WORKER})
        engine = [f"{assets.engine_folder}/{ENGINE}", *(f"{runtime.FOLDER}/{name}" for name in runtime.FILES)]
        if settings.offline:
            self.lasting[engine[0]] = assets.engine
        # What the service worker is to keep. page/workers/workers.d.ts describes it.
        told = {
            "version": self.version,
            "offline": settings.offline,
            "engineFolder": f"{self.site.root}/{assets.engine_folder}/",
            "engine": [f"{self.site.root}/{path}" for path in engine],
            "shared": [address for address in shared if not address.endswith("/preview.png")],
            "languages": {prefix_of(language): self._add_language(language) for language in languages()},
        }
        self.named[SERVICE_WORKER] = (
            f"const EDITION = {json.dumps(told)};\n".encode() + assets.files[SERVICE_WORKER]
        )

    def _add(self, files: dict[str, bytes]) -> list[str]:
        """Put them in this version's folder, and give their addresses."""
        self.lasting |= {f"static/{self.version}/{name}": body for name, body in files.items()}
        return list(map(self.site.asset, files))

    def _add_language(self, language: str) -> dict[str, list[str]]:
        """Add the files that only its pages load, and give the addresses of those and of the pages."""
        own, folder = {}, f"languages/{language}"
        if language != ENGLISH:
            own[f"{folder}/words.js"] = (
                b"window.translation = " + (FOLDER / language / SCRIPT_WORDS).read_bytes()
            )
            own[f"{folder}/words.zip"] = zipped(
                {f"{folder}/{CATALOGUE}": (FOLDER / language / CATALOGUE).read_bytes()}
            )
        with speaking(language):
            self.named[f"{prefix_of(language)}/manifest.webmanifest"[1:]] = manifest(self.site)
            return {"files": self._add(own), "pages": list(map(self.site.link, self.site.paths))}
