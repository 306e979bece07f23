"""The site as plain files, for a host that runs nothing and sets no headers."""

import io
import json
from contextlib import suppress
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from demilune.dealing import proven_deals
from demilune.engine.view import view
from demilune.games import GAMES
from demilune.languages import languages, speaking
from demilune.records.record import deal
from demilune.rules.errors import DemiluneError, quote
from demilune.rules.game import Game
from demilune.site import runtime
from demilune.site.assets import ENGINE
from demilune.site.edition import Edition
from demilune.site.settings import Settings
from demilune.site.sitemap import robots, sitemap

RECEIPT = ".demilune-files"  # The files that the last build wrote, a line each.
FIRST_DEALS = 12  # Of each game. They come in one file, before the first board.


def build(folder: Path, settings: Settings) -> dict[str, bytes]:
    """Replace the last build in this folder, if any. Whatever else is there stays, such as `.git`."""
    receipt = folder / RECEIPT
    if folder.exists() and not receipt.is_file() and (not folder.is_dir() or any(folder.iterdir())):
        raise DemiluneError(
            f"{quote(str(folder))} was not written by demilune build. Name a new or empty folder."
        )
    files = _files(Edition(settings))
    old = set(receipt.read_text("utf-8").splitlines()) if receipt.is_file() else set()
    if theirs := sorted(name for name in files.keys() - old if (folder / name).exists()):
        raise DemiluneError(
            f"{quote(str(folder / theirs[0]))} was not written by demilune build. Move it away."
        )
    folder.mkdir(parents=True, exist_ok=True)
    # Until the end it lists both builds, so that one that breaks off can be run again.
    _write_receipt(receipt, old | files.keys())
    for name, body in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(body)
    for name in old - files.keys():
        _remove(folder.resolve(), name)
    _write_receipt(receipt, set(files))
    return files


def _files(edition: Edition) -> dict[str, bytes]:
    site, settings = edition.site, edition.settings
    engine = {f"{runtime.FOLDER}/{name}": body for name, (body, _) in runtime.load_runtime().items()}
    files = engine | edition.lasting
    files = {name: _deflated(body) if name.endswith(".zip") else body for name, body in files.items()}
    site.engine_bytes = sum(len(files[name]) for name in files if name in engine or name.endswith(ENGINE))
    return {
        **files,
        **{
            f"static/{edition.version}/languages/{language}/{name}.json": _first_deals(game, language)
            for language in languages()
            for name, game in GAMES.items()
        },
        **{f"{path.rstrip('/')}/index.html"[1:]: render().encode() for path, render in site.pages.items()},
        **edition.named,  # After the pages, since a browser that sees a new service worker fetches them.
        **({"sitemap.xml": sitemap(settings.origin, site.addresses)} if settings.origin else {}),
        "robots.txt": robots(settings.origin, site.root),
        "404.html": site.not_found().encode(),
        "health": json.dumps({"status": "ok", "version": edition.version}).encode(),
        ".nojekyll": b"",  # GitHub Pages then serves the files as they are.
    }


def _first_deals(game: type[Game], language: str) -> bytes:
    """The engine's views of a few deals for a newcomer, which the page can show before it has an engine."""
    options, kind = game.first_deal.options, game.first_deal.kind
    numbers = proven_deals(game(options), kind)[:FIRST_DEALS]
    with speaking(language):
        views = [view(deal(game.name, number, **options)) for number in numbers]
    return json.dumps(views, separators=(",", ":")).encode()


def _deflated(archive: bytes) -> bytes:
    """Hosts take a zip file to be compressed already."""
    made = io.BytesIO()
    with ZipFile(io.BytesIO(archive)) as plain, ZipFile(made, "w") as packed:
        for entry in plain.infolist():
            packed.writestr(entry, plain.read(entry), ZIP_DEFLATED)
    return made.getvalue()


def _write_receipt(receipt: Path, names: set[str]) -> None:
    receipt.write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")


def _remove(folder: Path, name: str) -> None:
    """Remove a file, and each folder that this leaves empty. Nothing outside the site is touched."""
    path = (folder / name).resolve()
    if folder in path.parents and path.is_file():
        path.unlink()
        with suppress(OSError):
            for parent in path.parents[: path.parents.index(folder)]:
                parent.rmdir()
